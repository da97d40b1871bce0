// Which of a prompt's many answers are worth playing out.

import type { Choice } from "@taoyuan/duel";
import { type Mind, sure } from "@taoyuan/duel/pack";
import type { CardId, Pickable, Prompt } from "@taoyuan/protocol/duel";
import { bestOf, choiceOf, type Move, movesAt, PASSING } from "./normal.ts";

const MOST_CANDIDATES = 8;
/** The rules of thumb are trusted when they find a move this much worse than passing. */
const ABSURD = -2.5;

/** The answer by rules of thumb, and then its likeliest rivals. */
export function candidatesAt(mind: Mind, prompt: Prompt): Choice[] {
  const moves = movesAt(mind, prompt);
  const likely = moves.filter(({ value }) => prompt.kind !== "play" || value > ABSURD);
  likely.sort((one, other) => other.value - one.value);
  const choices = [
    bestOf(mind, prompt, moves),
    ...(prompt.kind === "play" ? [PASSING] : []),
    ...likely.map(choiceOf),
    ...likely.flatMap((move) => otherTargets(mind, move)),
    ...likely.flatMap((move) => otherCards(mind, move)),
  ];
  const distinct = new Map<string, Choice>();
  for (const choice of choices) {
    const { option, cards = [], targets = [] } = choice;
    const key = [option, ...cards.map((card) => nameOf(mind, card)).sort(), ...targets].join();
    if (!distinct.has(key)) distinct.set(key, choice);
  }
  return [...distinct.values()].slice(0, MOST_CANDIDATES);
}

function nameOf({ duel }: Mind, card: Pickable): string {
  return card === "hand" ? card : duel.card(card).name;
}

/** The same move at each other player who is on the same side as its target. */
function otherTargets(mind: Mind, move: Move): Choice[] {
  const [target] = move.targets ?? [];
  if (target === undefined) return [];
  const isFoe = (seat: number): boolean => mind.side(mind.at(seat)) < 0;
  const others = sure(move.option.targets).from.filter((seat) => seat !== target && isFoe(seat) === isFoe(target));
  return others.map((seat) => ({ ...choiceOf(move), targets: [seat] }));
}

/** The same move with one of its cards exchanged, or with one more or one fewer. */
function otherCards(mind: Mind, move: Move): Choice[] {
  const { cards: bounds } = move.option;
  if (!bounds) return [];
  const paid = mind.byWorth(move.cards ?? []);
  const kept = mind.byWorth(bounds.from).filter((card) => !paid.includes(card));
  const sets: CardId[][] = [
    [...paid, ...kept.slice(0, 1)],
    paid.slice(0, -1),
    ...kept.slice(0, 3).flatMap((card) => paid.slice(-2).map((swapped) => paid.with(paid.indexOf(swapped), card))),
  ];
  return sets
    .filter(({ length }) => length >= bounds.min && length <= bounds.max)
    .map((cards) => ({ ...choiceOf(move), cards }));
}
