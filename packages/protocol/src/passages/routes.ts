import { z } from "zod";
import { ById, Empty, Id, StorableText, Time, visibleLine } from "../basics.ts";
import type { Routes } from "../endpoint.ts";
import { PASSAGE_TOO_LONG, passageLimits, type RemarkReason, remarks } from "./terms.ts";

const Name = visibleLine(passageLimits.name);

const Pasted = StorableText.refine((text) => [...text].length <= passageLimits.text, {
  message: PASSAGE_TOO_LONG.en,
  params: { text: PASSAGE_TOO_LONG },
}).describe("One or more Chinese poems or passages, with or without titles and punctuation");

const PassagePiece = z.object({
  title: z.string().describe("Empty when absent"),
  author: z.string().describe("Empty when absent"),
  sentences: z.array(z.string()),
});
export type PassagePiece = z.infer<typeof PassagePiece>;

const Remark = z.object({
  reason: z.enum(Object.keys(remarks) as RemarkReason[]),
  text: z.string().describe("How it begins"),
});
export type Remark = z.infer<typeof Remark>;

const PassageReading = z.object({ pieces: z.array(PassagePiece), remarks: z.array(Remark) });
export type PassageReading = z.infer<typeof PassageReading>;

const PassageSummary = z.object({
  id: Id,
  name: z.string(),
  size: z.int().describe("The lines that can be asked"),
  shared: z.boolean(),
  createdAt: Time,
});
export type PassageSummary = z.infer<typeof PassageSummary>;

const Passage = PassageSummary.extend({
  mine: z.boolean(),
  version: z.int().describe("Rises with each change of the text"),
  text: z.string().nullable().describe("As it was pasted. Only its owner gets it"),
  pieces: z.array(PassagePiece),
});
export type Passage = z.infer<typeof Passage>;

export const passageRoutes = {
  "POST /passages/preview": {
    summary: "What would be read from a pasted poem or passage; nothing is saved",
    access: "player",
    body: z.object({ text: Pasted }),
    reply: PassageReading,
  },
  "POST /passages": {
    summary: "Save poems or passages as a private text, whose id is a bank of the quiz",
    access: "player",
    body: z.object({ name: Name, text: Pasted }),
    reply: Passage,
  },
  "GET /passages": {
    summary: "The caller's texts, the newest first",
    access: "player",
    reply: z.object({ passages: z.array(PassageSummary) }),
  },
  "GET /passages/:id": {
    summary: "A text that is the caller's own, or shared",
    access: "visitor",
    params: ById,
    reply: Passage,
  },
  "PUT /passages/:id/text": {
    summary: "Correct one's text under the same id. A `version` that is no longer the text's is refused",
    access: "player",
    params: ById,
    body: z.object({ text: Pasted, version: z.int().optional() }),
    reply: Passage,
  },
  "PATCH /passages/:id": {
    summary: "Rename one's text, share it with anyone who has its link, or make it private again",
    access: "player",
    params: ById,
    body: z.object({ name: Name.optional(), shared: z.boolean().optional() }),
    reply: Passage,
  },
  "DELETE /passages/:id": {
    summary: "Delete one's text",
    access: "player",
    params: ById,
    reply: Empty,
  },
} as const satisfies Routes;
