import { z } from "zod";
import { CARD_COUNT } from "./terms.ts";

export const Card = z
  .int()
  .min(0)
  .max(CARD_COUNT - 1);
export const Cards = z.array(Card).max(CARD_COUNT);

/** The id of a hero or skill, or the name of a card kind. */
export const Name = z.string().min(1).max(40);

export const Count = z.int().min(0);

export const Marks = z.record(z.string(), z.int());

/** The seconds for a Nullify or rescue window, and for any other prompt. 0 is no clock. */
export const Clocks = z.object({ turn: Count, response: Count });
export type Clocks = z.infer<typeof Clocks>;
