import { eventsFor, type Terms } from "@taoyuan/game";
import { limits, type MatchStatus, Refusal, type Seat } from "@taoyuan/protocol";
import { parse } from "../platform/parse.ts";
import { CROWD, gathering } from "../platform/socket/crowds.ts";
import { Alarm } from "./alarm.ts";
import { Attendance, DESERTED_MS } from "./attendance.ts";
import { BotSeat } from "./bot-seat.ts";
import type { Command, Outcome } from "./commands.ts";
import { type JournalInput, type Row, stored } from "./journal.ts";
import { Pace } from "./pace.ts";
import { type Loaded, Run, type Stage } from "./run.ts";
import { requireSeat, type Sheet, seatOf } from "./sheet.ts";
import { sync } from "./sync.ts";
import { thinkInWorker, thinkingMsOf } from "./thinking.ts";

/** An offer of a draw lapses at the first move after this, so that it can't be saved up for a lost position. */
const DRAW_OFFER_MS = 20_000;
const STAND_IN_LEVEL = "normal";
/** How far countdowns may be off before they are corrected with no move to tell of, which every match does at once. */
const DRIFT_MS = 1000;

const NO_MOVES_LEFT = {
  zh: `一局最多只能操作 ${limits.moves} 次，请结束这一局`,
  en: `A game takes at most ${limits.moves} moves from one player. Please end this one`,
};

const PLAYED_IN_PERSON = {
  zh: "这一局要计成绩，不能让电脑帮忙",
  en: "This game counts, so a bot can't help you in it",
};

type About = "players" | "status";

/** A running match with all that goes on around its rules: commands, clocks, bots, absences and offers of a draw. */
export class LiveMatch {
  readonly sheet: Sheet;
  readonly #stage: Stage;
  readonly #run: Run;
  readonly #terms: Terms;
  readonly #alarm: Alarm;
  readonly #attendance: Attendance;
  readonly #bots = new Map<Seat, BotSeat>();
  readonly #pace = new Pace();
  readonly #entrusted = new Set<Seat>();
  readonly #resigned = new Set<Seat>();
  /** How many moves each seat has made. */
  readonly #moves: number[] = [];
  readonly #drawOffers = new Set<Seat>();
  readonly #tellShortly: (about: About) => void;
  #drawOfferedAt = 0;

