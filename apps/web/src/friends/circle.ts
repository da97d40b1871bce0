import { type Conversation, type Friends, Refusal, type UserRef } from "@taoyuan/protocol";
import { api, type Resource } from "../session/index.ts";
import { confirm, createStore, toast } from "../ui/index.ts";
import { labels } from "./labels.ts";

export type Relation = "stranger" | "incoming" | "outgoing" | "friend" | "blocked";

export const NOT_LOADED: Resource<never> = { data: null, error: null, loading: true, reload() {}, set() {} };

// The background keeps these current while someone is logged in.
export const circle = createStore<Resource<Friends>>(NOT_LOADED);
export const inbox = createStore<Resource<Conversation[]>>(NOT_LOADED);
/** Unread messages and unanswered requests. */
export const waiting = createStore(0);

/** The person for whom the player is choosing a game. */
export const challenging = createStore<UserRef | null>(null);

export function relationTo(id: string, lists: Friends | null = circle.get().data): Relation {
  const among = (people: UserRef[] = []): boolean => people.some((person) => person.id === id);
  if (among(lists?.blocked)) return "blocked";
  if (among(lists?.friends)) return "friend";
  if (among(lists?.incoming)) return "incoming";
  return among(lists?.outgoing) ? "outgoing" : "stranger";
}

async function change(route: `${"PUT" | "DELETE"} /${"friends" | "blocks"}/:id`, id: string): Promise<Friends> {
  const lists = await api.call(route, { params: { id } });
  circle.get().set(lists);
  return lists;
}

/** Asks, or accepts the other's request. */
export async function befriend({ id, name }: UserRef): Promise<void> {
  const lists = await change("PUT /friends/:id", id).catch((refusal: Refusal) => {
    throw refusal.code === "forbidden" ? new Refusal("forbidden", labels.cannotAsk) : refusal;
  });
  toast(relationTo(id, lists) === "friend" ? labels.befriended(name) : labels.asked(name));
}

/** Removes a friend, or declines or withdraws a request. */
export async function unfriend({ id, name }: UserRef): Promise<void> {
  const question = { title: labels.askRemove, body: labels.removeMeans(name), action: labels.remove };
  if (relationTo(id) === "friend" && !(await confirm(question))) return;
  await change("DELETE /friends/:id", id);
}

export async function block({ id, name }: UserRef): Promise<void> {
  const question = { title: labels.askBlock, body: labels.blockMeans(name), action: labels.block };
  if (await confirm(question)) await change("PUT /blocks/:id", id);
}

export async function unblock({ id }: UserRef): Promise<void> {
  await change("DELETE /blocks/:id", id);
}
