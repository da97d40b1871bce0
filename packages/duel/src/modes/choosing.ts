import type { Seat } from "@taoyuan/protocol";
import { askEach } from "../engine/ask.ts";
import type { Duel } from "../engine/duel.ts";
import { type Answer, type Flow, sure } from "../engine/flow.ts";
import { enter } from "../engine/player.ts";
import type { Player } from "../engine/state.ts";
import type { Pools } from "./mode.ts";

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

/** Has each of the players pick a hero that is not yet at the table. */
export function* pickHeroes(duel: Duel, players: Player[], pools: Pools): Flow {
  const unseated = (): string[] => pools.heroes.filter((id) => !duel.players.some(({ hero }) => hero.id === id));
  if (pools.freeChoice) {
    for (const player of players) {
      yield* pickAmong(duel, new Map([[player, allOwned(duel, unseated(), pools.owned[player.seat], OFFER_SIZE)]]));
    }
    return;
  }

  // The smallest collections are served first, so that a player who may have anything doesn't use them up.
  const choice = ({ seat }: Player): number => (pools.owned[seat] ?? pools.heroes).length;
  const offers = new Map(players.map((player): [Player, string[]] => [player, []]));
  let free = unseated();
  for (const player of players.toSorted((one, other) => choice(one) - choice(other))) {
    const dealt = dealHeroes(duel, free, pools.owned[player.seat], OFFER_SIZE);
    offers.set(player, dealt);
    free = free.filter((hero) => !dealt.includes(hero));
  }
  yield* pickAmong(duel, offers);
}

/** Each player secretly picks one of their offer. Then the heroes enter together. */
export function* pickAmong(duel: Duel, offers: Map<Player, string[]>): Flow {
  for (const [player, heroes] of offers) {
    duel.log?.confide(duel.confidants(player), { type: "heroes_offered", seat: player.seat, heroes });
  }
  const tellPick = ({ player, option: { hero } }: Answer): void => {
    const event = { type: "hero_picked", seat: player.seat } as const;
    duel.log?.confide([player.seat], { ...event, hero }, event);
  };
  const picks = yield* askEach(
    duel,
    {
      kind: "hero",
      players: [...offers.keys()],
      offers: (player) => sure(offers.get(player)).map((hero) => ({ hero })),
    },
    tellPick,
  );
  for (const { player, option } of picks) enter(duel, player.seat, sure(option.hero));
}

/** The winner of a two-player game that `loser` has lost. */
export function opponentOf(loser: Seat): Seat[] {
  return [1 - loser];
}
