import { commandOf, equals, type Fault, formatFraction, type Judgement } from "@taoyuan/protocol/twentyfour";
import { type Expression, evaluate, numbersOf } from "./expression.ts";
import { parse } from "./parser.ts";
import { isSolvable } from "./solver.ts";

/** A right answer has its expression, or null for a right "no". */
export type Ruling = { fault: Fault } | { fault?: undefined; expression: Expression | null };

/** What is left of `numbers` when one is taken away for each of `others`. */
function without(numbers: readonly number[], others: readonly number[]): number[] {
  const left = [...numbers];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left.sort((a, b) => a - b);
}

/** Characters come first, then syntax, then the numbers used, and the value last. */
export function rule(hand: readonly number[], typed: string, target: number): Ruling {
  if (commandOf(typed) === "no")
    return isSolvable(hand, target) ? { fault: { verdict: "solvable" } } : { expression: null };
  const reading = parse(typed);
  if (reading.fault) return reading;

  const used = numbersOf(reading.expression);
  const [missing, extra] = [without(hand, used), without(used, hand)];
  if (missing.length > 0 || extra.length > 0) return { fault: { verdict: "wrong_numbers", missing, extra } };

  const value = evaluate(reading.expression);
  if (!value) return { fault: { verdict: "division_by_zero" } };
  return equals(value, target) ? reading : { fault: { verdict: "wrong_value", value: formatFraction(value) } };
}

export function judge(hand: readonly number[], typed: string, target: number): Judgement {
  return rule(hand, typed, target).fault ?? { verdict: "correct" };
}
