import type { Input, Match, Random, Standing } from "@taoyuan/game";
import { Refusal, type Result, type Seat } from "@taoyuan/protocol";
import {
  type Action,
  type EndReason,
  type Miss,
  type Options,
  type Prompt,
  type RaceMode,
  tries,
} from "@taoyuan/protocol/twentyfour";
import { Asking } from "./asking.ts";
import { type Expression, format } from "./expression.ts";
import { formulasOver, isSameFormula } from "./formula.ts";
import { dealPuzzle, type Puzzle, ruleOn } from "./puzzles.ts";
import type { Telling, TwentyfourTypes } from "./types.ts";

const COUNTDOWN_MS = 3000;
/** Long enough to read the solutions, and for an answer that was on its way not to land in the next round. */
const BREAK_MS: Record<RaceMode, number> = { first: 4000, most: 8000, fill: 4000 };

interface Racer {
  seat: Seat;
  isBot: boolean;
  asking: Asking;
  score: number;
  left: boolean;
  /** In this round. Null is a right "no". */
  found: (Expression | null)[];
  misses: number;
}

const written = (answer: Expression | null): string => (answer === null ? "" : format(answer));

/** Rounds on the same hands for everyone. Each right answer is a point; but for `most`, the first one ends the round. */
export class Race implements Match<TwentyfourTypes> {
  readonly #random: Random;
  readonly #options: Options;
  readonly #mode: RaceMode;
  #racers: Racer[] = [];
  #round = 0;
  /** Null during a break. */
  #puzzle: Puzzle | null = null;
  #wakeAt: number | null = null;
  #result: Result | null = null;

  constructor(random: Random, options: Options, mode: RaceMode) {
    this.#random = random;
    this.#options = options;
    this.#mode = mode;
  }

  apply(input: Input<TwentyfourTypes>): Telling {
    if (this.#result) throw new Refusal("stale_prompt");
    switch (input.type) {
      case "start":
        this.#racers = input.bots.map((bot, seat) => {
          return { seat, isBot: bot !== null, asking: new Asking(), score: 0, left: false, found: [], misses: 0 };
        });
        return [
          { event: { type: "started", options: this.#options, seats: input.bots.length } },
          ...this.#pause(input.at + COUNTDOWN_MS),
        ];
      case "act":
        return this.#act(this.#racer(input.seat), input.action, input.at);
      case "timeout":
        return this.#puzzle ? this.#finishRound(input.at) : this.#openRound(input.at);
      case "resign":
        return this.#leave(this.#racer(input.seat), input.reason, input.at);
      default:
        throw new Refusal("forbidden");
    }
  }

  prompt(seat: Seat): Prompt | null {
    return this.#racers[seat]?.asking.prompt ?? null;
  }

  wakeAt(): number | null {
    return this.#wakeAt;
  }

  result(): Result | null {
    return this.#result;
  }

  standing(seat: Seat): Standing {
    const { left, score } = this.#racer(seat);
    return { played: !left && score > 0 && this.#result?.reason === "finished" };
  }

  #racer(seat: Seat): Racer {
    const racer = this.#racers[seat];
    if (!racer) throw new Refusal("forbidden");
    return racer;
  }

  #pause(until: number): Telling {
    this.#wakeAt = until;
    return [{ event: { type: "break", until } }];
  }

