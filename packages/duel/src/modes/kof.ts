import { askEach, askMust } from "../engine/ask.ts";
import type { Duel } from "../engine/duel.ts";
import { type Flow, sure } from "../engine/flow.ts";
import { draw } from "../engine/moves.ts";
import { enter } from "../engine/player.ts";
import type { Player } from "../engine/state.ts";
import { allOwned, dealHeroes, opponentOf } from "./choosing.ts";
import { type GameMode, OPENING_HAND, type Pools } from "./mode.ts";

/** Who makes each pick: 0 is the first player. */
const DRAFT_ORDER = [1, 0, 0, 1, 1, 0, 0, 1, 1, 0];
const FACE_UP = 6;
const LINE_UP = 3;

/** Two players draft ten heroes, and each fights with three, one after another. */
export const kof: GameMode = {
  oneOnOne: true,
  firstTurnPenalty: true,
  heroesNeeded: () => DRAFT_ORDER.length,
  *chooseHeroes(duel, pools) {
    const squads = yield* draft(duel, pools);
    const players = duel.living();
    const offers = ({ seat, reserve }: Player) =>
      sure(squads[seat])
        .filter((hero) => !reserve.includes(hero))
        .map((hero) => ({ hero }));
    for (let count = 1; count <= LINE_UP; count++) {
      yield* askEach(duel, { kind: "lineup", about: { count }, players, offers }, ({ player, option }) =>
        lineUp(duel, player, sure(option.hero)),
      );
    }
    for (const { seat, reserve } of players) enter(duel, seat, sure(reserve[0]));
  },
  winners: (_, dead) => (dead.reserve.length === 0 ? opponentOf(dead.seat) : null),
  settle(duel) {
    if (duel.players.every(({ alive }) => alive)) return;
    for (const { alive, seat, reserve } of duel.inActionOrder(duel.players)) {
      if (!alive) draw(duel, enter(duel, seat, sure(reserve[0])), OPENING_HAND);
    }
  },
};

/** Gives each seat's five heroes. */
function* draft(duel: Duel, { heroes, owned, freeChoice }: Pools): Flow<string[][]> {
  const shared = heroes.filter((hero) => owned.every((collection) => collection?.includes(hero) ?? true));
  const laid = freeChoice
    ? allOwned(duel, heroes, shared, DRAFT_ORDER.length)
    : duel.random.shuffled(dealHeroes(duel, heroes, shared, DRAFT_ORDER.length));
  const faces = laid.map((hero, place) => (freeChoice || place < FACE_UP ? hero : null));
  duel.log?.tell({ type: "draft_laid", heroes: faces });

  const squads: string[][] = [[], []];
  let offers = faces.map((hero, place) => ({ hero: hero ?? undefined, choice: String(place) }));
  for (const order of DRAFT_ORDER) {
    const seat = (duel.first + order) % 2;
    const { option } = yield* askMust(duel, duel.at(seat), { kind: "draft", offers });
    offers = offers.filter(({ choice }) => choice !== option.choice);
    const place = Number(option.choice);
    const hero = sure(laid[place]);
    sure(squads[seat]).push(hero);
    if (option.hero) duel.log?.tell({ type: "drafted", seat, place, hero });
    else duel.log?.confide([seat], { type: "drafted", seat, place, hero }, { type: "drafted", seat, place });
  }
  return squads;
}

export function lineUp(duel: Duel, player: Player, hero: string): void {
  const { seat } = player;
  player.reserve = [...player.reserve, hero];
  duel.log?.confide([seat], { type: "lined_up", seat, hero }, { type: "lined_up", seat });
}
