import { z } from "zod";
import { Page } from "../basics.ts";
import type { Routes } from "../endpoint.ts";
import { Judgement } from "./judgement.ts";
import { CardNumber, Target } from "./options.ts";
import { HAND_SIZE } from "./terms.ts";

const Hand = z.array(CardNumber).length(HAND_SIZE);
const commaSeparated = z
  .string()
  .regex(/^[\d, ]{1,40}$/, "must be numbers with commas between them")
  .transform((list) => list.split(",").map(Number));

/** An answer that is merely too long to be right still gets its verdict. */
const LONGEST_JUDGED = 12_000;

export const twentyfourRoutes = {
  "GET /24/solutions": {
    summary:
      "Each distinct way to make the target from four numbers, simplest first, ten a page. Not for a caller with a daily try running",
    access: "visitor",
    query: z.object({
      numbers: commaSeparated.pipe(Hand),
      target: z.coerce.number().pipe(Target).default(24),
      page: Page,
    }),
    reply: z.object({ total: z.int(), solutions: z.array(z.string()) }),
  },
  "POST /24/check": {
    summary: "Judge an answer as someone typed it, and say why it is wrong. Not for a caller with a daily try running",
    access: "visitor",
    body: z.object({ numbers: Hand, answer: z.string().max(LONGEST_JUDGED), target: Target.default(24) }),
    reply: Judgement,
  },
} as const satisfies Routes;
