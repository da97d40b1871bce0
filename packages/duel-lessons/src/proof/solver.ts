// An exhaustive search of one play phase: the learner chooses, and the rival and chance both do their worst.

import type { Choice, Position, Ruleset, Session } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { playOn } from "@taoyuan/duel-bots";
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { type Bounds, type Option, PASS } from "@taoyuan/protocol/duel";
import { LEARNER } from "../board.ts";

export type Answer = [Seat, Choice];

/** The quickest sure win, against the longest defence. */
export interface Win {
  /** How many cards and skills the learner starts, and how many answers of either side are not a pass. */
  plays: number;
  deeds: number;
  /** That a learner who chooses at random keeps the win in hand to the end. */
  chance: number;
  /** The line as far as the next play prompt, and the position there. */
  answers: Answer[];
  next: Position | null;
}

export interface Effort {
  branches?: number;
  /** Stops at the first win. It then tells only whether there is one. */
  anyWin?: boolean;
}

/** Thrown when a search has used up its branches. */
export class TooDeep extends Error {}

function subsets<T>({ from, min, max }: Bounds<T> = { from: [], min: 0, max: 0 }): T[][] {
  const all: T[][] = [[]];
  for (const item of from) for (const set of all.slice()) if (set.length < max) all.push([...set, item]);
  return all.filter(({ length }) => length >= min);
}

const choicesOf = ({ id, cards, targets }: Option): Choice[] =>
  subsets(cards).flatMap((some) => subsets(targets).map((seats) => ({ option: id, cards: some, targets: seats })));

const keyOf = ({ seats }: Position): string =>
  JSON.stringify(seats.map((seat) => ({ ...seat, hand: seat.hand.toSorted(), equipment: seat.equipment.toSorted() })));

const excess = (one: Win, other: Win): number => one.plays - other.plays || one.deeds - other.deeds;

/** Null unless every branch wins. */
function longest<T>(branches: T[], follow: (branch: T) => Win | null): Win | null {
  let worst: Win | null = null;
  let chance = 1;
  for (const branch of branches) {
    const win = follow(branch);
    if (!win) return null;
    if (!worst || excess(win, worst) > 0) worst = win;
    chance = Math.min(chance, win.chance);
  }
  return worst && { ...worst, chance };
}

function quickest(options: Option[], follow: (choice: Choice) => Win | null, anyWin: boolean): Win | null {
  let best: Win | null = null;
  let chance = 0;
  for (const choices of options.map(choicesOf)) {
    for (const choice of choices) {
      const win = follow(choice);
      if (win && anyWin) return win;
      if (win && (!best || excess(win, best) < 0)) best = win;
      chance += (win?.chance ?? 0) / choices.length / options.length;
    }
  }
  return best && { ...best, chance };
}

/** Solves positions at the learner's play prompt. A line that touches the deck counts as lost. */
export class Solver {
  readonly #rules: Ruleset;
  readonly #known = new Map<string, Win | null>();
  readonly #anyWin: boolean;
  #branchesLeft: number;

  constructor(rules: Ruleset, { branches = Infinity, anyWin = false }: Effort = {}) {
    this.#anyWin = anyWin;
    this.#rules = rules;
    this.#branchesLeft = branches;
  }

  /** `options` are those of its prompt, where they are at hand. */
  solve(position: Position, options?: Option[]): Win | null {
    const key = keyOf(position);
    if (!this.#known.has(key)) {
      // Coming round to the same position gains nothing.
      this.#known.set(key, null);
      this.#known.set(key, this.#search(position, options));
    }
    return this.#known.get(key) ?? null;
  }

  /** Both sides' answers in a won position. Each play is searched afresh, since options are numbered by a hand's order. */
  line(position: Position): Answer[] {
    const { answers, next } = sure(this.#search(position));
    return next ? [...answers, ...this.line(next)] : answers;
  }

  #search(position: Position, known?: Option[]): Win | null {
    const options = known ?? sure(this.#replay(position, [], []).session.prompt(LEARNER)).options;
    const plays = options.filter(({ id }) => id !== PASS);
    return quickest(plays, (choice) => this.#after(position, [[LEARNER, choice]], []), this.#anyWin);
  }

  #after(position: Position, answers: Answer[], picks: number[]): Win | null {
    const { session, open } = this.#replay(position, answers, picks);
    if (open > 0) return longest([...Array(open).keys()], (pick) => this.#after(position, answers, [...picks, pick]));
    const { duel, waiting } = session;
    if (duel.deck.length !== position.deck.length || duel.deck[0] !== position.deck[0]) return null;
    const deeds = answers.filter(([, { option }]) => option !== PASS).length;
    if (duel.outcome)
      return duel.outcome.winners.includes(LEARNER) ? { plays: 1, deeds, chance: 1, answers, next: null } : null;
    if (duel.phase !== "play" || duel.turn !== LEARNER) return null;

    // Where both are asked, the rival is the quicker with a Nullify, and sees the learner's card in a contest.
    const { kind } = sure(session.prompt(sure(waiting[0])));
    if (kind === "play") {
      const next = duel.position();
      const rest = this.solve(next, session.prompt(LEARNER)?.options);
      return rest && { plays: rest.plays + 1, deeds: rest.deeds + deeds, chance: rest.chance, answers, next };
    }
    const seat = sure(kind === "nullify" ? waiting.at(-1) : waiting.includes(LEARNER) ? LEARNER : waiting[0]);
    const { options } = sure(session.prompt(seat));
    const follow = (choice: Choice): Win | null => this.#after(position, [...answers, [seat, choice]], picks);
    return seat === LEARNER ? quickest(options, follow, this.#anyWin) : longest(options.flatMap(choicesOf), follow);
  }

  /** A session can't be copied, so each branch is replayed. `open` counts the cards of the first pick not yet decided. */
  #replay(position: Position, answers: Answer[], picks: number[]): { session: Session; open: number } {
    if (this.#branchesLeft-- <= 0) throw new TooDeep();
    let [made, open] = [0, 0];
    function pick<T>(items: readonly T[]): T {
      if (made === picks.length) open = items.length;
      return sure(items[picks[made++] ?? 0]);
    }
    function sample<T>(items: readonly T[], count: number): T[] {
      const left = [...items];
      return items.slice(0, count).flatMap(() => left.splice(pick([...left.keys()]), 1));
    }
    const session = playOn(this.#rules, position, { pick, sample } as Random);
    for (const [seat, choice] of answers) session.answer(seat, choice);
    return { session, open };
  }
}
