import type { CardId } from "@taoyuan/protocol/duel";
import { playable } from "./bans.ts";
import { asItself } from "./card.ts";
import type { Duel } from "./duel.ts";
import { type Flow, NOTHING, sure } from "./flow.ts";
import { fire, isHeard } from "./hooks.ts";
import { clearTable, gainFromTable, putOnPile, reveal } from "./moves.ts";
import { possible, someCards } from "./offers.ts";
import type { Power } from "./power.ts";
import type { PrintedCard } from "./rules.ts";
import type { Player } from "./state.ts";
import type { Judgement } from "./timings.ts";
import { playCard } from "./use.ts";

export interface Test {
  /** The id of the skill or delayed trick that calls for the judgement. */
  cause: string;
  hits(card: PrintedCard): boolean;
  /** Whether the player gains a card that hits, or the pile of theirs that it goes on. */
  keep?: boolean | { pile: string };
}

/** Gives the final card if it hits, and otherwise null. */
export function* judge(duel: Duel, player: Player, { cause, hits, keep }: Test): Flow<PrintedCard | null> {
  const { seat } = player;
  const first = sure(reveal(duel, 1, "judge")[0]);
  const judgement: Judgement = { player, cause, card: duel.read(player, first, "judgement") };
  duel.log?.tell({ type: "judging", seat, cause, cardId: judgement.card.id });
  yield* fire(duel, player, "judging", judgement);

  const { card } = judgement;
  const hit = hits(card);
  duel.log?.tell({ type: "judged", seat, cause, cardId: card.id, hit });
  yield* fire(duel, player, "judged", judgement);
  if (hit && keep === true) gainFromTable(duel, player, [card.id]);
  else if (hit && typeof keep === "object" && player.alive)
    yield* putOnPile(duel, player, keep.pile, duel.onTable([card.id]), "table");
  yield* discardJudgementCard(duel, player, card.id);
  yield* fire(duel, player, "afterJudgement", judgement);
  return hit ? card : null;
}

/** If it is still on the table. */
export function discardJudgementCard(duel: Duel, judged: Player, card: CardId): Flow {
  if (!duel.table.includes(card)) return NOTHING;
  clearTable(duel, [card]);
  return isHeard(duel, judged, "discarded")
    ? fire(duel, judged, "discarded", [duel.read(judged, card, "judgement")])
    : NOTHING;
}

/** Offers a skill's owner to play one of `cards` as the judgement card. Gives the old card, left on the table, or null. */
export function* offerRetrial(power: Power, judgement: Judgement, cards: CardId[]): Flow<CardId | null> {
  const { player, cause, card } = judgement;
  const about = { target: player.seat, cause, cards: [card.id] };
  const offers = possible({ cards: someCards(playable(power.duel, power.owner, cards)) });
  const answer = yield* power.offer(offers, about, { secret: true });
  return answer && (yield* retry(power, judgement, sure(answer.cards[0])));
}

/** A skill's owner plays one of their cards as the judgement card. Gives the old card, left on the table. */
export function* retry({ duel, owner, skill }: Power, judgement: Judgement, cardId: CardId): Flow<CardId> {
  const { player, card: old } = judgement;
  yield* playCard(duel, owner, { card: asItself(duel, owner, cardId), skill: skill.id });
  judgement.card = duel.read(player, cardId, "judgement");
  duel.log?.tell({ type: "retried", seat: player.seat, by: owner.seat, skill: skill.id, cardId });
  return old.id;
}
