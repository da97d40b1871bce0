import { z } from "zod";
import { Action } from "./prompts.ts";

/**
 * The most that one answer gains over another, on average, by the time that the next turn's play phase begins.
 *
 * - `wins`, `survives`, `fells`, `spares`: `amount` is how much likelier it is, from 0 to 1, that the game is won, that
 *   the seat is alive, that a foe has fallen, or that no friend has.
 * - `hurts`, `keeps_health`: `amount` is in hp, of foes and of one's own side.
 * - `strips`, `keeps_cards`: the same in cards, held or equipped.
 * - `prospects`: none of these differs much, and `amount` is the gain in the chance of winning.
 */
export const Gain = z.object({
  kind: z.enum(["wins", "survives", "fells", "spares", "hurts", "keeps_health", "strips", "keeps_cards", "prospects"]),
  amount: z.number(),
});
export type Gain = z.infer<typeof Gain>;

/** One answer, judged by what its seat could know. */
export const Judgement = z.object({
  played: Action,
  best: Action,
  /** The chance of winning after `best`. A draw counts as an even share. */
  chance: z.number(),
  /** How much lower it is after `played`: 0 where that is `best`. */
  loss: z.number(),
  /** The standard error of `loss`. */
  error: z.number(),
  verdict: z.enum(["good", "inaccuracy", "mistake", "blunder"]),
  /** What `best` would have gained, where it isn't `played`. */
  gain: Gain.optional(),
  /** False for the few questions that can't be searched, such as a bid. `chance` is then only the last one known. */
  searched: z.boolean(),
});
export type Judgement = z.infer<typeof Judgement>;