  /** `gone` is called once it no longer runs here: because it ended, or because it must be rebuilt. */
  constructor(stage: Stage, loaded: Loaded, gone: (why: "ended" | "broken") => void) {
    const { sheet, rows } = loaded;
    const leave = (why: "ended" | "broken") => (): void => {
      this.#silence();
      gone(why);
    };
    this.sheet = sheet;
    this.#stage = stage;
    this.#run = new Run(stage, loaded, {
      committed: (row) => this.#committed(row),
      realigned: () => this.#attendance.away().length && this.#announceStatus(),
      ended: leave("ended"),
      broken: leave("broken"),
    });
    this.#alarm = new Alarm(this.#run.clock, (at) => this.#later(() => this.#enforce(at)));
    this.#tellShortly = gathering<About>(stage.platform.chores, (about) => this.#tell(about));
    this.#terms = sheet.terms;
    for (const { input } of rows) this.#note(input);
    const forfeits = this.#terms.absenceForfeits && this.#people().length > 1;
    const desertedMs = sheet.tableId ? DESERTED_MS.atTable : DESERTED_MS.alone;
    this.#attendance = new Attendance({ forfeits, desertedMs }, () => this.#run.clock.now());
    for (const [seat, { id, bot }] of sheet.players.entries()) {
      if (bot) this.#seatBot(seat, rows);
      else if (!this.#resigned.has(seat))
        this.#attendance.mark(seat, id !== null && stage.platform.presence.isOnline(id));
    }
  }

  /** Tells its audience of a new match's `first` row, or with null that it was recovered, and starts its clocks. */
  open(first: Row | null, paused: boolean): void {
    if (!first) this.#run.clock.allowReconnection();
    this.#run.clock.setHalted("paused", paused);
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
    if (command.kind === "sync") return sync(this.#stage.platform.db, this.#run, command, () => this.#status());
    const arrivedAt = this.#run.clock.now();
    return this.#run.inTurn<Outcome>(() => {
      if (command.kind === "join") return this.#join(command);
      if (command.kind === "call_off") return this.#run.abort("called_off").then(() => ({}));
      const seat = requireSeat(this.sheet, command.userId);
      if (this.#resigned.has(seat)) throw new Refusal("stale_prompt", "you have resigned");
      switch (command.kind) {
        case "act":
          return this.#act(seat, command.action, arrivedAt);
        case "resign":
          return this.#run.feed({ type: "resign", seat, reason: "resigned" });
        case "entrust":
          return this.#entrust(seat);
        case "pace":
          // In a race, a bot's pace is its strength.
          if (!this.#run.rules.isOut) throw new Refusal("forbidden", "this game's bots keep their own pace");
          this.#pace.wish(seat, command.speed, command.skip);
          return {};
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
      this.#tellOfPeople("status");
      this.#setAlarm();
      if (online && !this.#entrusted.has(seat)) await this.#return(seat);
    });
  }

  setPaused(paused: boolean): void {
    this.#later(() => {
      const { clock } = this.#run;
      if (!clock.setHalted("paused", paused)) return;
      if (!paused) clock.allowReconnection();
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

  /** Called now and then, and at once when the node has lost time or its bus. */
  keepTime(): void {
    const { clock } = this.#run;
    const { bus, hub } = this.#stage.platform;
    const isElsewhere = (seat: Seat): boolean => !hub.hasSocketOf(this.sheet.players[seat]?.id ?? "");
    const cutOff = !bus.isUp() && this.#people().some((seat) => !this.#resigned.has(seat) && isElsewhere(seat));
    if (clock.setHalted("cut off", cutOff) && !cutOff) this.#later(() => this.#run.realign());
    else if (clock.hasDrifted(DRIFT_MS)) this.#later(() => clock.hasDrifted(DRIFT_MS) && this.#run.realign());
  }

  #act(seat: Seat, sent: unknown, arrivedAt?: number): Promise<Outcome<"act">> {
    if (this.#run.clock.paused) throw new Refusal("hall_paused");
    if ((this.#moves[seat] ?? 0) >= limits.moves) throw new Refusal("limit_reached", NO_MOVES_LEFT);
    return this.#run.feed({ type: "act", seat, action: parse(this.#run.game.action, sent) }, { arrivedAt });
  }

  async #entrust(seat: Seat): Promise<Outcome<"entrust">> {
    if (!this.#run.rules.hasStandIn) throw new Refusal("forbidden", "this game has no stand-ins");
    if (this.sheet.origin) throw new Refusal("forbidden", PLAYED_IN_PERSON);
    if (this.sheet.rated)
      throw new Refusal("forbidden", { zh: "排位不能托管", en: "A bot can't play your rated game" });
    return this.#entrusted.has(seat) ? { seq: this.#run.seq } : this.#run.feed({ type: "entrust", seat });
  }

  async #return(seat: Seat): Promise<Outcome<"return">> {
    return this.#run.rules.hasStandIn?.(seat) ? this.#run.feed({ type: "return", seat }) : { seq: this.#run.seq };
  }

  async #join({ player }: Command<"join">): Promise<Outcome<"join">> {
    const own = seatOf(this.sheet, player.id);
    if (own !== null && !this.#resigned.has(own)) return { seq: this.#run.seq };
    const { id: match, game, tableId: table, players } = this.sheet;
    const seat = own ?? players.length;
    if (!this.#terms.latecomers || seat >= this.#terms.seats.max) throw new Refusal("in_match");
    const committed = await this.#run.feed({ type: "join", seat }, own === null ? { latecomer: player } : {});
    this.#attendance.mark(seat, true);
    this.#stage.platform.hub.toUser(player.id, { type: "match.started", match, game, table });
    if (own === null) this.#tellOfPeople("players");
    return committed;
  }

  async #draw(seat: Seat, agree: boolean): Promise<Outcome<"draw">> {
    if (!this.#isDrawable()) throw new Refusal("forbidden", "this match can't be drawn by agreement");
    if (!this.#drawOffers.size) this.#drawOfferedAt = this.#run.clock.now();
    if (agree) this.#drawOffers.add(seat);
    else this.#drawOffers.clear();
    const agreed = this.#people().every((each) => this.#drawOffers.has(each) || this.#resigned.has(each));
    if (agreed || this.#run.result) await this.#run.feed({ type: "draw" });
    else this.#announceStatus();
    return {};
  }

  async #advise(seat: Seat): Promise<Outcome<"advise">> {
    if (this.sheet.origin) throw new Refusal("forbidden", PLAYED_IN_PERSON);
    const question = await this.#run.inTurn(async () => {
      const prompt = this.#run.result ? null : this.#run.rules.prompt(seat);
      const amongBots = this.#people().length === 1 && this.sheet.players.length > 1;
      if (!amongBots || !this.#run.game.bots?.advises)
        throw new Refusal("forbidden", "advice is only for games against bots");
      if (!prompt) throw new Refusal("stale_prompt");
      const events = (await this.#rows()).flatMap(({ told }) => eventsFor(told, seat));
      return { game: this.sheet.game, addOns: this.#run.game.addOns, level: "master", seat, events, prompt } as const;
    });
    const decision = await thinkInWorker(this.#stage.platform, question, thinkingMsOf(this.#run.game, question.level));
    if (!decision) throw new Refusal("not_found", "the bot has no advice");
    return { action: { ...decision.action }, reason: decision.reason && { ...decision.reason } };
  }

  #note(input: JournalInput): void {
    if (input.type === "resign") this.#resigned.add(input.seat);
    if (input.type === "join") this.#resigned.delete(input.seat);
    if (input.type === "entrust") this.#entrusted.add(input.seat);
    if (input.type === "return") this.#entrusted.delete(input.seat);
    if (input.type === "act") this.#moves[input.seat] = (this.#moves[input.seat] ?? 0) + 1;
  }

  #committed({ input, told }: Row): void {
    this.#note(input);
    if (input.type === "resign") this.#attendance.excuse(input.seat);
    if (this.#drawOffers.size && this.#run.clock.now() - this.#drawOfferedAt > DRAW_OFFER_MS) {
      this.#drawOffers.clear();
      this.#announceStatus();
    }
    const kept = this.#bots.size ? stored(told) : [];
    for (const bot of this.#bots.values()) bot.see(kept);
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
      pace: () =>
        this.#pace.share(
          this.#people().filter((each) => !this.#resigned.has(each)),
          (each) => this.#run.rules.isOut?.(each) ?? false,
        ),
      act: (action) => this.#run.inTurn(() => this.#act(seat, action)),
      giveUp: () => this.#later(() => this.#run.abort("error")),
    });
    for (const { told } of rows) bot.see(told);
    this.#bots.set(seat, bot);
  }

  #setAlarm(): void {
    const { rules, clock, isOver } = this.#run;
    if (isOver || clock.paused) return;
    const never = Number.POSITIVE_INFINITY;
    this.#alarm.set(Math.min(clock.dueAt(rules.wakeAt()) ?? never, this.#attendance.next()?.at ?? never));
  }

  /** Only what was due at `rungAt`: a move that came after that, but in time, is still waiting for its turn. */
  async #enforce(rungAt: number): Promise<void> {
    const { rules, clock } = this.#run;
    const isPast = (time: number | null | undefined): boolean => typeof time === "number" && time <= rungAt;
    const absence = clock.paused ? null : this.#attendance.next();
    if (absence && isPast(absence.at)) {
      // Someone who played alone keeps what they had reached.
      const [only, ...others] = this.#people();
      const seat = absence.seat === "everyone" ? (others.length ? undefined : only) : absence.seat;
      if (seat === undefined) await this.#run.abort("abandoned");
      else await this.#run.feed({ type: "resign", seat, reason: "abandoned" });
    } else if (isPast(clock.dueAt(rules.wakeAt()))) {
      await this.#run.feed({ type: "timeout" });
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
    this.#alarm.stop();
    for (const bot of this.#bots.values()) bot.ask(null);
  }

  /** Call it in turn. */
  #rows(): Promise<Row[]> {
    return this.#run.clock.excusing(this.#stage.journal.read(this.sheet.id, { upTo: this.#run.seq }));
  }

  #people(): Seat[] {
    return this.sheet.players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  }

  #isDrawable(): boolean {
    return this.#terms.drawable && this.#people().length > 1;
  }

  #status(): MatchStatus {
    const { clock } = this.#run;
    const { paused } = clock;
    const away = this.#attendance
      .away()
      .map(({ seat, until }) => ({ seat, until: paused ? null : clock.toEpoch(until) }));
    return { away, drawOffers: [...this.#drawOffers], drawable: this.#isDrawable(), paused };
  }

  /** A class comes and goes all at once. */
  #tellOfPeople(about: About): void {
    if (this.sheet.players.length > CROWD) this.#tellShortly(about);
    else this.#tell(about);
  }

  #tell(about: About): void {
    const { id: match, players } = this.sheet;
    if (about === "players") this.#run.audience.announce({ type: "match.players", match, players });
    else if (!this.#run.isOver) this.#announceStatus();
  }

  #announceStatus(): void {
    this.#run.audience.announce({ type: "match.status", match: this.sheet.id, status: this.#status() });
  }
}
