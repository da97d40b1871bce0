import { eventsFor, type Game, type Match, type Terms } from "@taoyuan/game";
import { type MatchStatus, type MatchSync, Refusal, type Seat } from "@taoyuan/protocol";
import { parse } from "../platform/parse.ts";
import { Attendance, DESERTED_MS } from "./attendance.ts";
import { BotSeat } from "./bot-seat.ts";
import type { Command, Outcome } from "./commands.ts";
import type { Row } from "./journal.ts";
import { foldRows } from "./position.ts";
import { Run, type Stage } from "./run.ts";
import { admit, requireSeat, type Sheet, seatOf, toInfo } from "./sheet.ts";
import { thinkInWorker } from "./thinking.ts";

/** A match whose rules have had every input of its journal. */
export interface Loaded {
  sheet: Sheet;
  game: Game;
  rules: Match;
  rows: [Row, ...Row[]];
}

/** An offer of a draw lapses at the first move after this, so that it can't be saved up for a lost position. */
const DRAW_OFFER_MS = 20_000;
const STAND_IN_LEVEL = "normal";

/** A running match with all that goes on around its rules: commands, clocks, bots, absences and offers of a draw. */
export class LiveMatch {
  readonly sheet: Sheet;
  readonly #stage: Stage;
  readonly #run: Run;
  readonly #terms: Terms;
  readonly #attendance: Attendance;
  readonly #bots = new Map<Seat, BotSeat>();
  readonly #resigned = new Set<Seat>();
  readonly #drawOffers = new Set<Seat>();
  #drawOfferedAt = 0;
  #alarm: { at: number; timer: NodeJS.Timeout } | null = null;

  /** `gone` is called once it no longer runs here: because it ended, or because it must be rebuilt. */
  constructor(stage: Stage, { sheet, game, rules, rows }: Loaded, gone: (why: "ended" | "broken") => void) {
    const leave = (why: "ended" | "broken") => (): void => {
      this.#silence();
      gone(why);
    };
    const hooks = { committed: (row: Row) => this.#committed(row), ended: leave("ended"), broken: leave("broken") };
    this.sheet = sheet;
    this.#stage = stage;
    this.#run = new Run(stage, sheet, game, rules, rows.at(-1) ?? rows[0], hooks);
    this.#terms = sheet.terms;
    for (const { input } of rows) if (input.type === "resign") this.#resigned.add(input.seat);
    this.#attendance = new Attendance({
      forfeits: this.#terms.absenceForfeits && this.#people().length > 1,
      desertedMs: sheet.tableId ? DESERTED_MS.atTable : DESERTED_MS.alone,
    });
    for (const [seat, { id, bot }] of sheet.players.entries()) {
      if (bot) this.#seatBot(seat, rows);
      else if (!this.#resigned.has(seat))
        this.#attendance.mark(seat, id !== null && stage.platform.presence.isOnline(id));
    }
  }

  /** Tells its audience of a new match's `first` row, or with null that it was recovered, and starts its clocks. */
  open(first: Row | null, paused: boolean): void {
    if (!first) this.#run.clock.allowReconnection();
    if (paused) this.#run.clock.pause();
    this.#run.tell(first);
    if (!first) this.#announceStatus();
    this.#goOn();
  }

  async close(): Promise<void> {
    const stopped = this.#run.stop();
    this.#silence();
    await stopped;
  }

