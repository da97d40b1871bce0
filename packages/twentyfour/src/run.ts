import type { Input, Match, Random, Standing } from "@taoyuan/game";
import { Refusal, type Result, type Text } from "@taoyuan/protocol";
import {
  type Action,
  aids,
  dailyBoard,
  type EndReason,
  type Event,
  type EventOf,
  explain,
  fameBoard,
  KEPT_MISSES,
  type Prompt,
  points,
} from "@taoyuan/protocol/twentyfour";
import { Asking } from "./asking.ts";
import { Board } from "./board.ts";
import { format } from "./expression.ts";
import { rule } from "./judge.ts";
import { firstLevel, type Level, nextLevel } from "./levels.ts";
import { solutionTexts, solve } from "./solver.ts";
import type { Config, Telling, TwentyfourTypes } from "./types.ts";

/** Added to the next hand's clock after a hint. */
const READING_MS = 10_000;
const HANDS_FOR_REWARD = 3;
/** In a daily puzzle's standings a point outweighs any time: its clocks add up to less than this. */
const POINT_MS = 10_000_000;

const refusals = {
  noHints: { zh: "提示已经用完了", en: "You have no hints left" },
  hintInDaily: { zh: "每日一题没有提示", en: "There are no hints in the daily puzzle" },
  noPasses: { zh: "换牌次数已经用完了", en: "You have no passes left" },
  lastFour: { zh: "只剩这四个数了，没有牌可换", en: "These are the last four numbers, so there is nothing to draw" },
  notARace: { zh: "这里没有要填的空", en: "There are no blanks to fill" },
} satisfies Record<string, Text>;

/** One player's run over boards of face-down numbers: level after level, or the one board of a daily puzzle. */
export class Run implements Match<TwentyfourTypes> {
  readonly #random: Random;
  readonly #config: Config;
  readonly #asking = new Asking();
  readonly #tally = { score: 0, hints: aids.atFirst, passes: aids.atFirst };
  #level: Level;
  #board: Board;
  #solved = 0;
  /** The wrong answers to the open hand, and whether a “no” was among them. */
  #misses = { count: 0, saidNo: false };
  #nextMilestone = aids.milestone;
  #ended: EventOf<"ended"> | null = null;

  constructor(random: Random, config: Config) {
    this.#random = random;
    this.#config = config;
    if (config.hintless) this.#tally.hints = 0;
    this.#level = firstLevel(config.options);
    this.#board = this.#newBoard();
  }

  apply(input: Input<TwentyfourTypes>): Telling {
    if (this.#ended) throw new Refusal("stale_prompt");
    return this.#eventsOf(input).map((event) => {
      if (event.type !== "ended" || !this.#config.day) return { event };
      if (input.overdue) event.overdue = true;
      const { solutions, ...otherwise } = event;
      return solutions && !input.overdue ? { event, seenBy: [], otherwise } : { event };
    });
  }

