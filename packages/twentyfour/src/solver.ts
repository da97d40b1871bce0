import {
  binding,
  calculate,
  equals,
  type Fraction,
  OPERATORS,
  type Operator,
  whole,
} from "@taoyuan/protocol/twentyfour";
import { type Expression, format } from "./expression.ts";
import { type Formula, formulasOver, isSameFormula } from "./formula.ts";

export interface Solution {
  expression: Expression;
  /** ASCII, with no needless brackets. */
  text: string;
  /** Whether some step is not a whole number. */
  fractional: boolean;
}

/** An expression over some of the hand. */
interface Term {
  expression: Expression;
  operator: Operator | null;
  value: Fraction;
  /** The cards of the last operand, as bits. */
  lastCards: number;
  fractional: boolean;
  /** How much harder than need be it is to read. */
  awkwardness: number;
}

const AWKWARD = { fraction: 1000, negative: 100, division: 0.1 };

/**
 * Sums are written a+b−c−d and products a×b÷c÷d, each run of like operators in the order of the cards. Every other
 * arrangement is one of these rearranged, so leaving them out loses no solution.
 */
function mayLead(left: Term, leftCards: number, operator: Operator, rightCards: number): boolean {
  if (left.operator === operator) return left.lastCards < rightCards;
  if (operator === "-" || operator === "/") return true;
  return binding(left.operator) !== binding(operator) && leftCards < rightCards;
}

function mayFollow(operator: Operator, right: Term): boolean {
  return binding(right.operator) !== binding(operator);
}

function toTerm(left: Term, operator: Operator, right: Term, lastCards: number, value: Fraction): Term {
  const fractional = value.top % value.over !== 0;
  const awkwardness =
    (fractional ? AWKWARD.fraction : 0) +
    (value.top < 0 ? AWKWARD.negative : 0) +
    (operator === "/" ? AWKWARD.division : 0);
  return {
    expression: { left: left.expression, operator, right: right.expression },
    operator,
    value,
    lastCards,
    fractional: fractional || left.fractional || right.fractional,
    awkwardness: awkwardness + left.awkwardness + right.awkwardness,
  };
}

/** Builds the terms of every subset of the hand from those of smaller ones, and stops after `most` that hit the target. */
function search(hand: readonly number[], target: number, most: number): Term[] {
  const all = 2 ** hand.length - 1;
  const bySubset: Term[][] = Array.from({ length: all + 1 }, () => []);
  for (const [place, number] of hand.entries()) {
    const lastCards = 2 ** place;
    const value = whole(number);
    bySubset[lastCards]?.push({
      expression: number,
      operator: null,
      value,
      lastCards,
      fractional: false,
      awkwardness: 0,
    });
  }

  for (const [cards, terms] of bySubset.entries()) {
    for (let rightCards = (cards - 1) & cards; rightCards > 0; rightCards = (rightCards - 1) & cards) {
      const leftCards = cards ^ rightCards;
      for (const operator of OPERATORS) {
        for (const left of bySubset[leftCards] ?? []) {
          if (!mayLead(left, leftCards, operator, rightCards)) continue;
          for (const right of bySubset[rightCards] ?? []) {
            const value = mayFollow(operator, right) && calculate(left.value, operator, right.value);
            if (!value || (cards === all && !equals(value, target))) continue;
            terms.push(toTerm(left, operator, right, rightCards, value));
            if (cards === all && terms.length === most) return terms;
          }
        }
      }
    }
  }
  return bySubset[all] ?? [];
}

export function isSolvable(hand: readonly number[], target: number): boolean {
  return search(hand, target, 1).length > 0;
}

/** Each distinct solution once, in its plainest form, and the plainest first. The order of the hand doesn't matter. */
export function solve(hand: readonly number[], target: number): Solution[] {
  const highestFirst = hand.toSorted((a, b) => b - a);
  const formulaOf = formulasOver(highestFirst);
  const candidates = search(highestFirst, target, Number.POSITIVE_INFINITY)
    .map((term) => ({ term, text: format(term.expression) }))
    .sort((a, b) => a.term.awkwardness + a.text.length - (b.term.awkwardness + b.text.length));

  const seen: Formula[] = [];
  return candidates.flatMap(({ term: { expression, fractional }, text }) => {
    const formula = formulaOf(expression);
    if (seen.some((other) => isSameFormula(formula, other))) return [];
    seen.push(formula);
    return { expression, text, fractional };
  });
}

export function solutionTexts(hand: readonly number[], target: number): string[] {
  return solve(hand, target).map(({ text }) => text);
}
