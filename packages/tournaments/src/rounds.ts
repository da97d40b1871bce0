import type { Random } from "@taoyuan/game";
import { activeIn, isBye } from "./history.ts";
import { systems } from "./systems.ts";
import type { Field, Pairing, Rules } from "./types.ts";
import { verdictOf } from "./verdicts.ts";

export const roundsOf = (rules: Rules, entrants: number): number => systems[rules.format].rounds(rules, entrants);

/** Ask once every pairing has its verdict. Byes and forfeits come with theirs. With none, the tournament is over. */
export function nextRound(field: Field, random: Random): Pairing[] {
  const { rules, entrants, pairings } = field;
  const round = Math.max(0, ...pairings.map((pairing) => pairing.round)) + 1;
  if (round > roundsOf(rules, entrants.length) || !activeIn(field).length) return [];
  const out = new Set(entrants.flatMap(({ id, active }) => (active ? [] : id)));
  return systems[rules.format].draw(field, round, random).flatMap((players, board) => {
    const pairing = { round, board, players, games: [], verdict: null };
    return players.length ? { ...pairing, verdict: verdictOf(rules, pairing, out) } : [];
  });
}

/** Whether each round is drawn afresh, so that someone can come in at the next. */
export const isOpenEnded = ({ format }: Rules): boolean => format === "swiss" || format === "tables";

/**
 * The bye that a latecomer can fill at once, as the last seed: one of the first round. A bracket and a circle have a
 * place for that seed, so all their later rounds stand.
 */
export function byeForLatecomer<Stored extends Pairing>(
  { rules, entrants }: Omit<Field, "pairings">,
  current: Stored[],
): Stored | undefined {
  if (rules.format === "tables") return undefined;
  const seedOf = ({ players }: Pairing): number => entrants.findIndex(({ id }) => id === players[0]);
  const byes = current.filter((pairing) => pairing.round === 1 && isBye(pairing));
  return byes.toSorted((a, b) => seedOf(a) - seedOf(b)).at(-1);
}
