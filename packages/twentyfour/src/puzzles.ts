import type { Random } from "@taoyuan/game";
import { Refusal } from "@taoyuan/protocol";
import {
  BLANK,
  type EventOf,
  isBlank,
  type Move,
  OPERATORS,
  type Operator,
  type Options,
} from "@taoyuan/protocol/twentyfour";
import { drawHand } from "./dealer.ts";
import { judge, type Ruling, rule } from "./judge.ts";
import { type Solution, solve } from "./solver.ts";

/** One round of a race. `shown` is all that the racers are told of it. */
export interface Puzzle {
  hand: number[];
  solutions: Solution[];
  shown: Pick<EventOf<"round">, "numbers" | "total" | "pattern">;
}

type Filling = (Operator | number)[];

/** A race for the most solutions takes the first hand with this many, or else the best of a few. */
const RICH = { solutions: 4, draws: 12 };
const OPERATOR_ROUNDS = 2 / 3;

function drawPuzzle(random: Random, options: Options): Puzzle {
  const hand = drawHand(random, options);
  return { hand, solutions: solve(hand, options.target), shown: { numbers: hand } };
}

function drawRich(random: Random, options: Options): Puzzle {
  let best = drawPuzzle(random, options);
  for (let draws = 1; draws < RICH.draws && best.solutions.length < RICH.solutions; draws++) {
    const other = drawPuzzle(random, options);
    if (other.solutions.length > best.solutions.length) best = other;
  }
  return { ...best, shown: { ...best.shown, total: best.solutions.length } };
}

/** A solution without its three operators, or without one of its numbers. */
function drawPattern(random: Random, options: Options): Puzzle {
  const { hand, solutions } = drawPuzzle(random, options);
  const solution = random.pick(solutions);
  const pieces: string[] = solution.text.match(/\d+|\D/g) ?? [];
  const numberPlaces = pieces.flatMap((piece, place) => (/\d/.test(piece) ? [place] : []));
  const pattern = random.chance(OPERATOR_ROUNDS)
    ? pieces.map((piece) => (OPERATORS.some((operator) => operator === piece) ? BLANK.operator : piece))
    : pieces.with(random.pick(numberPlaces), BLANK.number);
  return { hand, solutions: [solution], shown: { pattern } };
}

export function dealPuzzle(random: Random, options: Options): Puzzle {
  if (options.mode === "most") return drawRich(random, options);
  return options.mode === "fill" ? drawPattern(random, options) : drawPuzzle(random, options);
}

function fillIn(pattern: string[], filling: Filling): { hand: number[]; text: string } {
  const rest = [...filling];
  const text = pattern.map((piece) => (isBlank(piece) ? rest.shift() : piece)).join("");
  return { hand: (text.match(/\d+/g) ?? []).map(Number), text };
}

/** Every way to fill the blanks, with whether it makes the target. */
export function fillings(pattern: string[], { min, max, target }: Options): { blanks: Filling; right: boolean }[] {
  const numbers = Array.from({ length: max - min + 1 }, (_, step) => min + step);
  let all: Filling[] = [[]];
  for (const blank of pattern.filter(isBlank)) {
    const choices = blank === BLANK.number ? numbers : OPERATORS;
    all = all.flatMap((start) => choices.map((choice) => [...start, choice]));
  }
  return all.map((blanks) => {
    const { hand, text } = fillIn(pattern, blanks);
    return { blanks, right: judge(hand, text, target).verdict === "correct" };
  });
}

function fits(pattern: string[], filling: Filling): boolean {
  const blanks = pattern.filter(isBlank);
  const isOfItsKind = (blank: string, place: number): boolean =>
    (typeof filling[place] === "number") === (blank === BLANK.number);
  return blanks.length === filling.length && blanks.every(isOfItsKind);
}

/** Any filling that makes the target is right, not only the one that was taken out. Refuses a move of the wrong kind. */
export function ruleOn({ hand, shown: { pattern } }: Puzzle, move: Move, target: number): Ruling & { answer: string } {
  if (pattern && move.type === "fill" && fits(pattern, move.blanks)) {
    const filled = fillIn(pattern, move.blanks);
    return { ...rule(filled.hand, filled.text, target), answer: filled.text };
  }
  if (pattern || (move.type !== "answer" && move.type !== "no")) throw new Refusal("illegal_action");
  const answer = move.type === "answer" ? move.text : "no";
  return { ...rule(hand, answer, target), answer };
}
