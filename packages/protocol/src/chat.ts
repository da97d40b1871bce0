import { z } from "zod";
import { Empty, Id, Seat, Time, typedLine, UserRef, visibleLine } from "./basics.ts";
import type { Requests } from "./endpoint.ts";
import { PHRASES, THROWS } from "./gestures.ts";
import { limits } from "./limits.ts";

/** `lobby`, `table:<id>`, `group:<id>`, or `user:<id>`, which always names the other person. */
const Channel = z.string().regex(/^(lobby|(table|group|user):[\w-]{1,40})$/);

export const ChatMessage = z.object({
  id: z.int().describe("Later messages have higher ids"),
  channel: Channel,
  from: UserRef,
  text: z.string(),
  at: Time,
});
export type ChatMessage = z.infer<typeof ChatMessage>;

export const MessageId = z.int32().min(1);

const Conversation = z.object({
  with: UserRef.describe("A deleted account has an empty name"),
  last: ChatMessage,
  unread: z.int(),
});
export type Conversation = z.infer<typeof Conversation>;

const gesture = {
  match: Id,
  gesture: z.enum([...PHRASES, ...THROWS]),
  at: Seat.optional().describe("For a flower or an egg: the player, by their place in the match's `players`"),
};

export const chatRequests = {
  "chat.gesture": {
    summary: "Say a quick phrase in one's match, or throw something, until two minutes after its end. It isn't stored",
    access: "player",
    fields: z.object(gesture),
    reply: Empty,
  },
  "chat.send": {
    summary: "Say something in a channel",
    access: "player",
    fields: z.object({
      channel: Channel,
      text: visibleLine(limits.chatText),
      key: Id.optional().describe("Of the caller's choosing. Sent again with the same key, a message is said once"),
    }),
    reply: z.object({ message: ChatMessage }),
  },
  "chat.history": {
    summary: "A page of a channel's messages, oldest first, ending before the given id",
    access: "visitor",
    fields: z.object({ channel: Channel, before: MessageId.optional() }),
    reply: z.object({ messages: z.array(ChatMessage) }),
  },
  "chat.conversations": {
    summary: "The caller's direct conversations, newest first",
    access: "player",
    fields: Empty,
    reply: z.object({ conversations: z.array(Conversation) }),
  },
  "chat.read": {
    summary: "Mark the messages from one person as read",
    access: "player",
    fields: z.object({ user: Id }),
    reply: Empty,
  },
  "chat.report": {
    summary: "Report a message to the host",
    access: "player",
    fields: z.object({ message: MessageId, reason: typedLine(0, limits.reportReason).default("") }),
    reply: Empty,
  },
} as const satisfies Requests;

export const chatPushes = {
  "chat.gesture": z.object({ ...gesture, from: Seat }).describe("A player of the match made a gesture"),
  "chat.message": ChatMessage.describe("Someone spoke in a channel that the caller follows, the caller included"),
  "chat.deleted": z.object({ message: MessageId }).describe("The host, or a group's leader, deleted a message"),
  "chat.hidden": z.object({ user: Id }).describe("The caller blocked someone, whose messages should go from view"),
  "chat.read": z.object({ user: Id }).describe("The caller read a conversation, perhaps on another device"),
};
