import { CLASSIC_DECK, type Config, type Position, type SeatState } from "../../packages/duel/src/index.ts";
import { sure } from "../../packages/duel/src/pack.ts";
import { configFor } from "../../packages/duel-bots/src/index.ts";
import { Practice } from "../../packages/duel-lessons/src/proof/practice.ts";
import { Random } from "../../packages/game/src/index.ts";
import type { Setup } from "../../packages/protocol/src/duel/index.ts";
import { packs, rules } from "../duel-rules.ts";

const SINGLE = configFor(rules, "single", 2, { packs });
const MOST_ROUNDS = 8;
const HAND = 4;

export const HEROES = SINGLE.heroes;

/** Quicker than checking options, for the many positions that are only looked at. */
export const tableFor = (setup: Setup): Config => ({ ...SINGLE, deck: undefined, setup });

/** What a setup can say of a seat. Marks, piles and changed skills are lost, so it is the setup that gets proved. */
function laidOut({ hero, hp, hand, equipment, chained }: SeatState): Setup["seats"][number] {
  const { id, hp: most } = sure(rules.heroes.get(sure(hero)));
  return { hero: id, hp: Math.min(hp, most), hand, equipment, chained: chained || undefined };
}

function fromTheMover({ seats, turn }: Position): Setup {
  return { seats: [turn, 1 - turn].map((seat) => laidOut(sure(seats[seat]))), openHands: true };
}

/** A game between two `normal` bots. Gives the start of each play phase. */
export function turnsOf(heroes: string[], seed: string): Setup[] {
  const cards = Random.fromText(`hands ${seed}`).sample(CLASSIC_DECK, 2 * HAND);
  const seats = heroes.map((hero) => ({ hero, hand: cards.splice(0, HAND) }));
  const table = new Practice(rules, tableFor({ seats }), seed);
  const { state } = table;
  const turns: Setup[] = [];
  let last = "";
  while (!state.outcome && state.round <= MOST_ROUNDS) {
    const seat = sure(table.waiting[0]);
    const turn = `${state.round} ${state.turn}`;
    if (turn !== last && table.prompt(seat).kind === "play") {
      turns.push(fromTheMover(state.position()));
      last = turn;
    }
    table.botActs(seat);
  }
  return turns;
}
