import { askEach } from "./ask.ts";
import { type Flow, sure } from "./flow.ts";
import { fire } from "./hooks.ts";
import { clearTable, type Move, moveCards } from "./moves.ts";
import { someCards } from "./offers.ts";
import type { Power } from "./power.ts";
import type { Player } from "./state.ts";

/** A contest of ranks between a skill's owner and `rival`, who both have a hand card. Tells whether the owner won. */
export function* pindian(power: Power, rival: Player): Flow<boolean> {
  return (yield* contest(power, power.owner, rival)) === power.owner;
}

/** The same between any two. Gives the winner, or null in a tie. */
export function* contest({ duel, skill }: Power, starter: Player, rival: Player): Flow<Player | null> {
  const players = [starter, rival];
  const answers = yield* askEach(duel, {
    kind: "pindian",
    about: { source: starter.seat, target: rival.seat, skill: skill.id },
    players,
    offers: ({ hand }) => [{ cards: someCards(hand) }],
  });
  const cards = answers.flatMap((answer) => answer.cards);
  const lead = duel.card(sure(cards[0])).rank - duel.card(sure(cards[1])).rank;
  duel.log?.tell({ type: "pindian", seat: starter.seat, target: rival.seat, skill: skill.id, cards, won: lead > 0 });

  const moves = answers.map(
    (answer): Move => ({ cards: answer.cards, from: answer.player, to: "table", reason: "pindian" }),
  );
  yield* moveCards(duel, ...moves);
  const winner = lead > 0 ? starter : lead < 0 ? rival : null;
  yield* fire(duel, starter, "contested", { cause: skill.id, players, cards, winner });
  clearTable(duel, cards);
  return winner;
}
