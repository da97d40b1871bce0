import { z } from "zod";
import { OPERATORS } from "./fraction.ts";
import { CardNumber } from "./options.ts";
import { bounds, HAND_SIZE } from "./terms.ts";

export const Prompt = z.object({
  id: z.int(),
  kind: z.literal("hand"),
  deadline: z.number().nullable(),
  n: z.int().describe("The lowest `n` that the seat's next action may carry"),
});
export type Prompt = z.infer<typeof Prompt>;

const n = z.int().min(0).max(1_000_000_000).describe("The seat's own counter: higher in each action than in the last");

export const Action = z.discriminatedUnion("type", [
  z.object({ n, type: z.literal("answer"), text: z.string().max(bounds.answerLength) }),
  z.object({ n, type: z.literal("no") }),
  z.object({ n, type: z.literal("pass") }).describe("Redraws the hand; in a race, sits out the rest of the round"),
  z.object({ n, type: z.literal("hint") }),
  z.object({ n, type: z.literal("fill"), blanks: z.array(z.enum(OPERATORS).or(CardNumber)).max(HAND_SIZE) }),
]);
export type Action = z.infer<typeof Action>;

type WithoutCounter<Each> = Each extends unknown ? Omit<Each, "n"> : never;
export type Move = WithoutCounter<Action>;
