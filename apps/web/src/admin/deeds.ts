// What an admin can start from any screen. The lobby's first load includes this file.
import type { ChatMessage, UserRef } from "@taoyuan/protocol";
import { api } from "../session/index.ts";
import { confirm, createStore, type Strings } from "../ui/index.ts";

export const labels = {
  console: { zh: "管理台", en: "Console" },
  manage: { zh: "管理此人", en: "Moderate" },
  deleteMessage: { zh: "删除消息", en: "Delete message" },
  askDelete: { zh: "删除这条消息？", en: "Delete this message?" },
  quote: (name: string, text: string) => ({ zh: `${name}：${text}`, en: `${name}: ${text}` }),
} satisfies Strings;

/** The account whose dialog is open. */
export const managing = createStore<UserRef | null>(null);

/** Asks first. False if the admin thought better of it. */
export async function deleteMessage({ id, from, text }: ChatMessage): Promise<boolean> {
  const question = { title: labels.askDelete, body: labels.quote(from.name, text), action: labels.deleteMessage };
  if (!(await confirm(question))) return false;
  await api.call("DELETE /admin/messages/:id", { params: { id } });
  return true;
}
