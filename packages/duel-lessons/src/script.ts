// How a lesson follows its match. All of it is worked out from the events, so a reload loses nothing.

import type { Text } from "@taoyuan/protocol";
import type { Action, CardInfo, Event, Pickable, Prompt } from "@taoyuan/protocol/duel";
import { type Board, isWritten, LEARNER } from "./board.ts";

/** One card, or "hand" for one of the rival's, and the skill that converts it. */
type Move = "end_turn" | { card: string; skill?: string };

/** One prompt to the learner, and its only allowed answer. */
export interface Step {
  say: Text;
  move: Move;
  /** Said from the answer until the next step. */
  meanwhile?: Text;
}

export interface Lesson {
  id: string;
  title: Text;
  board: Board;
  /** Read before the first step. */
  intro?: Text;
  /** The last one wins the match. */
  steps: Step[];
  moral: Text;
}

/** The place in `steps` of the learner's latest prompt. */
export function stepNumber(events: Event[]): number {
  return events.filter((event) => event.type === "asked" && event.seats.includes(LEARNER)).length - 1;
}

export interface Guidance {
  /** With nothing left in it but the move. */
  prompt: Prompt;
  action: Action;
}

/** Null if the prompt doesn't allow the move, as when the match was played on from another screen. */
export function guide(prompt: Prompt, move: Move, cards: CardInfo[]): Guidance | null {
  if (move === "end_turn") {
    const options = prompt.kind === "play" ? prompt.options.slice(-1) : [];
    return options[0] ? { prompt: { ...prompt, options }, action: { prompt: prompt.id, option: options[0].id } } : null;
  }
  const fits = (card: Pickable): boolean => {
    const info = cards.find(({ id }) => id === card);
    return info ? isWritten(info, move.card) : card === move.card;
  };
  for (const option of prompt.options) {
    const from = option.cards?.from.filter(fits) ?? [];
    if (from.length === 0 || option.skill !== move.skill) continue;
    return {
      prompt: { ...prompt, options: [{ ...option, cards: { from, min: 1, max: 1 } }] },
      action: { prompt: prompt.id, option: option.id, cards: from.slice(0, 1), targets: option.targets?.from },
    };
  }
  return null;
}
