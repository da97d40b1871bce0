import type { Bot, Decision, Random } from "@taoyuan/game";
import type { BotLevel, Seat } from "@taoyuan/protocol";
import { type Event, emptyView, type Move, type Prompt, reduce, type View } from "@taoyuan/protocol/twentyfour";
import { fillings } from "./puzzles.ts";
import { solve } from "./solver.ts";
import type { TwentyfourTypes } from "./types.ts";

/** `seconds` is what a plain hand takes on average, and `sees` the chance of finding an answer at all. */
const SKILLS: Record<BotLevel, { seconds: number; sees: number }> = {
  random: { seconds: 40, sees: 0.3 },
  easy: { seconds: 30, sees: 0.65 },
  normal: { seconds: 17, sees: 0.85 },
  hard: { seconds: 8, sees: 0.97 },
  master: { seconds: 5, sees: 0.99 },
};

/** How many times as long as a plain hand each kind of answer takes. */
const EFFORT = { several: 0.8, only: 1.2, fraction: 2.5, no: 2, operators: 0.9, number: 0.6 };

type Idea = { move: Move; effort: number };

/** Works from the seat's view as a person would, and takes about as long. */
export class RaceBot implements Bot<TwentyfourTypes> {
  readonly #level: BotLevel;
  readonly #random: Random;
  #view: View;
  /** The time that it has taken in this round. */
  #spentMs = 0;

  constructor(level: BotLevel, seat: Seat, random: Random) {
    this.#level = level;
    this.#random = random;
    this.#view = emptyView(seat);
  }

  see(event: Event): void {
    this.#view = reduce(this.#view, event);
    if (event.type === "round") this.#spentMs = 0;
  }

  decide({ n }: Prompt): Decision<TwentyfourTypes> | null {
    const { seconds, sees } = SKILLS[this.#level];
    const idea = this.#random.chance(sees) ? this.#think() : null;
    const pauseMs = Math.round(seconds * (idea?.effort ?? 1) * this.#random.between(500, 1500));
    const msLeft = this.#view.options.seconds * 1000 - this.#spentMs;
    this.#spentMs += pauseMs;
    // A bot with no answer in time says so, so that people who are done need not wait out the clock.
    if (!idea || pauseMs >= msLeft) return { action: { n, type: "pass" }, pauseMs: Math.min(pauseMs, msLeft / 2) };
    return { action: { n, ...idea.move }, pauseMs };
  }

  #think(): Idea | null {
    const { options, race } = this.#view;
    const { pattern, numbers = [] } = race.round ?? {};
    if (pattern) {
      const { blanks } = this.#random.pick(fillings(pattern, options).filter(({ right }) => right));
      return { move: { type: "fill", blanks }, effort: blanks.length > 1 ? EFFORT.operators : EFFORT.number };
    }
    const solutions = solve(numbers, options.target);
    if (solutions.length === 0) return { move: { type: "no" }, effort: EFFORT.no };
    const [next, ...others] = solutions.slice(race.own.length);
    if (!next) return null;
    const plain = others.length > 0 ? EFFORT.several : EFFORT.only;
    return { move: { type: "answer", text: next.text }, effort: next.fractional ? EFFORT.fraction : plain };
  }
}
