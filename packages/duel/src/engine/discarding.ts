import type { About, CardId } from "@taoyuan/protocol/duel";
import { askMust, type Question } from "./ask.ts";
import { discardable } from "./bans.ts";
import type { Duel } from "./duel.ts";
import type { Flow } from "./flow.ts";
import { isUnderBan } from "./hooks.ts";
import { discard } from "./moves.ts";
import { someCards } from "./offers.ts";
import type { Power } from "./power.ts";
import type { Player } from "./state.ts";

/** Has the player discard `count` of the cards `from` in one move, or as many as they can. Gives those discarded. */
export function* makeDiscard(
  duel: Duel,
  player: Player,
  from: CardId[],
  count: number,
  { kind, about }: Pick<Question, "kind" | "about">,
): Flow<CardId[]> {
  if (!player.alive || count <= 0 || from.length === 0) return [];
  const free = discardable(duel, player, from);
  const offers = [{ cards: free.length > 0 ? someCards(free, Math.min(count, free.length)) : undefined }];
  const asked = { ...about, count: Math.min(count, from.length) };
  const { cards } = yield* askMust(duel, player, { kind, about: asked, offers, secret: isUnderBan(player) });
  yield* discard(duel, player, cards);
  return cards;
}

/** The same, as a question of a skill's. */
export function tellToDiscard(
  power: Power,
  player: Player,
  from: CardId[],
  count: number,
  about: About,
): Flow<CardId[]> {
  return makeDiscard(power.duel, player, from, count, { kind: "skill", about: power.about(about) });
}
