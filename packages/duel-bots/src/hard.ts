// The search: each answer worth a thought is played out in the same guessed games, and the weakest drop out as it goes.

import type { Choice, Position } from "@taoyuan/duel";
import { type Mind, sure } from "@taoyuan/duel/pack";
import { type Budget, Random } from "@taoyuan/game";
import { PASS, type Prompt } from "@taoyuan/protocol/duel";
import { candidatesAt } from "./candidates.ts";
import type { Memory } from "./memory.ts";
import { playOut } from "./playout.ts";
import { guesser } from "./sampling.ts";
import { snapshotOf } from "./search.ts";

/** With no budget, the search stops after this many decisions in playouts. */
const FIXED_WORK = 4500;
/** More guesses than this would change nothing, however much time is left. */
const MOST_GUESSES = 2000;
const FIRST_CULL = 8;
/** In standard errors: how far behind the leader drops an answer, and how far ahead of the rules of thumb beats them. */
const HOPELESS = 2;
const CONVINCING = 0.7;

interface Contender {
  choice: Choice;
  /** The same stream for every contender, so that they differ by their choice alone. */
  luck: Random;
  /** Its chance of winning in each guessed game so far. */
  chances: number[];
}

/** The prompts at which no effect is half done, so that a game can be played on from what the seat sees. */
export function isSearched({ kind }: Prompt): boolean {
  return kind === "play" || kind === "discard";
}

export function hardChoice(memory: Memory, mind: Mind, prompt: Prompt, budget?: Budget): Choice {
  const { random } = mind;
  const seed = random.below(2 ** 32);
  let field = candidatesAt(mind, prompt).map(
    (choice): Contender => ({ choice, luck: Random.fromText(seed), chances: [] }),
  );
  const usual = sure(field[0]);
  const guess = guesser(memory, random);
  let work = 0;
  const isOver = (): boolean => (budget ? budget.spent() : work >= FIXED_WORK);

  for (let guesses = 1; field.length > 1 && guesses <= MOST_GUESSES && !isOver(); guesses++) {
    const position = snapshotOf(memory.rules, memory.view, guess());
    for (const { choice, luck, chances } of field) {
      const [start, first] =
        prompt.kind === "play" ? [position, choice] : [discarded(position, choice), { option: PASS }];
      const { chance, steps } = playOut(memory.rules, start, first, luck.fork());
      chances.push(chance);
      work += steps;
    }
    if (guesses >= FIRST_CULL && guesses % 4 === 0) field = cull(field, usual);
  }
  const best = leaderOf(field);
  return !field.includes(usual) || lead(best, usual) > CONVINCING ? best.choice : usual.choice;
}

function cull(field: Contender[], usual: Contender): Contender[] {
  const leader = leaderOf(field);
  const same = (one: Contender, other: Contender): boolean =>
    one.chances.every((chance, at) => Math.abs(chance - sure(other.chances[at])) < 1e-9);
  return field.filter(
    (one, place) =>
      lead(leader, one) < (one === usual ? HOPELESS + 0.5 : HOPELESS) &&
      !field.slice(0, place).some((other) => same(one, other)),
  );
}

function leaderOf(field: Contender[]): Contender {
  const total = ({ chances }: Contender): number => chances.reduce((sum, chance) => sum + chance, 0);
  return field.reduce((best, other) => (total(other) > total(best) ? other : best));
}

/** By how many standard errors one answer has done better than another, guess for guess. */
function lead(one: Contender, other: Contender): number {
  const gaps = one.chances.map((chance, at) => chance - sure(other.chances[at]));
  if (gaps.length < 3) return 0;
  const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  const variance = gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0) / (gaps.length - 1);
  return mean / Math.sqrt(variance / gaps.length + 1e-7);
}

/** Once the cards are gone, ending the play phase leads to just where the discard would. */
function discarded(position: Position, { cards = [] }: Choice): Position {
  const { seats, turn, discard } = position;
  const seat = sure(seats[turn]);
  const hand = seat.hand.filter((card) => !cards.includes(card));
  const gone = seat.hand.filter((card) => cards.includes(card));
  return { ...position, seats: seats.with(turn, { ...seat, hand }), discard: [...discard, ...gone] };
}
