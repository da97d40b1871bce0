import type { Game, Input, Match, Prompt } from "@taoyuan/game";
import { type AbortReason, type Player, Refusal, type Result, type Seat } from "@taoyuan/protocol";
import type { Platform } from "../platform/platform.ts";
import { Audience } from "./audience.ts";
import { MatchClock } from "./clock.ts";
import type { AnyTold, Journal, Row } from "./journal.ts";
import type { Results } from "./results.ts";
import type { Sheet } from "./sheet.ts";
import { storePlayers } from "./sheet-store.ts";

/** What a running match needs of its node. */
export interface Stage {
  platform: Platform;
  journal: Journal;
  results: Results;
  leaseId: string;
}

interface Hooks {
  committed(row: Row): void;
  ended(): void;
  /** A commit failed, so the rules' state may be ahead of the journal. The run must be rebuilt from there. */
  broken(): void;
}

/** Keeps a job's outcome from living until the next job. */
const forget = (): void => {};

type WithoutTime<Each> = Each extends unknown ? Omit<Each, "at"> : never;

/** The way of a move: in turn, through the rules, into the journal, and only then to those who may see it. */
export class Run {
  readonly sheet: Sheet;
  readonly game: Game;
  readonly rules: Match;
  readonly clock: MatchClock;
  readonly audience: Audience;
  seq: number;
  result: Result | null = null;
  readonly #stage: Stage;
  readonly #hooks: Hooks;
  #queue: Promise<unknown> = Promise.resolve();
  #stopped = false;

  /** `rules` has had the inputs of all rows up to `last`. */
  constructor(stage: Stage, sheet: Sheet, game: Game, rules: Match, last: Row, hooks: Hooks) {
    this.#stage = stage;
    this.#hooks = hooks;
    this.sheet = sheet;
    this.game = game;
    this.rules = rules;
    this.seq = last.seq;
    this.clock = new MatchClock(last.input.at);
    this.audience = new Audience(stage.platform.hub, sheet);
  }

  get isOver(): boolean {
    return this.#stopped || this.result !== null;
  }

  /** Runs a job once those before it are done, so that none sees a state that isn't committed. */
  inTurn<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    const turn = this.#queue.then(() => {
      if (this.#stopped) throw new Refusal("unavailable", "the match is being restored; try again");
      return job();
    });
    this.#queue = turn.then(forget, forget);
    return turn;
  }

  /** Refuses all later jobs, and resolves when the one under way is done. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#queue;
  }

  /** The seat's prompt as it is sent. */
  promptOf(seat: Seat): Prompt | null {
    const prompt = this.result ? null : this.rules.prompt(seat);
    return prompt && { ...prompt, deadline: this.clock.dueAt(prompt.deadline) };
  }

  /** Call it in turn. Resolves once the row is committed. A `join` brings its `latecomer`. */
  async feed(timeless: WithoutTime<Input>, notBefore = 0, latecomer?: Player): Promise<{ seq: number }> {
    if (this.result) throw new Refusal("stale_prompt", "the match has ended");
    // A spread that adds a key would give every input a hidden class of its own.
    const input = Object.assign(timeless, { at: this.clock.now(notBefore) }) as Input;
    let told: AnyTold[];
    let result: Result | null;
    try {
      told = this.rules.apply(input);
      result = this.rules.result();
    } catch (err) {
      // To refuse what the hall itself sends would leave the match stuck, so that is a fault too.
      const isHalls = input.type === "timeout" || (input.type === "resign" && input.reason === "abandoned");
      if (err instanceof Refusal && !isHalls) throw err;
      this.#stage.platform.log.error({ err, match: this.sheet.id, input }, "a rule failed, which ends its match");
      await this.abort("error");
      throw new Refusal("internal", "a rule failed, and the match has ended unrated");
    }
    return this.#commit({ matchId: this.sheet.id, seq: this.seq + 1, input, told }, result, latecomer);
  }

  /** Call it in turn. Ends the match with no winner, rating or reward. */
  async abort(reason: AbortReason): Promise<void> {
    if (this.result) return;
    const input = { type: "abort", at: this.clock.now(), reason } as const;
    await this.#commit({ matchId: this.sheet.id, seq: this.seq + 1, input, told: [] }, { winners: [], reason });
  }

  /** Sends the events of the latest row, or with null only says where the match stands. */
  tell(row: Row | null): void {
    const news = {
      seq: this.seq,
      result: this.result,
      clock: this.clock.origin,
      promptOf: (seat: Seat) => this.promptOf(seat),
    };
    if (row) this.audience.update(news, row.told, "seat" in row.input ? row.input.seat : null);
    else this.audience.restate(news);
  }

  async #commit(row: Row, result: Result | null, latecomer?: Player): Promise<{ seq: number }> {
    try {
      await this.#write(row, result, latecomer);
    } catch (err) {
      this.#stage.platform.log.warn({ err, match: this.sheet.id }, "a commit failed; the match will be rebuilt");
      this.#stopped = true;
      this.#hooks.broken();
      throw new Refusal("unavailable", "the move could not be saved; try again");
    }
    this.seq = row.seq;
    this.result = result;
    if (latecomer) this.sheet.players.push(latecomer);
    this.tell(row);
    if (result) this.#hooks.ended();
    else this.#hooks.committed(row);
    return { seq: row.seq };
  }

  #write(row: Row, result: Result | null, latecomer?: Player): Promise<void> {
    const { journal, results, leaseId, platform } = this.#stage;
    if (result) return results.commit(this.sheet, row, result, row.input.type === "abort" ? null : this.rules, leaseId);
    if (!latecomer) return journal.append(row, leaseId);
    return platform.sql.transaction(async (tx) => {
      await journal.appendWithin(tx, row, leaseId);
      await storePlayers(tx, row.matchId, [latecomer], this.sheet.players.length);
    });
  }
}
