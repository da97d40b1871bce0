import type { CardId } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { type Flow, sure } from "./flow.ts";
import { fire, fireAll } from "./hooks.ts";
import { clearTable, gainFromTable, reveal } from "./moves.ts";
import { possible, someCards } from "./offers.ts";
import type { Power } from "./power.ts";
import type { Judgement, PrintedCard } from "./rules.ts";
import type { Player } from "./state.ts";
import { playCard } from "./use.ts";
import { makeCard } from "./ways.ts";

export interface Test {
  /** The id of the skill or delayed trick that calls for the judgement. */
  cause: string;
  hits(card: PrintedCard): boolean;
  /** Whether the player gains a card that hits. */
  keep?: boolean;
}

/** Gives the final card if it hits, and otherwise null. */
export function* judge(duel: Duel, player: Player, { cause, hits, keep }: Test): Flow<PrintedCard | null> {
  const { seat } = player;
  const judgement: Judgement = { player, cause, card: duel.card(sure(reveal(duel, 1, "judge")[0])) };
  duel.log?.tell({ type: "judging", seat, cause, cardId: judgement.card.id });
  yield* fireAll(duel, "judging", judgement);

  const { card } = judgement;
  const hit = hits(card);
  duel.log?.tell({ type: "judged", seat, cause, cardId: card.id, hit });
  yield* fire(player, "judged", judgement);
  if (hit && keep) gainFromTable(duel, player, [card.id]);
  clearTable(duel, [card.id]);
  return hit ? card : null;
}

/** Offers a skill's owner to play one of `cards` as the judgement card. Gives the old card, left on the table, or null. */
export function* offerRetrial(power: Power, judgement: Judgement, cards: CardId[]): Flow<CardId | null> {
  const { duel, owner, skill } = power;
  const { player, cause, card: old } = judgement;
  const about = { target: player.seat, cause, cards: [old.id] };
  const answer = yield* power.offer(possible({ cards: someCards(cards) }), about, { secret: true });
  if (!answer) return null;

  const card = duel.card(sure(answer.cards[0]));
  yield* playCard(duel, owner, { card: makeCard(duel, card.rule, [card.id]), skill: skill.id });
  judgement.card = card;
  duel.log?.tell({ type: "retried", seat: player.seat, by: owner.seat, skill: skill.id, cardId: card.id });
  return old.id;
}
