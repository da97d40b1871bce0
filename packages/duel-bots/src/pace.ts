import type { Random } from "@taoyuan/game";
import type { PromptKind } from "@taoyuan/protocol/duel";

/**
 * The least and the most that a bot waits, in milliseconds. Only the kind of prompt counts, which everyone is told, so
 * the wait says nothing of the bot's hand. Where the hard bot searches, the least outlasts its search.
 */
const PAUSES: Record<PromptKind, [least: number, most: number]> = {
  hero: [500, 1200],
  draft: [600, 1100],
  lineup: [200, 500],
  kingdom: [200, 500],
  redraw: [400, 900],
  play: [800, 1300],
  discard: [500, 900],
  respond: [500, 1000],
  nullify: [300, 700],
  rescue: [400, 800],
  pindian: [500, 1000],
  skill: [500, 900],
  card: [500, 900],
  mode: [500, 900],
};

export function pauseAt(kind: PromptKind, random: Random): number {
  return random.between(...PAUSES[kind]);
}
