import { z } from "zod";
import { ById, Empty, Id, Time, visibleLine } from "../basics.ts";
import type { Routes } from "../endpoint.ts";
import { listLimits, type RowReason, rowReasons } from "./terms.ts";

const Name = visibleLine(listLimits.name);

const Entry = z.object({ word: z.string(), phonetic: z.string().describe("Empty when absent"), meaning: z.string() });
export type Entry = z.infer<typeof Entry>;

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
});

const ListPreview = Reading.extend({ entries: z.array(Entry).describe(`The first ${listLimits.preview}`) });
export type ListPreview = z.infer<typeof ListPreview>;

const ListSummary = z.object({ id: Id, name: z.string(), size: z.int(), shared: z.boolean(), createdAt: Time });
export type ListSummary = z.infer<typeof ListSummary>;

export const wordlistRoutes = {
  "POST /wordlists/preview": {
    summary: "What would be read from a file; nothing is saved",
    access: "player",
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
  "GET /wordlists": {
    summary: "The caller's word lists, the newest first",
    access: "player",
    reply: z.object({ lists: z.array(ListSummary) }),
  },
  "GET /wordlists/:id": {
    summary: "A whole word list that is the caller's own, or shared",
    access: "visitor",
    params: ById,
    reply: ListSummary.extend({ mine: z.boolean(), entries: z.array(Entry) }),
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
