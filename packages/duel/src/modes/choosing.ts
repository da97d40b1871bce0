import type { Seat } from "@taoyuan/protocol";
import { SWAP } from "@taoyuan/protocol/duel";
import { askEach } from "../engine/ask.ts";
import type { Duel } from "../engine/duel.ts";
import { type Answer, type Flow, type Offer, sure } from "../engine/flow.ts";
import type { Pools } from "../engine/mode.ts";
import { enter } from "../engine/player.ts";
import type { Hero } from "../engine/rules.ts";
import type { Player } from "../engine/state.ts";

export const OFFER_SIZE = 3;

/** `count` random heroes from `free`: owned ones first, and others only where those don't suffice. */
export function dealHeroes(duel: Duel, free: string[], owned: string[] | null | undefined, count: number): string[] {
  const dealt = duel.random.sample(owned ? free.filter((hero) => owned.includes(hero)) : free, count);
  const others = free.filter((hero) => !dealt.includes(hero));
  return [...dealt, ...duel.random.sample(others, count - dealt.length)];
}

/** For a free choice: every owned hero that is left, made up to at least `least`. */
export function allOwned(duel: Duel, free: string[], owned: string[] | null | undefined, least: number): string[] {
  const enough = dealHeroes(duel, free, owned, least);
  return free.filter((hero) => !owned || owned.includes(hero) || enough.includes(hero));
}

function unseated(duel: Duel, { heroes }: Pools): string[] {
  return heroes.filter((id) => !duel.players.some(({ hero }) => hero === id));
}

/** Has each of the players pick a hero that is not yet at the table. */
export function* pickHeroes(duel: Duel, players: Player[], pools: Pools): Flow {
  if (!pools.freeChoice) return yield* pickAmong(duel, dealOffers(duel, players, pools), pools);
  for (const player of players) {
    const offer = allOwned(duel, unseated(duel, pools), pools.owned[player.seat], OFFER_SIZE);
    yield* pickAmong(duel, new Map([[player, offer]]));
  }
}

/** Three heroes for each of the players, with no overlap. Nobody is told yet. */
export function dealOffers(duel: Duel, players: Player[], pools: Pools): Map<Player, string[]> {
  // The smallest collections are served first, so that a player who may have anything doesn't use them up.
  const choice = ({ seat }: Player): number => (pools.owned[seat] ?? pools.heroes).length;
  const offers = new Map(players.map((player): [Player, string[]] => [player, []]));
  let free = unseated(duel, pools);
  for (const player of players.toSorted((one, other) => choice(one) - choice(other))) {
    const dealt = dealHeroes(duel, free, pools.owned[player.seat], OFFER_SIZE);
    offers.set(player, dealt);
    free = free.filter((hero) => !dealt.includes(hero));
  }
  return offers;
}

export function showOffers(duel: Duel, offers: Map<Player, string[]>): void {
  for (const [player, heroes] of offers) {
    duel.log?.confide(duel.confidants(player), { type: "heroes_offered", seat: player.seat, heroes });
  }
}

/** Each player secretly picks one of their offer, after a swap if the `pools` allow it. Then the heroes enter together. */
export function* pickAmong(duel: Duel, offers: Map<Player, string[]>, pools?: Pools): Flow {
  const offered = [...offers.values()].flat();
  let spare = pools?.swap ? unseated(duel, pools).filter((hero) => !offered.includes(hero)) : [];
  const answers = yield* askToPick(duel, offers, spare.length >= offers.size);

  const renewed = new Map<Player, string[]>();
  for (const { player, option } of answers.filter(isSwap)) {
    const fresh = sure(dealHeroes(duel, spare, pools?.owned[player.seat], 1)[0]);
    spare = spare.filter((hero) => hero !== fresh);
    renewed.set(
      player,
      sure(offers.get(player)).map((hero) => (hero === option.hero ? fresh : hero)),
    );
  }
  const later = renewed.size > 0 ? yield* askToPick(duel, renewed, false) : [];
  for (const answer of answers) {
    const { player, option } = later.find((each) => each.player === answer.player) ?? answer;
    enter(duel, player.seat, sure(option.hero));
  }
}

const isSwap = ({ option }: Answer): boolean => option.choice === SWAP;

function askToPick(duel: Duel, offers: Map<Player, string[]>, maySwap: boolean): Flow<Answer[]> {
  showOffers(duel, offers);
  function tellPick(answer: Answer): void {
    const event = { type: "hero_picked", seat: answer.player.seat } as const;
    if (!isSwap(answer)) duel.log?.confide([event.seat], { ...event, hero: answer.option.hero }, event);
  }
  function optionsOf(player: Player): Offer[] {
    const picks = sure(offers.get(player)).map((hero) => ({ hero }));
    return maySwap ? [...picks, ...picks.map((pick) => ({ ...pick, choice: SWAP }))] : picks;
  }
  return askEach(duel, { kind: "hero", players: [...offers.keys()], offers: optionsOf }, tellPick);
}

/** The winner of a two-player game that `loser` has lost. */
export function opponentOf(loser: Seat): Seat[] {
  return [1 - loser];
}

export function standsAlone({ needsCompany }: Hero): boolean {
  return !needsCompany;
}
