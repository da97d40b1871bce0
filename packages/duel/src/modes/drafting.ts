import type { Seat } from "@taoyuan/protocol";
import { askMust } from "../engine/ask.ts";
import type { Duel } from "../engine/duel.ts";
import { type Flow, sure } from "../engine/flow.ts";
import type { Pools } from "../engine/mode.ts";
import { allOwned, dealHeroes } from "./choosing.ts";

/** Lays out a hero for each of the `pickers`, who take one each in that order. Gives each seat's heroes. */
export function* draft(duel: Duel, pools: Pools, pickers: Seat[], faceUp = pickers.length): Flow<string[][]> {
  const { heroes, owned, freeChoice } = pools;
  const shared = heroes.filter((hero) => owned.every((collection) => collection?.includes(hero) ?? true));
  const laid = freeChoice
    ? allOwned(duel, heroes, shared, pickers.length)
    : duel.random.shuffled(dealHeroes(duel, heroes, shared, pickers.length));
  const faces = laid.map((hero, place) => (freeChoice || place < faceUp ? hero : null));
  duel.log?.tell({ type: "draft_laid", heroes: faces });
  if (!freeChoice) duel.noteSeen(faces);

  const taken = duel.players.map((): string[] => []);
  let offers = faces.map((hero, place) => ({ hero: hero ?? undefined, choice: String(place) }));
  for (const seat of pickers) {
    const { option } = yield* askMust(duel, duel.at(seat), { kind: "draft", offers });
    offers = offers.filter(({ choice }) => choice !== option.choice);
    const place = Number(option.choice);
    const hero = sure(laid[place]);
    sure(taken[seat]).push(hero);
    if (option.hero) duel.log?.tell({ type: "drafted", seat, place, hero });
    else duel.log?.confide([seat], { type: "drafted", seat, place, hero }, { type: "drafted", seat, place });
  }
  return taken;
}
