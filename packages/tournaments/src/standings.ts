import type { TieBreak } from "@taoyuan/protocol";
import { isBye, scoresOf, type Tally } from "./history.ts";
import { roundsOf } from "./rounds.ts";
import { systems } from "./systems.ts";
import type { Field, Pairing, Rules, Standing } from "./types.ts";

/** One pairing, as one of its players had it. */
type Bout = { pairing: Pairing; points: number; won: boolean; others: string[] };

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function boutsOf(pairings: Pairing[]): Map<string, Bout[]> {
  const bouts = new Map<string, Bout[]>();
  for (const pairing of pairings) {
    const { players, verdict } = pairing;
    for (const [place, id] of players.entries()) {
      const others = players.filter((other) => other !== id);
      const bout = {
        pairing,
        others,
        points: verdict?.points[place] ?? 0,
        won: verdict?.winners.includes(id) ?? false,
      };
      bouts.set(id, [...(bouts.get(id) ?? []), bout]);
    }
  }
  return bouts;
}

function measure(name: TieBreak, id: string, all: Bout[], scores: Tally): number {
  const bouts = all.filter(({ pairing }) => pairing.verdict && pairing.verdict.by !== "unplayed");
  // A bye counts as an opponent with one's own score, as an unplayed round does in chess.
  const strength = ({ others }: Bout): number =>
    others.length ? sum(others.map((other) => scores.of(other))) / others.length : scores.of(id);
  switch (name) {
    case "reached":
      return Math.max(1, ...all.map(({ pairing, won }) => pairing.round + Number(won)));
    case "buchholz":
      return sum(bouts.map(strength));
    case "sonneborn_berger":
      return sum(bouts.map((bout) => bout.points * strength(bout)));
    case "head_to_head":
      return sum(bouts.filter((bout) => strength(bout) === scores.of(id)).map(({ points }) => points));
    case "wins":
      return bouts.filter(({ pairing, won }) => won && !isBye(pairing)).length;
  }
}

export const tieBreaksOf = ({ format }: Rules): TieBreak[] => systems[format].tieBreaks;

/** By score and then the tie-breaks; in a knockout, by how far each came. Equals stay in the order of their seeds. */
export function standingsOf({ rules, entrants, pairings }: Field): Standing[] {
  const [scores, bouts] = [scoresOf(pairings), boutsOf(pairings)];
  const rows = entrants.map(({ id }) => {
    const exact = tieBreaksOf(rules).map((name) => measure(name, id, bouts.get(id) ?? [], scores));
    return { rank: 0, id, score: scores.of(id), tieBreaks: exact.map((value) => Math.round(value * 100) / 100) };
  });
  const keyOf = ({ score, tieBreaks }: Standing): number[] =>
    rules.format === "knockout" ? tieBreaks : [score, ...tieBreaks];
  function compare(one: Standing, other: Standing): number {
    const others = keyOf(other);
    return keyOf(one).reduce((order, value, place) => order || (others[place] ?? 0) - value, 0);
  }
  rows.sort(compare);
  for (const [place, row] of rows.entries()) {
    const above = rows[place - 1];
    row.rank = above && !compare(above, row) ? above.rank : place + 1;
  }
  return rows;
}

/** The first three places, for those who won something and came ahead of someone. A knockout needs its final won. */
export function trophiesOf(field: Field): Standing[] {
  const { rules, entrants, pairings } = field;
  const standings = standingsOf(field);
  const final = pairings.find(({ round }) => round === roundsOf(rules, entrants.length));
  if (rules.format === "knockout" && !final?.verdict?.winners.length) return [];
  const last = standings.at(-1)?.rank ?? 0;
  return standings.filter(({ rank, score }) => rank <= 3 && rank < last && score > 0);
}