  vet(input: Input<TwentyfourTypes>): void {
    if (input.type !== "act") return;
    const { action } = input;
    this.#asking.check(action.n, input.at);
    if (action.type === "hint" && this.#config.day) throw new Refusal("illegal_action", refusals.hintInDaily);
    if (this.#misses.count < KEPT_MISSES || (action.type !== "answer" && action.type !== "no")) return;
    const { target } = this.#config.options;
    const { fault } = rule(this.#board.faceUp.numbers, action.type === "no" ? "no" : action.text, target);
    // A first wrong “no” still has its price.
    if (fault && (fault.verdict !== "solvable" || this.#misses.saidNo))
      throw new Refusal("limit_reached", explain(fault, target));
  }

  prompt(): Prompt | null {
    return this.#asking.prompt;
  }

  wakeAt(): number | null {
    return this.#asking.prompt?.deadline ?? null;
  }

  /** A run has no loser. It is won once a board is cleared. */
  result(): Result | null {
    if (!this.#ended) return null;
    const { reason } = this.#ended;
    return { winners: reason === "finished" || this.#level.level > 1 ? [0] : [], reason, scores: [this.#tally.score] };
  }

  standing(): Standing {
    const { options, day } = this.#config;
    const { score } = this.#tally;
    const ms = this.#ended?.at ?? 0;
    const played = this.#solved >= HANDS_FOR_REWARD;
    const detail = { points: score, level: this.#level.level, solved: this.#solved, ms };
    if (this.#ended?.overdue) return { played };
    if (day) return { played, record: { board: dailyBoard(day), score: score * POINT_MS - ms, detail } };
    return score > 0 ? { played, record: { board: fameBoard(options), score, detail } } : { played };
  }

  #eventsOf(input: Input<TwentyfourTypes>): Event[] {
    switch (input.type) {
      case "start":
        return [
          { type: "started", options: this.#config.options, day: this.#config.day, seats: 1 },
          { type: "tally", ...this.#tally },
          { type: "board", ...this.#level },
          this.#deal(input.at),
        ];
      case "act":
        return this.#act(input.action, input.at);
      case "timeout":
        return [this.#end("timeout", input.at)];
      case "resign":
        return [this.#end(input.reason, input.at)];
      default:
        throw new Refusal("forbidden");
    }
  }

  #act(action: Action, at: number): Event[] {
    this.#asking.check(action.n, at);
    const obstacle = this.#obstacleTo(action);
    if (obstacle) throw new Refusal("illegal_action", obstacle);
    this.#asking.accept(action.n);

    if (action.type === "pass") {
      this.#tally.passes--;
      return this.#settle({ how: "pass", points: points.pass }, at);
    }
    if (action.type === "hint") {
      this.#tally.hints--;
      return this.#settle({ how: "hint", points: points.hint, solutions: this.#solutions() }, at);
    }
    return this.#answer(action.type === "answer" ? action.text : "no", at);
  }

  #obstacleTo({ type }: Action): Text | null {
    if (type === "fill") return refusals.notARace;
    if (type === "hint" && this.#tally.hints === 0) return refusals.noHints;
    if (type === "pass" && this.#tally.passes === 0) return refusals.noPasses;
    return type === "pass" && this.#board.handsLeft === 1 ? refusals.lastFour : null;
  }

  #answer(answer: string, at: number): Event[] {
    const { numbers } = this.#board.faceUp;
    const { target } = this.#config.options;
    const ruling = rule(numbers, answer, target);
    if (ruling.fault) {
      this.#misses.count++;
      this.#misses.saidNo ||= ruling.fault.verdict === "solvable";
      const missed: Event = { type: "missed", seat: 0, answer, miss: ruling.fault };
      return ruling.fault.verdict === "solvable" ? [missed, ...this.#earn(points.wrongNo)] : [missed];
    }
    this.#solved++;
    if (ruling.expression === null) return this.#settle({ how: "no", points: points.no }, at);
    const bonus = solve(numbers, target).every(({ fractional }) => fractional) ? points.fraction : 0;
    return this.#settle({ how: "solved", points: points.solved + bonus, answer: format(ruling.expression) }, at);
  }

  #settle(outcome: Omit<EventOf<"settled">, "type">, at: number): Event[] {
    const settled: Event = { type: "settled", ...outcome };
    const clockFrom = outcome.how === "hint" ? at + READING_MS : at;
    if (outcome.how === "pass") this.#board.redraw();
    else this.#board.retire();
    if (this.#board.handsLeft > 0) return [settled, ...this.#earn(outcome.points), this.#deal(clockFrom)];

    const { level } = this.#level;
    const bonus = level * points.eachLevel;
    const events: Event[] = [settled, { type: "cleared", level, points: bonus }, ...this.#earn(outcome.points + bonus)];
    const next = nextLevel(this.#level, this.#config.options);
    if (!next) return [...events, this.#end("finished", at)];
    this.#level = next;
    this.#board = this.#newBoard();
    return [...events, { type: "board", ...next }, this.#deal(clockFrom)];
  }

  /** Each milestone pays once, however often the score crosses it. */
  #earn(amount: number): Event[] {
    const events: Event[] = [];
    this.#tally.score += amount;
    for (; this.#tally.score >= this.#nextMilestone; this.#nextMilestone += aids.milestone) {
      if (!this.#config.hintless) this.#tally.hints++;
      this.#tally.passes++;
      events.push({ type: "milestone", score: this.#nextMilestone });
    }
    return [...events, { type: "tally", ...this.#tally }];
  }

  #newBoard(): Board {
    return new Board(this.#random, { ...this.#config.options, max: this.#level.max }, this.#level.size);
  }

  #deal(clockFrom: number): Event {
    const { seconds } = this.#config.options;
    const deadline = seconds > 0 ? clockFrom + seconds * 1000 : null;
    this.#asking.open(deadline);
    this.#misses = { count: 0, saidNo: false };
    return { type: "dealt", ...this.#board.faceUp, deadline };
  }

  #solutions(): string[] {
    return solutionTexts(this.#board.faceUp.numbers, this.#config.options.target);
  }

  #end(reason: EndReason, at: number): Event {
    this.#asking.close();
    this.#ended = { type: "ended", reason, at, ...(reason !== "finished" && { solutions: this.#solutions() }) };
    return this.#ended;
  }
}
