import { calculate, type Fraction, join, type Operator, type Written, whole } from "@taoyuan/protocol/twentyfour";

export type Expression = number | { left: Expression; operator: Operator; right: Expression };

/** From left to right. */
export function numbersOf(expression: Expression): number[] {
  return typeof expression === "number"
    ? [expression]
    : [...numbersOf(expression.left), ...numbersOf(expression.right)];
}

/** Null if it divides by zero anywhere. */
export function evaluate(expression: Expression): Fraction | null {
  if (typeof expression === "number") return whole(expression);
  const [left, right] = [evaluate(expression.left), evaluate(expression.right)];
  return left && right && calculate(left, expression.operator, right);
}

function written(expression: Expression): Written {
  if (typeof expression === "number") return { text: String(expression), operator: null };
  return join(written(expression.left), expression.operator, written(expression.right));
}

export function format(expression: Expression): string {
  return written(expression).text;
}
