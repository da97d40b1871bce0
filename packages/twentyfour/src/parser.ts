import {
  binding,
  bounds,
  type Fault,
  foldWidth,
  HAND_SIZE,
  OPERATORS,
  type Operator,
  type SyntaxProblem,
} from "@taoyuan/protocol/twentyfour";
import type { Expression } from "./expression.ts";

type Token = number | string;

/** Each sign, and what else people type or paste for it. A Chinese input method gives 、【】「」 for / [ ] { }. */
const SPELLINGS: Record<string, string> = {
  "+": "+➕﹢",
  "-": "-−–—‐➖﹣",
  "*": "*×xX✕✖∗·⋅",
  "/": "/÷∕➗、",
  "(": "(",
  ")": ")",
  "[": "[【〔",
  "]": "]】〕",
  "{": "{「",
  "}": "}」",
  "=": "=",
};
const COURT_CARDS = { a: 1, j: 11, q: 12, k: 13 };
const CLOSERS = new Map<Token | undefined, string>(Object.entries({ "(": ")", "[": "]", "{": "}" }));

const TOKENS = new Map<string, Token>([
  ...Object.entries(SPELLINGS).flatMap(([sign, spellings]) => [...spellings].map((each) => [each, sign] as const)),
  ...Object.entries(COURT_CARDS).flatMap(([letter, number]) => [
    [letter, number] as const,
    [letter.toUpperCase(), number] as const,
  ]),
]);

/** A run of digits, or one character that is no space, zero-width space or emoji selector. */
const PIECES = /\d+|(?!\u200b|\ufe0f)\S/gu;

class Unreadable extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.verdict);
    this.fault = fault;
  }
}

const syntaxError = (problem: SyntaxProblem): Unreadable => new Unreadable({ verdict: "invalid_syntax", problem });

function tokenize(typed: string): Token[] {
  return (foldWidth(typed).match(PIECES) ?? []).map((piece) => {
    const token = /^\d/.test(piece) ? Number(piece) : TOKENS.get(piece);
    if (token === undefined) throw new Unreadable({ verdict: "invalid_character", character: piece });
    return token;
  });
}

/** Drops a closing "=" or "=24", or an opening "24=". */
function withoutResult(tokens: Token[]): Token[] {
  const sign = tokens.indexOf("=");
  if (sign < 0) return tokens;
  const [before, after] = [tokens.slice(0, sign), tokens.slice(sign + 1)];
  const isResult = (side: Token[]): boolean => side.length <= 1 && side.every((token) => typeof token === "number");
  if (isResult(after)) return before;
  if (isResult(before) && !after.includes("=")) return after;
  throw syntaxError("equals");
}

/** Precedence climbing. The limit on an answer's length bounds its depth. */
function read(tokens: Token[]): Expression {
  let place = 0;

  function operand(): Expression {
    const previous = tokens[place - 1];
    const token = tokens[place++];
    if (typeof token === "number") return token;
    const closer = CLOSERS.get(token);
    if (!closer) throw syntaxError(token === "-" && previous !== "-" ? "negative" : "no_number");
    const inner = chain(binding("+"));
    if (tokens[place++] !== closer) throw syntaxError("bracket");
    return inner;
  }

  /** The operator that comes next. Beside a bracket, a multiplication may be left unwritten. */
  function upcoming(): Operator | undefined {
    const token = tokens[place];
    if (typeof token === "number" && typeof tokens[place - 1] === "number") throw syntaxError("no_operator");
    return typeof token === "number" || CLOSERS.has(token) ? "*" : OPERATORS.find((operator) => operator === token);
  }

  function chain(weakest: number): Expression {
    let left = operand();
    for (let operator = upcoming(); operator && binding(operator) >= weakest; operator = upcoming()) {
      if (tokens[place] === operator) place++;
      left = { left, operator, right: chain(binding(operator) + 1) };
    }
    return left;
  }

  if (tokens.length === 0) throw syntaxError("empty");
  const expression = chain(binding("+"));
  if (place < tokens.length) throw syntaxError("bracket");
  return expression;
}

export type Reading = { expression: Expression; fault?: undefined } | { fault: Fault };

/** Reads an expression as people type it. */
export function parse(typed: string): Reading {
  try {
    if (typed.length > bounds.answerLength) throw syntaxError("too_long");
    return { expression: read(withoutResult(tokenize(typed))) };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.fault };
    throw error;
  }
}

/** Reads four numbers with spaces or commas between them. Null for anything else. */
export function readHand(typed: string): number[] | null {
  const words = foldWidth(typed)
    .trim()
    .split(/[\s,]+/);
  const hand = words.map((word) => (/^\d+$/.test(word) ? Number(word) : TOKENS.get(word)));
  const isCard = (token: Token | undefined): token is number =>
    typeof token === "number" && token >= bounds.number.min && token <= bounds.number.max;
  return hand.length === HAND_SIZE && hand.every(isCard) ? hand : null;
}
