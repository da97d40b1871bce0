import { z } from "zod";
import { Bilingual, ById, Empty, Id, Page, Time, UserRef, visibleLine } from "./basics.ts";
import { classLimits, type RosterReason, rosterReasons } from "./class-terms.ts";
import type { Requests, Routes } from "./endpoint.ts";
import { RunOptions } from "./quiz/schemas.ts";
import { csvLanguage } from "./standings.ts";

const SchoolNumber = z.string().nullable().describe("The school's number for the pupil, from the roster");
const place = { line: z.int(), sheet: z.string().optional() };

const Listed = z.object({ ...place, alias: z.string().describe("The name as written"), number: SchoolNumber });
export type Listed = z.infer<typeof Listed>;

const RosterNote = z.object({
  ...place,
  reason: z.enum(Object.keys(rosterReasons) as RosterReason[]),
  text: z.string(),
});
export type RosterNote = z.infer<typeof RosterNote>;

const Roster = z.object({ people: z.array(Listed), skipped: z.array(RosterNote) });
export type Roster = z.infer<typeof Roster>;

const Classmate = UserRef.extend({ alias: z.string().nullable(), number: SchoolNumber });
export type Classmate = z.infer<typeof Classmate>;

const Slip = Classmate.extend({ password: z.string().describe("It is shown only this once") });
export type Slip = z.infer<typeof Slip>;

const Score = z.object({ right: z.int(), asked: z.int() });
export type Score = z.infer<typeof Score>;

const Progress = z.object({
  tries: z.int(),
  best: Score.nullable().describe("Of the tries that were finished"),
  doneAt: Time.nullable().describe("When the first was finished"),
  late: z.boolean().describe("The first was finished after the due time"),
  halfway: z.boolean().describe("A try is running, or can be taken up again"),
});
export type Progress = z.infer<typeof Progress>;

const Assignment = z.object({
  id: Id,
  group: z.object({ id: Id, name: z.string() }),
  title: z.string(),
  bankName: Bilingual,
  form: RunOptions.shape.form,
  challenge: RunOptions.shape.challenge,
  questions: z.int().nullable().describe("Null where a try is open-ended"),
  due: Time,
  own: Progress,
  class: z.object({ done: z.int(), size: z.int() }).nullable().describe("For leaders"),
});
export type Assignment = z.infer<typeof Assignment>;

const Results = z.object({
  rows: z.array(Classmate.extend(Progress.shape)).describe("One for each `member`"),
  missed: z
    .array(z.object({ key: z.string(), front: z.string(), back: z.string(), count: z.int().describe("Of pupils") }))
    .describe("The most missed first"),
  again: RunOptions.nullable().describe("A quiz on those, if there are any and the caller may use the bank"),
});
export type AssignmentResults = z.infer<typeof Results>;

const Term = z.object({
  columns: z.array(
    z.object({
      kind: z.enum(["assignment", "round"]),
      id: Id.describe("A round's is its match"),
      title: Bilingual,
      at: Time.describe("When it is due, or was played"),
    }),
  ),
  more: z.boolean().describe("Earlier columns were left out"),
  rows: z.array(Classmate.extend({ marks: z.array(Score.extend({ late: z.boolean() }).nullable()) })),
});
export type Term = z.infer<typeof Term>;

const Moment = Time.int().min(0).max(Date.UTC(3000, 0));
const Period = z.object({ from: z.iso.date().optional(), to: z.iso.date().optional() });
const setting = { title: visibleLine(classLimits.title), due: Moment };

const one = { access: "player", params: ById } as const;
const upload = classLimits.roster.bytes;
const file = { csv: true, reply: z.string() } as const;

export const classRoutes = {
  "POST /groups/:id/roster/preview": {
    summary: "Who a roster lists, from pasted text, CSV or .xlsx (leaders)",
    ...one,
    upload,
    reply: Roster,
  },
  "POST /groups/:id/roster": {
    summary:
      "Make an account for each person listed who isn't in the group yet (leaders). It needs open registration, or an admin's leave",
    ...one,
    upload,
    reply: z.object({ accounts: z.array(Slip), skipped: z.array(RosterNote) }),
  },
  "GET /groups/:id/pupils": {
    summary: "The members whose passwords the caller may reset: those that the caller's rosters made (leaders)",
    ...one,
    reply: z.object({ pupils: z.array(Classmate) }),
  },
  "POST /groups/:id/passwords": {
    summary: "Give some of those a new password, which ends their logins. They are told",
    ...one,
    body: z.object({ users: z.array(Id).min(1).max(classLimits.roster.accounts) }),
    reply: z.object({ accounts: z.array(Slip) }),
  },
  "GET /me/classwork": {
    summary:
      "The homework that the caller has yet to do, the soonest due first and then the overdue, and any recent reset of their password",
    access: "player",
    reply: z.object({
      assignments: z.array(Assignment),
      reset: z.object({ at: Time, by: z.string().nullable() }).nullable(),
    }),
  },
  "POST /groups/:id/assignments": {
    summary: "Set homework, with the options of a quiz played alone (leaders)",
    ...one,
    body: z.object({ ...setting, options: RunOptions }),
    reply: z.object({ id: Id }),
  },
  "GET /groups/:id/assignments": {
    summary: "The group's homework, the latest due first",
    ...one,
    query: z.object({ page: Page }),
    reply: z.object({ assignments: z.array(Assignment), more: z.boolean() }),
  },
  "GET /assignments/:id": { summary: "An assignment, with the caller's own progress", ...one, reply: Assignment },
  "PATCH /assignments/:id": {
    summary: "Change the title or the due time (leaders)",
    ...one,
    body: z.object(setting).partial(),
    reply: Empty,
  },
  "DELETE /assignments/:id": { summary: "Delete it, with its results (leaders)", ...one, reply: Empty },
  "GET /assignments/:id/results": {
    summary: "Who has done it, and what was missed most (leaders)",
    ...one,
    reply: Results,
  },
  "GET /assignments/:id/results.csv": {
    summary: "The same, for a spreadsheet",
    ...one,
    query: z.object(csvLanguage),
    ...file,
  },
  "GET /groups/:id/marks": {
    summary:
      "Pupils against the assignments and live rounds between two days of the hall's. A member gets only their own row",
    ...one,
    query: Period,
    reply: Term,
  },
  "GET /groups/:id/marks.csv": {
    summary: "The same, for a spreadsheet",
    ...one,
    query: Period.extend(csvLanguage),
    ...file,
  },
  "DELETE /groups/:id/rounds/:match": {
    summary: "Take a live round out of the marks (leaders)",
    access: "player",
    params: ById.extend({ match: Id }),
    reply: Empty,
  },
} as const satisfies Routes;

export const classRequests = {
  "assignment.start": {
    summary: "Begin a try, or take up the one that was left halfway",
    access: "player",
    fields: z.object({ assignment: Id }),
    reply: z.object({ match: Id }),
  },
} as const satisfies Requests;

export const classPushes = {
  "assignment.changed": z
    .object({ group: Id })
    .describe("Homework was set, changed or deleted in a group of the caller's"),
};
