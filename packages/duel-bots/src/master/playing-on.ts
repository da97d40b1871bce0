// Playing a guessed game on, and judging where that leads.
import type { Duel, Session } from "@taoyuan/duel";
import { type Beliefs, sure } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import { type CardId, PASS } from "@taoyuan/protocol/duel";
import { PASSING } from "../normal.ts";
import { Reading } from "../reading.ts";
import { campsOf, sideOf } from "../sides.ts";
import type { Policy, Style } from "./style.ts";

const MOST_STEPS = 400;
/** A guessed play phase ends after so many actions, since a bluff that nobody dares to doubt can go on for ever. */
export const MOST_ACTIONS = 25;
const NO_CARDS: CardId[] = [];

/** The players know the guessed roles, and of each other's hands only what the mode shows and the cards in `shown`. */
export function beliefsIn(duel: Duel, shown: readonly CardId[] = NO_CARDS): Beliefs {
  const roles = duel.players.map(({ role }) => role);
  return {
    side: (me, other) => sideOf(duel, roles, me, other),
    known(me, other) {
      if (duel.mode.seesHand?.(me, other)) return other.hand;
      return shown.length === 0 ? NO_CARDS : other.hand.filter((card) => shown.includes(card));
    },
    honesty: () => 0.5,
    actions: 1,
  };
}

/** The same for all of one turn, and another in the next. */
export function turnKey({ round, turn, extraAfter }: Duel): number {
  return (round * 16 + turn) * 2 + Number(extraAfter !== undefined);
}

/** Plays to the first play prompt of a turn that isn't `from`, or to the end. Gives the number of decisions. */
export function playOutTurn(session: Session, from: number, beliefs: Beliefs, random: Random, choose: Policy): number {
  const { duel } = session;
  let [steps, actions] = [0, 0];
  for (; !duel.outcome && steps < MOST_STEPS; steps++) {
    const seat = sure(session.waiting[0]);
    const prompt = sure(session.prompt(seat));
    if (prompt.kind === "play" && turnKey(duel) !== from) break;
    const hasChoice = prompt.options[0]?.id !== PASS && (prompt.kind !== "play" || ++actions <= MOST_ACTIONS);
    session.answer(seat, hasChoice ? choose(new Reading(duel, seat, beliefs, random), prompt) : PASSING);
  }
  return steps;
}

/** Each camp's chance, in a game that is over or at a turn's first play prompt. A draw is shared evenly. */
export function campChances({ evaluation, layoutOf }: Style, duel: Duel): number[] {
  if (!duel.outcome) return evaluation.chances(layoutOf(duel));
  const { winners } = duel.outcome;
  const camps = campsOf(duel);
  const count = Math.max(...camps) + 1;
  return Array.from({ length: count }, (_, camp) =>
    winners.length === 0 ? 1 / count : Number(winners.includes(camps.indexOf(camp))),
  );
}

export function chanceAt(style: Style, duel: Duel, seat: number): number {
  return sure(campChances(style, duel)[sure(campsOf(duel)[seat])]);
}