  #openRound(at: number): Telling {
    const deadline = at + this.#options.seconds * 1000;
    this.#puzzle = dealPuzzle(this.#random, this.#options);
    this.#wakeAt = deadline;
    for (const racer of this.#racers) {
      racer.found = [];
      racer.misses = 0;
      if (!racer.left) racer.asking.open(deadline);
    }
    return [{ event: { type: "round", round: ++this.#round, deadline, ...this.#puzzle.shown } }];
  }

  #act(racer: Racer, action: Action, at: number): Telling {
    racer.asking.check(action.n, at);
    const puzzle = this.#puzzle;
    if (!puzzle) throw new Refusal("stale_prompt");
    const ruling = action.type === "pass" ? null : ruleOn(puzzle, action, this.#options.target);
    racer.asking.accept(action.n);
    if (!ruling) return this.#sitOut(racer, at);
    if (ruling.fault) return this.#miss(racer, ruling.answer, ruling.fault, at);

    const { seat, found } = racer;
    const same = this.#earlierLike(ruling.expression, racer, puzzle);
    if (same) return this.#miss(racer, ruling.answer, { verdict: "repeated", same }, at);
    found.push(ruling.expression);
    racer.score++;
    const point: Telling[number] = {
      event: { type: "found", seat, answer: written(ruling.expression) },
      seenBy: [seat],
      otherwise: { type: "found", seat },
    };
    if (this.#mode !== "most") return [point, ...this.#finishRound(at)];
    return found.length === puzzle.solutions.length ? [point, ...this.#sitOut(racer, at)] : [point];
  }

  #earlierLike(answer: Expression | null, { found }: Racer, { hand }: Puzzle): string | null {
    if (answer === null) return null;
    const formulaOf = formulasOver(hand);
    const earlier = found.find((each) => each !== null && isSameFormula(formulaOf(each), formulaOf(answer)));
    return earlier ? format(earlier) : null;
  }

  /** A wrong "no" ends the racer's round, or it would be worth a try on every hand. */
  #miss(racer: Racer, answer: string, miss: Miss, at: number): Telling {
    const { seat } = racer;
    const missed: Telling[number] = { event: { type: "missed", seat, answer, miss }, seenBy: [seat] };
    const isOut = ++racer.misses === tries[this.#mode] || (miss.verdict === "solvable" && !this.#options.solvable);
    return isOut ? [missed, ...this.#sitOut(racer, at)] : [missed];
  }

  #sitOut({ seat, asking }: Racer, at: number): Telling {
    asking.close();
    return [{ event: { type: "out", seat } }, ...this.#finishRoundIfIdle(at)];
  }

  #finishRoundIfIdle(at: number): Telling {
    return this.#puzzle && this.#racers.every(({ asking }) => !asking.prompt) ? this.#finishRound(at) : [];
  }

  #finishRound(at: number): Telling {
    const isLast = this.#round === this.#options.rounds;
    return [...this.#reveal(), ...(isLast ? this.#end("finished", at) : this.#pause(at + BREAK_MS[this.#mode]))];
  }

  #reveal(): Telling {
    if (!this.#puzzle) return [];
    const puzzle = this.#puzzle;
    this.#puzzle = null;
    for (const { asking } of this.#racers) asking.close();
    const found = this.#racers.map((racer) => racer.found.map(written));
    const finders = puzzle.solutions.map(({ expression }) =>
      this.#racers.filter((racer) => this.#earlierLike(expression, racer, puzzle)).map(({ seat }) => seat),
    );
    return [{ event: { type: "round_ended", found, solutions: puzzle.solutions.map(({ text }) => text), finders } }];
  }

  #leave(racer: Racer, reason: EndReason, at: number): Telling {
    if (racer.left) throw new Refusal("stale_prompt");
    racer.left = true;
    racer.asking.close();
    const staying = this.#racers.filter(({ left }) => !left);
    const goesOn = staying.length > 1 && staying.some(({ isBot }) => !isBot);
    const after = goesOn ? this.#finishRoundIfIdle(at) : [...this.#reveal(), ...this.#end(reason, at)];
    return [{ event: { type: "left", seat: racer.seat } }, ...after];
  }

  /** The highest scores among those who stayed share the win. If that is everyone, it is a draw. */
  #end(reason: EndReason, at: number): Telling {
    const staying = this.#racers.filter(({ left }) => !left);
    const best = Math.max(...staying.map(({ score }) => score));
    const leaders = staying.filter(({ score }) => score === best).map(({ seat }) => seat);
    const winners = leaders.length === this.#racers.length ? [] : leaders;
    this.#result = { winners, reason, scores: this.#racers.map(({ score }) => score) };
    this.#wakeAt = null;
    return [{ event: { type: "ended", reason, at } }];
  }
}
