import { z } from "zod";
import { Empty, StorableText, UserRef } from "./basics.ts";
import type { Routes } from "./endpoint.ts";
import { nameProblem, passwordProblem, tidyName } from "./names.ts";
import type { Text } from "./text.ts";

/** A check whose complaint reaches the player in both languages. */
function explained(problem: (value: string) => Text | null): (value: string, context: z.RefinementCtx) => void {
  return (value, context) => {
    const text = problem(value);
    if (text) context.addIssue({ code: "custom", message: text.en, params: { text } });
  };
}

export const Name = z.string().max(200).overwrite(tidyName).superRefine(explained(nameProblem));
const Password = StorableText.superRefine(explained(passwordProblem));
const Attempt = StorableText.max(1000);
const Invitation = StorableText.trim().max(100).optional();
export const LinkCode = z.string().regex(/^[\w-]{1,100}$/);

const Session = z.object({ token: z.string(), user: UserRef });
export type Session = z.infer<typeof Session>;

/** A guest has no password: only the device that holds the token can use the account. */
export const Account = UserRef.extend({ guest: z.boolean(), admin: z.boolean() });
export type Account = z.infer<typeof Account>;

export const BotSpeed = z.enum(["slow", "normal", "fast"]);
export type BotSpeed = z.infer<typeof BotSpeed>;

const Details = z.object({
  birthday: z.string().nullable().describe("YYYY-MM-DD"),
  gender: z.enum(["female", "male", "other"]).nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  directMessages: z.enum(["anyone", "friends"]),
  challenges: z.enum(["anyone", "friends"]),
  botSpeed: BotSpeed.describe("With several people in a duel, the slowest of theirs counts"),
});
export type Details = z.infer<typeof Details>;

const typedDetail = StorableText.max(254).nullable();

export const accountRoutes = {
  "POST /auth/register": {
    summary: "Make an account with a password",
    access: "anyone",
    body: z.object({ name: Name, password: Password, invitation: Invitation }),
    reply: Session,
  },
  "POST /auth/guest": {
    summary: "Make an account from a name alone",
    access: "anyone",
    body: z.object({ name: Name, invitation: Invitation }),
    reply: Session,
  },
  "POST /auth/login": {
    summary: "Log in",
    access: "anyone",
    body: z.object({ name: Attempt, password: Attempt }),
    reply: Session,
  },
  "POST /auth/logout": {
    summary: "End this login, with its sockets and renewed tokens. It leaves the queue and, between games, the seat",
    access: "player",
    reply: Empty,
  },
  "POST /auth/reset": {
    summary: "Set a password with the code of a reset link (/reset#code)",
    access: "anyone",
    body: z.object({ code: LinkCode, password: Password }),
    reply: Session,
  },
  "POST /me/token": {
    summary: "Get a token with a later expiry, so that a device in use stays logged in",
    access: "player",
    reply: z.object({ token: z.string() }),
  },
  "POST /me/password": {
    summary: "Change the password, or give a guest one; older tokens, their sockets and any reset link end",
    access: "player",
    body: z.object({ current: Attempt.optional(), password: Password }),
    reply: z.object({ token: z.string() }),
  },
  "GET /me/details": { summary: "The caller's private details", access: "player", reply: Details },
  "PATCH /me/details": {
    summary: "Change private details, written as people type them; null or an empty string clears one",
    access: "player",
    body: Details.extend({ birthday: typedDetail, phone: typedDetail, email: typedDetail }).partial(),
    reply: Details,
  },
  "POST /me/deletion": {
    summary: "Delete the account; past matches stay, without its name. The only admin can't",
    access: "player",
    body: z.object({ password: Attempt.optional() }),
    reply: Empty,
  },
  "GET /users": {
    summary: "Find accounts by name: the one that has exactly this name, in any letter case, or none",
    access: "player",
    query: z.object({ name: Attempt }),
    reply: z.object({ users: z.array(UserRef) }),
  },
} as const satisfies Routes;
