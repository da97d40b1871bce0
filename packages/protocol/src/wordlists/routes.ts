import { z } from "zod";
import { ById, Empty, Id, Time, visibleLine } from "../basics.ts";
import type { Routes } from "../endpoint.ts";
import { listLimits, type RowReason, rowReasons } from "./terms.ts";

const Name = visibleLine(listLimits.name);

const Entry = z.object({
  word: z.string(),
  phonetic: z.string().describe("Empty when absent"),
  meaning: z.string(),
  unit: z.string().optional(),
  example: z.string().optional(),
});
export type Entry = z.infer<typeof Entry>;

/** Its lengths are checked with the whole list's, so that a refusal can name the row. */
const TypedEntry = Entry.partial({ phonetic: true });
const Entries = z.array(TypedEntry);
const Version = z
  .int()
  .min(1)
  .max(2 ** 31 - 1)
  .describe("That of the list as the caller read it. A stale one gets `stale_version`");

const place = z.int().min(1).describe("Counted from 1, after the changes before it");
const Change = z.discriminatedUnion("op", [
  z.object({ op: z.enum(["set", "add"]), place, entry: TypedEntry }),
  z.object({ op: z.literal("remove"), place }),
]);
export type Change = z.infer<typeof Change>;

const LeftOut = z.object({
  sheet: z.string().optional(),
  name: z.string().describe("Its header or key; empty if it has none"),
  text: z.string().describe("How its first cell begins"),
});
export type LeftOut = z.infer<typeof LeftOut>;

const RowNote = z.object({
  line: z.int().describe("Counted from 1: a line of text, a sheet's row, or an item of a JSON or binary file"),
  sheet: z.string().optional().describe("Where a workbook has several"),
  reason: z.enum(Object.keys(rowReasons) as RowReason[]),
  text: z.string().describe("How the row begins"),
});
export type RowNote = z.infer<typeof RowNote>;

const Reading = z.object({
  size: z.int(),
  skipped: z.array(RowNote),
  warnings: z.array(RowNote).describe("Rows that were read, but not just as they stood"),
  leftOut: z.array(LeftOut).describe("Columns of which nothing is kept"),
});

const ListPreview = Reading.extend({ entries: z.array(Entry).describe(`The first ${listLimits.preview}, or all`) });
export type ListPreview = z.infer<typeof ListPreview>;

const ListSummary = z.object({
  id: Id,
  name: z.string(),
  size: z.int(),
  shared: z.boolean(),
  version: z.int().describe("Goes up when the entries change"),
  createdAt: Time,
});
export type ListSummary = z.infer<typeof ListSummary>;

const WholeList = ListSummary.extend({ mine: z.boolean(), entries: z.array(Entry) });

export const wordlistRoutes = {
  "POST /wordlists/preview": {
    summary: "What would be read from a file; nothing is saved",
    access: "player",
    query: z.object({ entries: z.enum(["first", "all"]).default("first") }),
    upload: listLimits.bytes,
    reply: ListPreview,
  },
  "POST /wordlists": {
    summary: "Save a file as a private word list, whose id is a bank of the quiz",
    access: "player",
    query: z.object({ name: Name }),
    upload: listLimits.bytes,
    reply: Reading.extend({ id: Id }),
  },
  "POST /wordlists/entries": {
    summary: "Save entries as a private word list, such as those of a preview once they are corrected",
    access: "player",
    query: z.object({ name: Name }),
    body: z.object({ entries: Entries }),
    large: listLimits.jsonBytes,
    reply: z.object({ id: Id }),
  },
  "GET /wordlists": {
    summary: "The caller's word lists, the newest first",
    access: "player",
    reply: z.object({ lists: z.array(ListSummary) }),
  },
  "GET /wordlists/:id": {
    summary: "A whole word list that is the caller's own, or shared",
    access: "visitor",
    params: ById,
    reply: WholeList,
  },
  "PUT /wordlists/:id/entries": {
    summary: "Replace the entries of one's list",
    access: "player",
    params: ById,
    body: z.object({ entries: Entries, version: Version.optional() }),
    large: listLimits.jsonBytes,
    reply: WholeList,
  },
  "PUT /wordlists/:id/file": {
    summary: "Replace them with those of a file",
    access: "player",
    params: ById,
    query: z.object({ version: z.coerce.number().pipe(Version).optional() }),
    upload: listLimits.bytes,
    reply: Reading.extend(ListSummary.shape),
  },
  "PATCH /wordlists/:id/entries": {
    summary: "Correct, add or remove some of them: all of the changes, or none",
    access: "player",
    params: ById,
    body: z.object({ version: Version, changes: z.array(Change).min(1).max(listLimits.changes) }),
    reply: ListSummary,
  },
  "PATCH /wordlists/:id": {
    summary: "Rename one's list, share it with anyone who has its link, or make it private again",
    access: "player",
    params: ById,
    body: z.object({ name: Name.optional(), shared: z.boolean().optional() }),
    reply: ListSummary,
  },
  "DELETE /wordlists/:id": {
    summary: "Delete one's list",
    access: "player",
    params: ById,
    reply: Empty,
  },
} as const satisfies Routes;
