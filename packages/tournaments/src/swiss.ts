/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from "edmonds-blossom-fixed";
import { activeIn, byesOf, meetingsAmong, scoresOf } from "./history.ts";
import { roundsToFindOne } from "./knockout.ts";
import { roundsForAllToMeet } from "./round-robin.ts";
import type { System } from "./types.ts";

// What a pair costs. Each outweighs all that the ones below it can add up to in a field of 256.
const REPEAT = 2 ** 36;
const SCORE_GAP = 2 ** 18;
const FREE = 2 ** 42;

/**
 * The cheapest way to pair everyone, by Edmonds' matching. Nobody meets twice or has two byes while that can be helped;
 * then scores are kept close; and among equal scores the upper half meets the lower half in order.
 */
export const swiss: System = {
  tieBreaks: ["buchholz", "sonneborn_berger", "wins"],
  rounds: ({ rounds }, entrants) => Math.min(rounds ?? roundsToFindOne(entrants), roundsForAllToMeet(entrants)),
  draw(field) {
    const [active, scores, byes] = [activeIn(field), scoresOf(field.pairings), byesOf(field.pairings)];
    if (active.length < 2) return [];
    const ranked = active.toSorted((a, b) => scores.of(b) - scores.of(a));
    const met = meetingsAmong(ranked, field.pairings);
    const halves = ranked.map((id) => 2 * scores.of(id));
    const last = ranked.length - 1;

    const edges: [number, number, number][] = [];
    for (const [upper, id] of ranked.entries()) {
      const own = halves[upper] ?? 0;
      const across = Math.floor((halves.lastIndexOf(own) - halves.indexOf(own) + 1) / 2);
      for (let lower = upper + 1; lower <= last; lower++) {
        const gap = own - (halves[lower] ?? 0);
        const offPlace = Math.abs(lower - upper - (gap ? 1 : across));
        edges.push([upper, lower, FREE - met(upper, lower) * REPEAT - gap ** 2 * SCORE_GAP - offPlace]);
      }
      // The bye is one more opponent, who stands below the last.
      const gap = own - (halves[last] ?? 0) + 2;
      if (ranked.length % 2)
        edges.push([upper, last + 1, FREE - byes.of(id) * REPEAT - gap ** 2 * SCORE_GAP - 4 * (last - upper)]);
    }

    const mates = blossom(edges, true);
    const boards = ranked.flatMap((id, place) => {
      const mate = mates[place] ?? -1;
      return mate > place ? [active.filter((each) => each === id || each === ranked[mate])] : [];
    });
    return boards.toSorted((a, b) => b.length - a.length);
  },
};
