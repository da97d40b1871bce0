import { z } from "zod";
import { Account, LinkCode, Name } from "./accounts.ts";
import { ById, Empty, GameId, Id, Page, StorableText, Time, typedLine, UserRef } from "./basics.ts";
import { ChatMessage } from "./chat.ts";
import type { Routes } from "./endpoint.ts";
import { HallStatus } from "./hall.ts";
import { limits } from "./limits.ts";
import { Table } from "./tables.ts";

export const HallSettings = HallStatus.extend({
  announcement: typedLine(0, limits.announcement),
  gamesOff: z.array(GameId).max(GameId.options.length),
  invitationCode: typedLine(0, 40),
  blockedWords: z.array(typedLine(1, 30)).max(limits.blockedWords),
});
export type HallSettings = z.infer<typeof HallSettings>;

const Overview = z.object({
  online: z.object({ total: z.int(), users: z.array(UserRef) }).describe("Lists hold at most 200"),
  tables: z.object({ total: z.int(), list: z.array(Table) }),
  matches: z.object({
    total: z.int(),
    list: z.array(
      z.object({ id: Id, game: GameId, table: Id.nullable(), players: z.array(z.string()), startedAt: Time }),
    ),
  }),
  openReports: z.int(),
  load: z
    .object({ sockets: z.int(), memoryBytes: z.number(), busy: z.number().describe("0 to 1"), startedAt: Time })
    .describe("Of the node that answers"),
});
export type Overview = z.infer<typeof Overview>;

const ActivityKind = z.enum([
  "registered",
  "account_deleted",
  "match_started",
  "match_ended",
  "reported",
  "admin_granted",
  "admin_revoked",
  "settings_changed",
  "muted",
  "unmuted",
  "kicked",
  "banned",
  "unbanned",
  "renamed",
  "reset_link",
  "message_deleted",
  "report_closed",
  "group_closed",
  "group_invites",
  "group_rosters",
  "roster_taken",
  "pupils_reset",
  "season_saved",
  "season_deleted",
]);
export type ActivityKind = z.infer<typeof ActivityKind>;

const Activity = z.object({
  id: z.int(),
  at: Time,
  kind: ActivityKind,
  actor: UserRef.nullable().describe("Null for the hall itself or the shell"),
  subject: UserRef.nullable(),
  detail: z
    .record(z.string(), z.unknown())
    .describe(
      "The changed settings; `minutes`; `from` and `to`; `text`; `name` and `invites`; or `match`, `game` and `reason`",
    ),
});
export type Activity = z.infer<typeof Activity>;

const Member = Account.extend({
  joinedAt: Time,
  online: z.boolean(),
  banned: z.boolean(),
  mutedUntil: Time.nullable(),
});
export type Member = z.infer<typeof Member>;

const Report = z.object({
  id: z.int(),
  at: Time,
  by: UserRef.describe("A deleted account has an empty name"),
  reason: z.string(),
  message: ChatMessage,
  deleted: z.boolean(),
  writerGone: z.boolean().describe("The writer has deleted their account"),
});
export type Report = z.infer<typeof Report>;

const aboutMember = { access: "admin", params: ById, reply: Member } as const;
const byNumber = z.object({
  id: z.coerce
    .number()
    .int()
    .min(1)
    .max(2 ** 31 - 1),
});
const more = z.boolean();

export const adminRoutes = {
  "POST /admin/claim": {
    summary: "Become the first admin with the code of the link printed at start-up (/admin#code)",
    access: "player",
    body: z.object({ code: LinkCode }),
    reply: Empty,
  },
  "GET /admin/overview": { summary: "Who is connected, tables, matches and load", access: "admin", reply: Overview },
  "GET /admin/activity": {
    summary: "The log, newest first; with `only=admin`, just what admins did",
    access: "admin",
    query: z.object({ page: Page, only: z.literal("admin").optional() }),
    reply: z.object({ entries: z.array(Activity), more }),
  },
  "GET /admin/settings": { summary: "The hall's switches", access: "admin", reply: HallSettings },
  "PATCH /admin/settings": {
    summary: "Change switches, announce, stop or start the service",
    access: "admin",
    body: HallSettings.partial(),
    reply: HallSettings,
  },
  "GET /admin/users": {
    summary: "Accounts whose name holds `name`, newest first",
    access: "admin",
    query: z.object({ name: StorableText.max(100).default(""), page: Page }),
    reply: z.object({ users: z.array(Member), more }),
  },
  "POST /admin/users/:id/mute": {
    summary: "Mute for some minutes; 0 lifts it",
    ...aboutMember,
    body: z.object({ minutes: z.int().min(0).max(525_600) }),
  },
  "POST /admin/users/:id/kick": { summary: "Unseat someone and close their sockets", ...aboutMember },
  "POST /admin/users/:id/ban": {
    summary: "Ban, or lift a ban",
    ...aboutMember,
    body: z.object({ banned: z.boolean() }),
  },
  "POST /admin/users/:id/rename": { summary: "Rename", ...aboutMember, body: z.object({ name: Name }) },
  "POST /admin/users/:id/reset-link": {
    summary: "Make a link that sets a new password once, within a day",
    ...aboutMember,
    reply: z.object({ path: z.string() }),
  },
  "GET /admin/messages": {
    summary: "Recent lobby and table messages, newest first. Direct messages and a group's show only when reported",
    access: "admin",
    query: z.object({ page: Page }),
    reply: z.object({ messages: z.array(ChatMessage), more }),
  },
  "DELETE /admin/messages/:id": {
    summary: "Delete a message for everyone",
    access: "admin",
    params: byNumber,
    reply: Empty,
  },
  "GET /admin/reports": {
    summary: "Open reports, oldest first",
    access: "admin",
    query: z.object({ page: Page }),
    reply: z.object({ reports: z.array(Report), more }),
  },
  "DELETE /admin/reports/:id": { summary: "Close a report", access: "admin", params: byNumber, reply: Empty },
} as const satisfies Routes;