  handle(command: Command): Promise<Outcome> {
    if (command.kind === "advise") return this.#advise(requireSeat(this.sheet, command.userId));
    return this.#run.inTurn<Outcome>(() => {
      if (command.kind === "sync") return this.#sync(command);
      if (command.kind === "join") return this.#join(command);
      const seat = requireSeat(this.sheet, command.userId);
      if (this.#resigned.has(seat)) throw new Refusal("stale_prompt", "you have resigned");
      switch (command.kind) {
        case "act":
          return this.#act(seat, command.action);
        case "resign":
          return this.#run.feed({ type: "resign", seat, reason: "resigned" });
        case "return":
          return this.#return(seat);
        case "draw":
          return this.#draw(seat, command.agree);
      }
    });
  }

  notePresence(userId: string, online: boolean): void {
    const seat = seatOf(this.sheet, userId);
    if (seat === null || this.#resigned.has(seat)) return;
    this.#attendance.mark(seat, online);
    this.#later(async () => {
      this.#announceStatus();
      this.#setAlarm();
      if (online) await this.#return(seat);
    });
  }

  setPaused(paused: boolean): void {
    this.#later(() => {
      const { clock } = this.#run;
      if (paused === clock.paused) return;
      if (paused) clock.pause();
      else clock.resume();
      this.#attendance.restart();
      this.#run.tell(null);
      this.#announceStatus();
      this.#goOn();
    });
  }

  /** For when updates may have been lost on the way. */
  restate(): void {
    this.#later(() => this.#run.tell(null));
  }

  #act(seat: Seat, sent: unknown): Promise<Outcome<"act">> {
    if (this.#run.clock.paused) throw new Refusal("hall_paused");
    return this.#run.feed({ type: "act", seat, action: parse(this.#run.game.action, sent) });
  }

  async #return(seat: Seat): Promise<Outcome<"return">> {
    return this.#run.rules.hasStandIn?.(seat) ? this.#run.feed({ type: "return", seat }) : { seq: this.#run.seq };
  }

  async #join({ player }: Command<"join">): Promise<Outcome<"join">> {
    const own = seatOf(this.sheet, player.id);
    if (own !== null && this.#resigned.has(own)) {
      throw new Refusal("in_match", {
        zh: "你已退出这一局，等它结束再来吧",
        en: "You left this game. Come back when it has ended",
      });
    }
    if (own !== null) return { seq: this.#run.seq };
    const { id: match, game, tableId: table, players } = this.sheet;
    const seat = players.length;
    if (!this.#terms.latecomers || seat >= this.#terms.seats.max) throw new Refusal("in_match");
    const committed = await this.#run.feed({ type: "join", seat }, 0, player);
    this.#attendance.mark(seat, true);
    this.#stage.platform.hub.toUser(player.id, { type: "match.started", match, game, table });
    this.#run.audience.announce({ type: "match.players", match, players });
    return committed;
  }

  async #draw(seat: Seat, agree: boolean): Promise<Outcome<"draw">> {
    if (!this.#isDrawable()) throw new Refusal("forbidden", "this match can't be drawn by agreement");
    if (!this.#drawOffers.size) this.#drawOfferedAt = Date.now();
    if (agree) this.#drawOffers.add(seat);
    else this.#drawOffers.clear();
    const agreed = this.#people().every((each) => this.#drawOffers.has(each) || this.#resigned.has(each));
    if (agreed || this.#run.result) await this.#run.feed({ type: "draw" });
    else this.#announceStatus();
    return {};
  }

  async #sync({ viewer, since }: Command<"sync">): Promise<MatchSync> {
    const seat = admit(this.sheet, viewer);
    const { game, result, clock } = this.#run;
    const prompt = (seat === null ? null : this.#run.promptOf(seat)) as MatchSync["prompt"];
    const position = foldRows(game, await this.#rows(), seat, since);
    return { ...position, seat, prompt, result, clock: clock.origin, info: toInfo(this.sheet), status: this.#status() };
  }

  async #advise(seat: Seat): Promise<Outcome<"advise">> {
    const question = await this.#run.inTurn(async () => {
      const prompt = this.#run.result ? null : this.#run.rules.prompt(seat);
      const amongBots = this.#people().length === 1 && this.sheet.players.length > 1;
      if (!amongBots || !this.#run.game.bots?.advises)
        throw new Refusal("forbidden", "advice is only for games against bots");
      if (!prompt) throw new Refusal("stale_prompt");
      const events = (await this.#rows()).flatMap(({ told }) => eventsFor(told, seat));
      return { game: this.sheet.game, level: "hard", seat, events, prompt } as const;
    });
    const decision = await thinkInWorker(this.#stage.platform.workers, question);
    if (!decision) throw new Refusal("not_found", "the bot has no advice");
    return { action: { ...decision.action } };
  }

  #committed({ input, told }: Row): void {
    if (input.type === "resign") {
      this.#resigned.add(input.seat);
      this.#attendance.excuse(input.seat);
    }
    if (this.#drawOffers.size && Date.now() - this.#drawOfferedAt > DRAW_OFFER_MS) {
      this.#drawOffers.clear();
      this.#announceStatus();
    }
    for (const bot of this.#bots.values()) bot.see(told);
    this.#goOn();
  }

  /** Sets going whatever the match now waits for: its bots and its alarm. */
  #goOn(): void {
    const { rules, clock, isOver } = this.#run;
    if (isOver) return;
    for (const [seat, player] of this.sheet.players.entries()) {
      const isBotsTurn = !clock.paused && (player.bot !== null || rules.hasStandIn?.(seat));
      const bot = this.#bots.get(seat);
      const prompt = isBotsTurn ? rules.prompt(seat) : null;
      if (bot) bot.ask(prompt, (prompt?.deadline ?? Number.POSITIVE_INFINITY) - clock.now());
      else if (prompt) this.#later(() => this.#callStandIn(seat));
    }
    this.#setAlarm();
  }

  async #callStandIn(seat: Seat): Promise<void> {
    if (this.#bots.has(seat)) return;
    this.#seatBot(seat, await this.#rows());
    this.#goOn();
  }

  #seatBot(seat: Seat, rows: Row[]): void {
    const bot = new BotSeat(this.#stage.platform, {
      game: this.#run.game,
      matchId: this.sheet.id,
      seat,
      level: this.sheet.players[seat]?.bot ?? STAND_IN_LEVEL,
      act: (action) => this.#run.inTurn(() => this.#act(seat, action)),
      giveUp: () => this.#later(() => this.#run.abort("error")),
    });
    for (const { told } of rows) bot.see(told);
    this.#bots.set(seat, bot);
  }

  /** An alarm that rings early only looks again, so most moves, which put the deadline off, need no new timer. */
  #setAlarm(): void {
    const { rules, clock, isOver } = this.#run;
    if (isOver || clock.paused) return;
    const never = Number.POSITIVE_INFINITY;
    const at = Math.min(clock.dueAt(rules.wakeAt()) ?? never, this.#attendance.next()?.at ?? never);
    if (at >= (this.#alarm?.at ?? never)) return;
    clearTimeout(this.#alarm?.timer);
    const ring = (): void => {
      this.#alarm = null;
      this.#later(() => this.#enforce());
    };
    this.#alarm = { at, timer: setTimeout(ring, Math.max(0, at - Date.now())) };
  }

  async #enforce(): Promise<void> {
    const { rules, clock } = this.#run;
    const isPast = (time: number | null | undefined): boolean => typeof time === "number" && time <= Date.now();
    const absence = clock.paused ? null : this.#attendance.next();
    const wakeAt = rules.wakeAt();
    if (absence && isPast(absence.at)) {
      // Someone who played alone keeps what they had reached.
      const [only, ...others] = this.#people();
      const seat = absence.seat === "everyone" ? (others.length ? undefined : only) : absence.seat;
      if (seat === undefined) await this.#run.abort("abandoned");
      else await this.#run.feed({ type: "resign", seat, reason: "abandoned" });
    } else if (wakeAt !== null && isPast(clock.dueAt(wakeAt))) {
      await this.#run.feed({ type: "timeout" }, wakeAt);
    }
    this.#setAlarm();
  }

  /** Queues a job that nobody waits for. A refusal only means that the match has moved on. */
  #later(job: () => unknown): void {
    this.#run
      .inTurn(() => this.#run.isOver || job())
      .catch((err) => {
        if (!(err instanceof Refusal))
          this.#stage.platform.log.error({ err, match: this.sheet.id }, "a match's job failed");
      });
  }

  #silence(): void {
    clearTimeout(this.#alarm?.timer);
    for (const bot of this.#bots.values()) bot.ask(null);
  }

  async #rows(): Promise<Row[]> {
    return (await this.#stage.journal.read(this.sheet.id)).slice(0, this.#run.seq);
  }

  #people(): Seat[] {
    return this.sheet.players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  }

  #isDrawable(): boolean {
    return this.#terms.drawable && this.#people().length > 1;
  }

  #status(): MatchStatus {
    const { paused } = this.#run.clock;
    const away = this.#attendance.away().map(({ seat, until }) => ({ seat, until: paused ? null : until }));
    return { away, drawOffers: [...this.#drawOffers], drawable: this.#isDrawable(), paused };
  }

  #announceStatus(): void {
    this.#run.audience.announce({ type: "match.status", match: this.sheet.id, status: this.#status() });
  }
}
