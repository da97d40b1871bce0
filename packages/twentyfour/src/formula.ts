import type { Expression } from "./expression.ts";

/**
 * What makes two solutions the same. Read each number of the hand as a letter (equal numbers as one letter, and 1 as
 * plain one): solutions are the same if algebra turns one into the other. So order and grouping don't count, nor where
 * a ×1 stands, nor whether a pair cancels by +a−a or by ×a÷a; but 2+2 and 2×2 differ.
 *
 * A formula is a quotient of polynomials, each packed into one integer with a group of bits for every coefficient
 * (Kronecker substitution). The comparison is exact.
 */
export type Formula = { top: bigint; over: bigint };

/** The coefficients of a four-number formula sum to 4 at most, so those of a cross product stay below 2^5. */
const COEFFICIENT_BITS = 8n;

/** Gives the formula of any expression over this hand. */
export function formulasOver(hand: readonly number[]): (expression: Expression) => Formula {
  const letters = new Map<number, bigint>();
  let shift = COEFFICIENT_BITS;
  for (const number of new Set(hand)) {
    if (number === 1) continue;
    letters.set(number, 1n << shift);
    // In a cross product, a letter's power is at most twice the number of its cards.
    shift *= BigInt(2 * hand.filter((each) => each === number).length + 1);
  }

  return function formulaOf(expression: Expression): Formula {
    if (typeof expression === "number") return { top: letters.get(expression) ?? 1n, over: 1n };
    const [a, b] = [formulaOf(expression.left), formulaOf(expression.right)];
    switch (expression.operator) {
      case "+":
        return { top: a.top * b.over + b.top * a.over, over: a.over * b.over };
      case "-":
        return { top: a.top * b.over - b.top * a.over, over: a.over * b.over };
      case "*":
        return { top: a.top * b.top, over: a.over * b.over };
      case "/":
        return { top: a.top * b.over, over: a.over * b.top };
    }
  };
}

export function isSameFormula(a: Formula, b: Formula): boolean {
  return a.top * b.over === b.top * a.over;
}
