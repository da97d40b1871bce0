import type { Game, Input, Match, Prompt } from "@taoyuan/game";
import { type AbortReason, type Player, Refusal, type Result, type Seat } from "@taoyuan/protocol";
import type { Platform } from "../platform/platform.ts";
import { CROWD } from "../platform/socket/crowds.ts";
import { Audience, type News } from "./audience.ts";
import { MatchClock } from "./clock.ts";
import { History } from "./history.ts";
import { type AnyTold, type Journal, type Row, stored } from "./journal.ts";
import type { Results } from "./results.ts";
import { isSealed, type Sheet } from "./sheet.ts";
import { storePlayers } from "./sheet-store.ts";
import { HITCH_MS, type Uptime } from "./uptime.ts";
import { Views } from "./views.ts";

/** What a running match needs of its node. */
export interface Stage {
  platform: Platform;
  journal: Journal;
  results: Results;
  uptime: Uptime;
  leaseId: string;
}

/** A match whose rules have had every input of its journal. */
export interface Loaded {
  sheet: Sheet;
  game: Game;
  rules: Match;
  rows: [Row, ...Row[]];
}

interface Hooks {
  /** Its events may share parts with the rules' state, so whoever keeps them past the turn keeps a `stored` copy. */
  committed(row: Row): void;
  /** The clock's origin has moved, and with it every time that was told. */
  realigned(): void;
  ended(): void;
  /** A commit failed, so the rules' state may be ahead of the journal. The run must be rebuilt from there. */
  broken(): void;
}

/** Keeps a job's outcome from living until the next job. */
const forget = (): void => {};

type WithoutTime<Each> = Each extends unknown ? Omit<Each, "at"> : never;

type Circumstances = {
  /** The running time at which the input reached the match, if it then had to wait for its turn. */
  arrivedAt?: number;
  latecomer?: Player;
};

/** The way of a move: in turn, through the rules, into the journal, and only then to those who may see it. */
export class Run {
  readonly sheet: Sheet;
  readonly game: Game;
  readonly rules: Match;
  readonly clock: MatchClock;
  readonly audience: Audience;
  readonly history: History;
  readonly views: Views;
  seq: number;
  result: Result | null = null;
  readonly #stage: Stage;
  readonly #hooks: Hooks;
  /**
   * Clients keep their own views, so ours mostly wait for a sync. But a crowd would have them all folded in one moment,
   * and an add-on's events may be unfit to fold, which must end the match before they are stored.
   */
  readonly #foldsAtOnce: boolean;
  #queue: Promise<unknown> = Promise.resolve();
  #lastAt: number;
  #stopped = false;

  constructor(stage: Stage, { sheet, game, rules, rows }: Loaded, hooks: Hooks) {
    const last = rows.at(-1) ?? rows[0];
    this.#stage = stage;
    this.#hooks = hooks;
    this.sheet = sheet;
    this.game = game;
    this.rules = rules;
    this.seq = last.seq;
    this.#lastAt = last.input.at;
    this.clock = new MatchClock(stage.uptime, last.input.at);
    this.audience = new Audience(stage.platform.hub, sheet);
    this.history = new History(stage.journal, sheet.id, last.seq);
    this.views = new Views(game);
    // Most matches have no spectator, so that view waits for the first.
    for (const [seat, { id }] of sheet.players.entries()) if (id) this.views.of(seat, rows);
    this.#foldsAtOnce = sheet.terms.seats.max > CROWD || game.addOns !== undefined;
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
    if (this.result) return null;
    const prompt = this.rules.explainedPrompt ? this.rules.explainedPrompt(seat) : this.rules.prompt(seat);
    return prompt && { ...prompt, deadline: this.clock.toEpoch(this.clock.dueAt(prompt.deadline)) };
  }

  /** Call it in turn. Resolves once the row is committed. A first `join` brings its `latecomer`. */
  async feed(timeless: WithoutTime<Input>, { arrivedAt, latecomer }: Circumstances = {}): Promise<{ seq: number }> {
    if (this.result) throw new Refusal("stale_prompt", "the match has ended");
    const at = Math.max(this.#lastAt, arrivedAt ?? this.clock.now());
    // A spread that adds a key would give every input a hidden class of its own.
    const input = Object.assign(timeless, { at }) as Input;
    if (this.sheet.sealedUntil && !isSealed(this.sheet)) input.overdue = true;
    const seq = this.seq + 1;
    let told: AnyTold[];
    let result: Result | null;
    try {
      this.rules.vet?.(input);
      told = this.rules.apply(input);
      result = this.rules.result();
      if (this.#foldsAtOnce) this.views.see({ seq, told: stored(told) });
    } catch (err) {
      // To refuse what the hall itself sends would leave the match stuck, so that is a fault too.
      const isHalls = input.type === "timeout" || (input.type === "resign" && input.reason === "abandoned");
      if (err instanceof Refusal && !isHalls) throw err;
      this.#stage.platform.log.error({ err, match: this.sheet.id, input }, "a rule failed, which ends its match");
      await this.abort("error");
      throw new Refusal("internal", "a rule failed, and the match has ended unrated");
    }
    return this.#commit({ matchId: this.sheet.id, seq, input, told }, result, latecomer);
  }

  /** Call it in turn. Ends the match with no winner, rating or reward. */
  async abort(reason: AbortReason): Promise<void> {
    if (this.result) return;
    const input = { type: "abort", at: this.clock.now(), reason } as const;
    await this.#commit({ matchId: this.sheet.id, seq: this.seq + 1, input, told: [] }, { winners: [], reason });
  }

  /** Sends the events of the latest row, or with null only says where the match stands. */
  tell(row: Row | null): void {
    if (row) this.audience.update(this.#news(), row.told, "seat" in row.input ? row.input.seat : null);
    else this.audience.restate(this.#news());
  }

  /** Call it in turn. Moves the audience's countdowns to where the clock stands. */
  realign(): void {
    this.clock.realign();
    this.audience.update(this.#news(), [], null);
    this.#hooks.realigned();
  }

  #news(): News {
    return { seq: this.seq, result: this.result, clock: this.clock.origin, promptOf: (seat) => this.promptOf(seat) };
  }

  async #commit(row: Row, result: Result | null, latecomer?: Player): Promise<{ seq: number }> {
    try {
      await this.clock.excusing(this.#write(row, result, latecomer));
    } catch (err) {
      this.#stage.platform.log.warn({ err, match: this.sheet.id }, "a commit failed; the match will be rebuilt");
      this.#stopped = true;
      this.#hooks.broken();
      throw new Refusal("unavailable", "the move could not be saved; try again");
    }
    this.seq = row.seq;
    this.#lastAt = row.input.at;
    this.result = result;
    this.history.add(row);
    if (latecomer) this.sheet.players.push(latecomer);
    const drifted = this.clock.hasDrifted(HITCH_MS);
    if (drifted) this.clock.realign();
    this.tell(row);
    if (drifted && !result) this.#hooks.realigned();
    if (result) this.#hooks.ended();
    else this.#hooks.committed(row);
    return { seq: row.seq };
  }

  #write(row: Row, result: Result | null, latecomer?: Player): Promise<void> {
    const { journal, results, leaseId, platform } = this.#stage;
    if (result) return results.commit(this.sheet, row, result, row.input.type === "abort" ? null : this.rules, leaseId);
    if (!latecomer) return journal.append(row, leaseId);
    return platform.sql.transaction(async (tx) => {
      await journal.appendWithin(tx, [row], leaseId);
      await storePlayers(tx, row.matchId, [latecomer], this.sheet.players.length);
    });
  }
}
