import type { Random } from "@taoyuan/game";
import { activeIn, byesOf, isBye, meetingsAmong, Tally } from "./history.ts";
import type { Rules, System } from "./types.ts";

const USUAL_ROUNDS = 4;
const SWAPS_FOR_EACH = 300;
/** Having the open role once too often outweighs any number of second meetings. */
const LEAD = 2 ** 20;

/** As near the usual size as seats everyone. Where nothing does, as many full tables as there can be. */
export function tableSizes(people: number, { min, max, usual }: Rules["seats"]): number[] {
  const count = Math.min(Math.ceil(people / usual), Math.floor(people / min));
  const seated = Math.min(people, count * max);
  return Array.from({ length: count }, (_, table) => Math.floor((seated + count - 1 - table) / count));
}

/** Swaps people between tables where that costs no more, until nobody meets again or the tries are spent. */
function mix(tables: number[][], costOf: (table: number[]) => number, random: Random): void {
  const costs = tables.map(costOf);
  const swaps = tables.length > 1 ? SWAPS_FOR_EACH * tables.flat().length : 0;
  for (let tried = 0; tried < swaps && costs.some((cost) => cost % LEAD); tried++) {
    const one = random.below(tables.length);
    const other = (one + 1 + random.below(tables.length - 1)) % tables.length;
    const [here = [], there = []] = [tables[one], tables[other]];
    const [goes, comes] = [random.pick(here), random.pick(there)];
    const [newHere, newThere] = [here.with(here.indexOf(goes), comes), there.with(there.indexOf(comes), goes)];
    const [costHere, costThere] = [costOf(newHere), costOf(newThere)];
    if (costHere + costThere > (costs[one] ?? 0) + (costs[other] ?? 0)) continue;
    [tables[one], tables[other], costs[one], costs[other]] = [newHere, newThere, costHere, costThere];
  }
}

/**
 * Sitting out goes round, and so does the open role. Within that, people meet as few times as a search can manage.
 * Hidden roles are left to the deal: spread evenly, they could be told from the rounds before.
 */
export const tables: System = {
  tieBreaks: ["wins", "buchholz"],
  rounds: ({ rounds }) => rounds ?? USUAL_ROUNDS,
  draw(field, _, random) {
    const { pairings, rules } = field;
    const [byes, leads] = [byesOf(pairings), new Tally()];
    for (const { players } of pairings.filter((pairing) => !isBye(pairing))) leads.add(players[0] ?? "");
    const active = random.shuffled(activeIn(field));
    const sizes = tableSizes(active.length, rules.seats);
    if (!sizes.length) return [];

    const inLine = active.toSorted((a, b) => byes.of(a) - byes.of(b) || leads.of(b) - leads.of(a));
    const resting = inLine.splice(0, active.length - sizes.reduce((sum, size) => sum + size));
    const playing = inLine.toSorted((a, b) => leads.of(a) - leads.of(b));
    const met = meetingsAmong(playing, pairings);
    const led = playing.map((id) => leads.of(id));
    // Dealt like cards, so that each table starts with one of those who have led least.
    const seated = sizes.map((size, table) => Array.from({ length: size }, (_, seat) => table + seat * sizes.length));

    function costOf(table: number[]): number {
      let cost = LEAD * (led[Math.min(...table)] ?? 0);
      for (const one of table) for (const other of table) if (one < other) cost += met(one, other) ** 2;
      return cost;
    }
    if (pairings.length) mix(seated, costOf, random.fork());

    const boards = seated.map((table) => {
      const lead = Math.min(...table);
      return [lead, ...random.shuffled(table.filter((each) => each !== lead))].flatMap((each) => playing[each] ?? []);
    });
    return [...boards, ...resting.map((id) => [id])];
  },
};
