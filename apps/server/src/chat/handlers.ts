import type { HandlersFor } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Chat } from "./chat.ts";
import { reportMessage } from "./reports.ts";

export function chatHandlers({ db, rates }: Platform, chat: Chat): HandlersFor<`chat.${string}`> {
  // For each account, not each address, which a whole class may share.
  const messages = rates.define("chat", { times: 10, seconds: 10 });
  const reports = rates.define("report", { times: 20, seconds: 3600 });
  return {
    async "chat.send"({ channel, text }, { userId, client }) {
      await messages.spend(userId);
      return { message: await chat.send({ userId, watching: client.watching }, channel, text) };
    },
    "chat.history": async ({ channel, before }, { userId }) => ({
      messages: await chat.history(userId, channel, before),
    }),
    "chat.conversations": async (_, { userId }) => ({ conversations: await chat.conversations(userId) }),
    async "chat.read"({ user }, { userId }) {
      await chat.markRead(userId, user);
      return {};
    },
    async "chat.report"({ message, reason }, { userId }) {
      await reports.spend(userId);
      await reportMessage(db, userId, message, reason);
      return {};
    },
  };
}
