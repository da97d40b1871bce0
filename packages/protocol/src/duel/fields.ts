import { z } from "zod";

/** Packs number their own cards, up to this. */
const LAST_CARD = 9999;
export const MOST_CARDS = 1000;

export const Card = z.int().min(0).max(LAST_CARD);
export const Cards = z.array(Card).max(MOST_CARDS);

/** The id of a hero, skill, pack, mode, role or pile, or the name of a card kind. */
export const Name = z.string().min(1).max(40);

export const Count = z.int().min(0);

export const Marks = z.record(z.string(), z.int());

/** The seconds for a Nullify or rescue window, and for any other prompt. 0 is no clock. */
export const Clocks = z.object({ turn: Count, response: Count });
export type Clocks = z.infer<typeof Clocks>;
