import { askEach } from "./ask.ts";
import { type Flow, sure } from "./flow.ts";
import { clearTable, type Move, moveCards } from "./moves.ts";
import { someCards } from "./offers.ts";
import type { Power } from "./power.ts";
import type { Player } from "./state.ts";

/** A contest of ranks between a skill's owner and `rival`, who both have a hand card. Tells whether the owner won. */
export function* pindian({ duel, owner, skill }: Power, rival: Player): Flow<boolean> {
  const answers = yield* askEach(duel, {
    kind: "pindian",
    about: { source: owner.seat, target: rival.seat, skill: skill.id },
    players: [owner, rival],
    offers: ({ hand }) => [{ cards: someCards(hand) }],
  });
  const cards = answers.flatMap((answer) => answer.cards);
  const won = duel.card(sure(cards[0])).rank > duel.card(sure(cards[1])).rank;
  duel.log?.tell({ type: "pindian", seat: owner.seat, target: rival.seat, skill: skill.id, cards, won });

  const moves = answers.map(
    (answer): Move => ({ cards: answer.cards, from: answer.player, to: "table", reason: "pindian" }),
  );
  yield* moveCards(duel, ...moves);
  clearTable(duel, cards);
  return won;
}
