import { z } from "zod";
import { Cards, Name } from "./fields.ts";
import { MOST_SEATS } from "./terms.ts";

const SetupSeat = z.strictObject({
  hero: Name,
  /** Full, unless given. */
  hp: z.int().optional(),
  hand: Cards,
  equipment: Cards.optional(),
  /** Delayed tricks, in the order placed. */
  judgement: Cards.optional(),
  chained: z.boolean().optional(),
  /** In a mode with roles: for every seat, or for none, which gives seat 0 the first role and deals the rest. */
  role: Name.optional(),
  /** In a mode with line-ups: the heroes still to come, next first. */
  reserve: z.array(Name).max(MOST_SEATS).optional(),
});

/** A position to start from, at seat 0's play phase: for lessons, endgame puzzles, tests and bug reports. */
export const Setup = z.strictObject({
  seats: z.array(SetupSeat).min(2).max(MOST_SEATS),
  /** The top of the deck, first drawn first. All cards not named anywhere are shuffled beneath. */
  deck: Cards.optional(),
  discard: Cards.optional(),
  /** Everyone sees every hand, so nobody is asked for a card that they don't hold. */
  openHands: z.boolean().optional(),
});
export type Setup = z.infer<typeof Setup>;

/** The shape of a table's options. The game also checks them against its heroes, cards and modes. */
export const Options = z.strictObject({
  mode: Name.default("single"),
  /** By default the setup's number, or else the mode's usual one. In a mode that `botsFill`, it counts people. */
  seats: z.int().min(1).max(MOST_SEATS).optional(),
  /** In a mode that allows it: fewer people, who hold several seats each. */
  commanders: z.boolean().optional(),
  /** The clock of each prompt. 0 is no clock, for one person among bots. */
  turnSeconds: z
    .int()
    .refine((seconds) => seconds === 0 || (seconds >= 5 && seconds <= 600), "must be 5 to 600, or 0 for no clock")
    .default(30),
  /** The clock of Nullify and rescue windows. It never runs longer than `turnSeconds`. */
  responseSeconds: z.int().min(3).max(600).default(8),
  /** The packs that heroes and further cards come from. The catalog says which are there by default. */
  packs: z.array(Name).min(1).max(100).optional(),
  banned: z.array(Name).max(300).optional(),
  /** Players pick openly, in turn, from every hero. Never rated. */
  freeChoice: z.boolean().optional(),
  /** The role of whoever starts the game, in a mode with `chosenRoles`. For one person among bots. */
  role: Name.optional(),
  /** Each player may once put their opening hand back and draw another. Never rated. */
  redraw: z.boolean().optional(),
  /** Each player may once swap one hero of their offer for another, in a mode that `swaps`. Never rated. */
  swap: z.boolean().optional(),
  /** People are offered only heroes that they own, as far as those suffice. */
  collection: z.boolean().optional(),
  setup: Setup.optional(),
});
export type Options = z.infer<typeof Options>;
/** Options as a client may send them, without the fields that have defaults. */
export type OptionsInput = z.input<typeof Options>;
/** Options as a table or a running match shows them. */
export type ShownOptions = Omit<Options, "setup" | "seats" | "role"> & { seats: number; setup?: true };
