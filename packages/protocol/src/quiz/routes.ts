import { z } from "zod";
import { Bilingual, ById, Empty, Id, Page, Time, typedLine } from "../basics.ts";
import type { Routes } from "../endpoint.ts";
import { listLimits } from "../wordlists/terms.ts";
import { FORMS } from "./terms.ts";

const Form = z.enum(FORMS);
const Place = z.coerce.number().int().min(1).max(1_000_000);

const Unit = typedLine(1, listLimits.unit);

const BankInfo = z.object({
  id: Id,
  subject: z.string().nullable().describe("Null for a player's word list or text"),
  name: Bilingual,
  size: z.int().describe("Words and phrases, lines of verse, or a word list's entries: what a range counts"),
  forms: z.array(Form),
  counts: z.partialRecord(Form, z.int()).describe("How many entries each form asks about"),
  units: z
    .array(z.object({ name: z.string(), size: z.int() }))
    .optional()
    .describe("A word list's, in order"),
  pieces: z.int().optional().describe("How many poems a bank of verse has"),
  note: Bilingual.nullable(),
  credits: z.array(z.string()),
});
export type BankInfo = z.infer<typeof BankInfo>;

const Piece = z.object({
  id: Id.describe("For the option `pieces`. It outlasts upgrades and corrections, which may move `from` and `to`"),
  title: z.string(),
  author: z.string(),
  opening: z.string().describe("The first line"),
  from: z.int(),
  to: z.int(),
  counts: z.partialRecord(Form, z.int()).describe("How many of its lines each form asks for"),
});
export type Piece = z.infer<typeof Piece>;

const Menu = z.object({
  subjects: z.array(z.object({ id: z.string(), name: Bilingual })),
  banks: z.array(BankInfo),
  credits: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      url: z.string().nullable(),
      licence: z.string().nullable(),
      use: Bilingual,
    }),
  ),
});
export type Menu = z.infer<typeof Menu>;

const Note = z.object({
  front: z.string().describe("A word, or the first of two lines of verse"),
  phonetic: z.string().nullable(),
  back: z.string().describe("Its meaning, or the second line"),
  example: z.string().optional(),
  source: Bilingual.describe("The bank, or the poem"),
});
export type Note = z.infer<typeof Note>;

const BookCard = Note.extend({
  id: Id,
  form: Form,
  misses: z.int(),
  due: Time,
  dueDay: z.string().describe("YYYY-MM-DD in the hall's time zone"),
  dueToday: z.boolean(),
});
export type BookCard = z.infer<typeof BookCard>;

const PastRound = z.object({
  match: Id,
  bankName: Bilingual.describe("The name that the bank or word list had then"),
  form: Form,
  unit: z.string().optional(),
  endedAt: Time,
});
export type PastRound = z.infer<typeof PastRound>;

export const quizRoutes = {
  "GET /quiz/banks": {
    summary: "The built-in banks with their subjects and sources, and the caller's own word lists and texts",
    access: "visitor",
    reply: Menu,
  },
  "GET /quiz/banks/:id": {
    summary: "One bank, which may be a word list that someone has shared",
    access: "visitor",
    params: ById,
    reply: BankInfo,
  },
  "GET /quiz/banks/:id/range": {
    summary: "How many of a range of entries a form asks about, and the first and last of them",
    access: "visitor",
    params: ById,
    query: z.object({ form: Form, from: Place.optional(), to: Place.optional(), unit: Unit.optional() }),
    reply: z.object({ count: z.int(), first: z.string().nullable(), last: z.string().nullable() }),
  },
  "GET /quiz/banks/:id/pieces": {
    summary: "The poems of a bank of verse, in order. Any other bank has none",
    access: "visitor",
    params: ById,
    reply: z.object({ pieces: z.array(Piece) }),
  },
  "GET /quiz/rounds": {
    summary: "The live rounds that the caller hosted or played, the latest first",
    access: "player",
    query: z.object({ page: Page }),
    reply: z.object({ rounds: z.array(PastRound), more: z.boolean() }),
  },
  "GET /quiz/book": {
    summary: "The caller's book of mistakes, the soonest due first",
    access: "player",
    query: z.object({ page: Page }),
    reply: z.object({
      size: z.int(),
      dueToday: z.int().describe("Due by the end of today, in the hall's time zone"),
      cards: z.array(BookCard),
      more: z.boolean(),
    }),
  },
  "DELETE /quiz/book/:id": {
    summary: "Take an entry out of the caller's book",
    access: "player",
    params: ById,
    reply: Empty,
  },
} as const satisfies Routes;
