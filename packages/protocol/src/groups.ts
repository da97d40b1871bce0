import { z } from "zod";
import { ById, Empty, Id, Page, Result, StorableText, Time, typedLine, UserRef, visibleLine } from "./basics.ts";
import type { Routes } from "./endpoint.ts";
import { limits } from "./limits.ts";
import { MatchInfo } from "./matches.ts";
import { Table } from "./tables.ts";

export const GroupRole = z.enum(["owner", "leader", "member"]);
export type GroupRole = z.infer<typeof GroupRole>;

const GroupKind = z.enum(["club", "class"]);
export type GroupKind = z.infer<typeof GroupKind>;

const GroupRef = z.object({ id: Id, name: z.string(), kind: GroupKind });

const Aliased = UserRef.extend({ alias: z.string().nullable() });

const GroupMember = Aliased.extend({ role: GroupRole, joinedAt: Time, online: z.boolean() });
export type GroupMember = z.infer<typeof GroupMember>;

const GroupDoor = z.object({
  code: z.string(),
  approval: z.boolean().describe("Whether those who come with the code wait for a leader"),
  invites: z.boolean().describe("Whether an admin lets the code serve as the hall's invitation"),
  rosters: z.boolean().describe("Whether an admin lets its rosters make accounts, though registration isn't open"),
  sheltered: z.boolean().describe("Whether those accounts take messages only from within their groups"),
  requests: z.array(Aliased.extend({ at: Time })),
  removed: z.array(UserRef),
});
export type GroupDoor = z.infer<typeof GroupDoor>;

const Group = GroupRef.extend({
  notice: z.string(),
  noticeAt: Time.nullable(),
  role: GroupRole.describe("The caller's"),
  members: z.array(GroupMember),
  door: GroupDoor.nullable().describe("For the owner and leaders"),
});
export type Group = z.infer<typeof Group>;

const OwnGroups = z.object({
  groups: z.array(
    GroupRef.extend({ role: GroupRole, size: z.int(), requests: z.int().describe("That wait for the caller's word") }),
  ),
  asked: z.array(GroupRef).describe("Those where the caller waits for approval"),
});
export type OwnGroups = z.infer<typeof OwnGroups>;

const GroupMatch = MatchInfo.extend({ result: Result, endedAt: Time });
export type GroupMatch = z.infer<typeof GroupMatch>;

const ListedGroup = GroupRef.extend({
  owner: UserRef,
  size: z.int(),
  invites: z.boolean(),
  rosters: z.boolean(),
  createdAt: Time,
});
export type ListedGroup = z.infer<typeof ListedGroup>;

const GroupName = visibleLine(limits.group.name);
const Alias = typedLine(0, limits.group.alias).describe("A blank one is none");
const Code = StorableText.max(100).describe("Letter case, width, spaces and dashes don't matter");

const inGroup = { access: "player", params: ById } as const;
const aboutOne = { access: "player", params: ById.extend({ user: Id }), reply: Empty } as const;

export const groupRoutes = {
  "GET /groups": { summary: "The caller's groups", access: "player", reply: OwnGroups },
  "POST /groups": {
    summary: "Found a club or a class, and own it. It takes a password",
    access: "player",
    body: z.object({ name: GroupName, kind: GroupKind.default("club"), approval: z.boolean().default(false) }),
    reply: z.object({ id: Id, code: z.string() }),
  },
  "POST /groups/preview": {
    summary: "Where a code leads",
    access: "visitor",
    body: z.object({ code: Code }),
    reply: GroupRef.extend({ approval: z.boolean() }),
  },
  "POST /groups/join": {
    summary: "Join with the code of a link (/join#code), or ask to, where leaders approve",
    access: "player",
    body: z.object({ code: Code, alias: Alias.optional() }),
    reply: z.object({ id: Id, waiting: z.boolean().describe("For a leader's approval") }),
  },
  "GET /groups/:id": { summary: "A group, for its members", ...inGroup, reply: Group },
  "PATCH /groups/:id": {
    summary:
      "Change the notice, the need for approval or the pupils' shelter (leaders), or the name or kind (the owner)",
    ...inGroup,
    body: z
      .object({
        name: GroupName,
        kind: GroupKind,
        notice: typedLine(0, limits.group.notice),
        approval: z.boolean(),
        sheltered: z.boolean(),
      })
      .partial(),
    reply: Empty,
  },
  "DELETE /groups/:id": { summary: "Close the group for good (the owner)", ...inGroup, reply: Empty },
  "POST /groups/:id/code": {
    summary: "Replace the code, which ends the old link (leaders)",
    ...inGroup,
    reply: z.object({ code: z.string() }),
  },
  "PATCH /groups/:id/members/:user": {
    summary:
      "Set one's own alias, or that of a lower role. Only the owner sets a role, and becomes a leader by naming another owner",
    ...aboutOne,
    body: z.object({ alias: Alias, role: GroupRole }).partial(),
  },
  "DELETE /groups/:id/members/:user": {
    summary: "Leave; or remove someone of a lower role, for whom no code then works",
    ...aboutOne,
  },
  "PUT /groups/:id/requests/:user": { summary: "Approve a request to join (leaders)", ...aboutOne },
  "DELETE /groups/:id/requests/:user": { summary: "Decline a request (leaders), or take back one's own", ...aboutOne },
  "DELETE /groups/:id/removals/:user": { summary: "Let someone who was removed join again (leaders)", ...aboutOne },
  "GET /admin/groups": {
    summary: "Groups whose name holds `name`, newest first",
    access: "admin",
    query: z.object({ name: StorableText.max(100).default(""), page: Page }),
    reply: z.object({ groups: z.array(ListedGroup), more: z.boolean() }),
  },
  "PATCH /admin/groups/:id": {
    summary: "Say whether a group's code serves as the hall's invitation, and whether its rosters may make accounts",
    access: "admin",
    params: ById,
    body: z.object({ invites: z.boolean(), rosters: z.boolean() }).partial(),
    reply: Empty,
  },
  "DELETE /admin/groups/:id": { summary: "Close a group for good", access: "admin", params: ById, reply: Empty },
} as const satisfies Routes;

/** What other features hold for a group. */
export const groupLifeRoutes = {
  "GET /groups/:id/tables": {
    summary: "The group's tables, with those that wait for players first",
    ...inGroup,
    reply: z.object({ tables: z.array(Table) }),
  },
  "GET /groups/:id/matches": {
    summary: "The group's finished matches, newest first. Private ones are listed only for those who played them",
    ...inGroup,
    query: z.object({ page: Page }),
    reply: z.object({ matches: z.array(GroupMatch), more: z.boolean() }),
  },
  "DELETE /groups/:id/messages/:message": {
    summary: "Delete a message from the group's chat (leaders)",
    ...inGroup,
    params: ById.extend({ message: z.coerce.number().pipe(z.int32().min(1)) }),
    reply: Empty,
  },
} as const satisfies Routes;

export const groupPushes = {
  "group.changed": z
    .object({ group: Id })
    .describe("A group of the caller's changed, or their place in it did. Only leaders hear of others who come and go"),
};
