// Playing a guessed game on by the learnt policy, and judging where that leads.
import type { Duel, Session } from "@taoyuan/duel";
import { type Beliefs, type Mind, sure } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import { type CardId, PASS, type Prompt } from "@taoyuan/protocol/duel";
import { layoutOf } from "../learnt/evaluation.ts";
import type { Model } from "../learnt/model.ts";
import { dilemmaOf } from "../learnt/policy.ts";
import { choiceOf, type Move, PASSING } from "../normal.ts";
import { Reading } from "../reading.ts";
import { campsOf, sideOf } from "../sides.ts";
import { alternativesAt } from "./alternatives.ts";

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

export function placeOfMost(scores: readonly number[]): number {
  return scores.indexOf(Math.max(...scores));
}

export function atAGlance({ policy }: Model, mind: Mind, prompt: Prompt): Move {
  const moves = alternativesAt(mind, prompt, "glance");
  return sure(moves[moves.length === 1 ? 0 : placeOfMost(policy.scores(dilemmaOf(mind, prompt, moves)))]);
}

/** The same for all of one turn, and another in the next. */
export function turnKey({ round, turn, extraAfter }: Duel): number {
  return (round * 16 + turn) * 2 + Number(extraAfter !== undefined);
}

export interface Horizon {
  /** The `turnKey` of the turn in which the decision fell. */
  from: number;
  /** How many more turns must reach their play phase. */
  turns: number;
}

/** Plays until the horizon, or the end. Gives the number of decisions. */
export function playTo(model: Model, session: Session, horizon: Horizon, beliefs: Beliefs, random: Random): number {
  const { duel } = session;
  let { from: key, turns } = horizon;
  let [steps, actions] = [0, 0];
  for (; !duel.outcome && steps < MOST_STEPS; steps++) {
    const seat = sure(session.waiting[0]);
    const prompt = sure(session.prompt(seat));
    if (prompt.kind === "play" && turnKey(duel) !== key) {
      if (--turns === 0) break;
      key = turnKey(duel);
      actions = 0;
    }
    const hasChoice = prompt.options[0]?.id !== PASS && (prompt.kind !== "play" || ++actions <= MOST_ACTIONS);
    session.answer(
      seat,
      hasChoice ? choiceOf(atAGlance(model, new Reading(duel, seat, beliefs, random), prompt)) : PASSING,
    );
  }
  return steps;
}

/** Each camp's chance, in a game that is over or at a turn's first play prompt. A draw is shared evenly. */
export function campChances({ evaluation }: Model, duel: Duel): number[] {
  if (!duel.outcome) return evaluation.chances(layoutOf(duel));
  const { winners } = duel.outcome;
  const camps = campsOf(duel);
  const count = Math.max(...camps) + 1;
  return Array.from({ length: count }, (_, camp) =>
    winners.length === 0 ? 1 / count : Number(winners.includes(camps.indexOf(camp))),
  );
}

export function chanceAt(model: Model, duel: Duel, seat: number): number {
  return sure(campChances(model, duel)[sure(campsOf(duel)[seat])]);
}
