import type { Result, Seat } from "@taoyuan/protocol";
import type { Prompt, Reviewed } from "@taoyuan/protocol/duel";

const MOST_SHOWN = 5;

export type Slip = Reviewed & { prompt: Prompt };

export function isSlip(decision: Reviewed): decision is Slip {
  return decision.verdict !== "good" && decision.prompt !== undefined;
}

export interface Findings {
  /** The decisions that have a chance of their own. */
  judged: Reviewed[];
  /** The costliest first. */
  slips: Slip[];
  /** What all slips took off the chance of winning. */
  byPlay: number;
  /** What all else added to it, from the first decision to the last, or to an end that was fought out. */
  byLuck: number;
  /** The chance that the game ended on. */
  final: number;
  cause: "clean" | "slips" | "play" | "luck";
}

export function findingsOf(decisions: Reviewed[], { winners, reason }: Result, seat: Seat): Findings | null {
  const judged = decisions.filter(({ searched }) => searched);
  const [first, last] = [judged[0], judged[judged.length - 1]];
  if (!first || !last) return null;
  const all = judged.filter(isSlip);
  const byPlay = all.reduce((sum, { loss }) => sum + loss, 0);
  // To give up is neither luck nor a move.
  const final = reason === "victory" ? Number(winners.includes(seat)) : last.chance - last.loss;
  const byLuck = final - first.chance + byPlay;
  const hasLost = winners.length > 0 && !winners.includes(seat);
  const cause = all.length === 0 ? "clean" : !hasLost ? "slips" : byPlay >= -byLuck ? "play" : "luck";
  const slips = all.sort((one, other) => other.loss - one.loss).slice(0, MOST_SHOWN);
  return { judged, slips, byPlay, byLuck, final, cause };
}
