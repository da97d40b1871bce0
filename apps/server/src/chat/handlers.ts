import type { Archive } from "../matches/archive.ts";
import type { HandlersFor } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Chat } from "./chat.ts";
import { makeGesture } from "./gestures.ts";
import { reportMessage } from "./reports.ts";

export function chatHandlers(
  platform: Platform,
  chat: Chat,
  archive: Archive,
): HandlersFor<`chat.${string}` | "DELETE /groups/:id/messages/:message"> {
  const { db, rates } = platform;
  // For each account, not each address, which a whole class may share.
  const messages = rates.define("chat", { times: 10, seconds: 10 });
  const reports = rates.define("report", { times: 20, seconds: 3600 });
  const gestures = rates.define("gesture", { times: 6, seconds: 30 });
  return {
    async "chat.gesture"(gesture, { userId }) {
      await gestures.spend(userId);
      await chat.requireVoice(userId);
      await makeGesture(platform, await archive.sheet(gesture.match), userId, gesture);
      return {};
    },
    async "chat.send"({ channel, text, key }, { userId, client }) {
      await messages.spend(userId);
      return { message: await chat.send({ userId, watching: client.watching }, channel, text, key) };
    },
    "chat.history": async ({ channel, before }, { userId }) => ({
      messages: await chat.history(userId, channel, before),
    }),
    "chat.conversations": async (_, { userId }) => ({ conversations: await chat.conversations(userId) }),
    async "chat.read"({ user }, { userId }) {
      await chat.markRead(userId, user);
      return {};
    },
    async "DELETE /groups/:id/messages/:message"({ caller, params }) {
      await chat.removeAsLeader(caller.id, params.id, params.message);
      return {};
    },
    async "chat.report"({ message, reason }, { userId }) {
      await reports.spend(userId);
      await reportMessage(db, userId, message, reason);
      return {};
    },
  };
}
