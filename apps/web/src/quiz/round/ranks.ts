import type { Seat } from "@taoyuan/protocol";
import type { View } from "@taoyuan/protocol/quiz";

export type Ranked = { seat: Seat; score: number; rank: number };

/** The players, the best first. Equal scores share a rank, and a host who only presents has none. */
export function ranksOf({ scores, setup }: View): Ranked[] {
  const presenter = setup?.host && !setup.host.plays ? setup.host.seat : null;
  const players = scores.map((score, seat) => ({ seat, score })).filter(({ seat }) => seat !== presenter);
  return players
    .map((player) => ({ ...player, rank: 1 + players.filter(({ score }) => score > player.score).length }))
    .sort((a, b) => a.rank - b.rank);
}

export const UNKNOWN_PLAYER = { name: null, bot: null };
