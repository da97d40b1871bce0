export const OPERATORS = ["+", "-", "*", "/"] as const;
export type Operator = (typeof OPERATORS)[number];

/**
 * An exact value, not reduced, with `over` above zero. Four numbers below 100 keep both parts far below 2^53, so no
 * step ever rounds.
 */
export type Fraction = { readonly top: number; readonly over: number };

export function whole(top: number): Fraction {
  return { top, over: 1 };
}

/** Null for a division by zero. */
export function calculate(a: Fraction, operator: Operator, b: Fraction): Fraction | null {
  switch (operator) {
    case "+":
      return { top: a.top * b.over + b.top * a.over, over: a.over * b.over };
    case "-":
      return { top: a.top * b.over - b.top * a.over, over: a.over * b.over };
    case "*":
      return { top: a.top * b.top, over: a.over * b.over };
    case "/":
      return b.top === 0 ? null : { top: a.top * b.over * Math.sign(b.top), over: a.over * Math.abs(b.top) };
  }
}

export function equals({ top, over }: Fraction, integer: number): boolean {
  return top === integer * over;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** In lowest terms, as "24" or "-49/2". */
export function formatFraction({ top, over }: Fraction): string {
  const common = gcd(Math.abs(top), over);
  return over === common ? `${top / common}` : `${top / common}/${over / common}`;
}

/** An operator binds its operands more tightly the higher this is. A lone number, with none, binds tightest. */
export function binding(operator: Operator | null): number {
  if (operator === null) return 3;
  return operator === "+" || operator === "-" ? 1 : 2;
}

/** An expression in ASCII, and the operator that is applied last in it. */
export type Written = { text: string; operator: Operator | null };

/** Writes two expressions as one, with only the brackets that precedence calls for. */
export function join(left: Written, operator: Operator, right: Written): Written {
  const own = binding(operator);
  const inverts = operator === "-" || operator === "/";
  const first = binding(left.operator) < own ? `(${left.text})` : left.text;
  const second = binding(right.operator) < own + (inverts ? 1 : 0) ? `(${right.text})` : right.text;
  return { text: first + operator + second, operator };
}
