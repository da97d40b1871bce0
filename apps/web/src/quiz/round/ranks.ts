import type { Seat } from "@taoyuan/protocol";
import type { View } from "@taoyuan/protocol/quiz";

export type Ranked = { seat: Seat; score: number; rank: number };

/** The players, the best first. Equal scores share a rank, and a host who only presents has none. */
export function ranksOf({ scores, setup }: View): Ranked[] {
  const presenter = setup?.host && !setup.host.plays ? setup.host.seat : null;
  const players = scores.map((score, seat) => ({ seat, score })).filter(({ seat }) => seat !== presenter);
  const ordered = players.sort((a, b) => b.score - a.score).map(({ score }) => score);
  return players.map((player) => ({ ...player, rank: 1 + ordered.indexOf(player.score) }));
}

export const UNKNOWN_PLAYER = { name: null, bot: null };
