import { type Input, type Match, Random, type Standing, type Told } from "@taoyuan/game";
import { type BotLevel, Refusal, type Result, type Seat, type Text } from "@taoyuan/protocol";
import {
  type Action,
  type Advice,
  type Event,
  type Fate,
  levelOf,
  type Mode,
  type Prompt,
  scoreBoards,
} from "@taoyuan/protocol/minesweeper";
import { generate } from "./generate.ts";
import { Minefield } from "./minefield.ts";
import { Sheet } from "./sheet.ts";
import type { Config, MinesweeperTypes } from "./types.ts";
import { verdict } from "./verdict.ts";

const COUNTDOWN_MS = 4000;
/** A race lasts a minute for each 30 cells, and at least five. */
const RACE = { cellsAMinute: 30, leastMinutes: 5 };
/** Fewer moves than this earn no reward, or a board with one mine would be a mint. */
const MOVES_THAT_COUNT = 5;

const WHY = {
  offBoard: { zh: "这一格不在棋盘上", en: "That cell is off the board" },
  hintInRace: { zh: "竞速中没有提示", en: "There are no hints in a race" },
  hintInDaily: { zh: "每日一局没有提示", en: "There are no hints in the daily puzzle" },
  hintTooEarly: { zh: "第一下总是安全的，不需要提示", en: "The first click is always safe; you need no hint" },
  hintRepeated: { zh: "局面没有变，提示还是刚才那条", en: "Nothing has been opened since the last hint" },
} satisfies Record<string, Text>;

type News = Told<Event>[];
type Start = { config: Config; bots: (BotLevel | null)[] };

/** A game from its `start` input on: one player's, or a race on copies of one board. */
class Sweep {
  readonly sheets: Sheet[];
  result: Result | null = null;
  /** Whether a daily puzzle's day was over at the latest input. */
  overdue = false;
  readonly #config: Config;
  readonly #bots: Start["bots"];
  readonly #mode: Mode;
  /** Drawn once, so that a first click that is refused uses up nothing of the match's random source. */
  readonly #seed: string;
  /** A board that others play too is laid before anyone clicks, for this first cell. */
  readonly #start: number | null = null;
  #field: Minefield | null = null;
  #beganAt: number | null = null;
  #deadline: number | null = null;
  #record: Standing["record"];
  #openedAtHint = 0;

  constructor({ config, bots }: Start, random: Random) {
    const { width, height } = config.settings;
    this.#config = config;
    this.#bots = bots;
    this.#mode = bots.length > 1 ? "race" : config.daily ? "daily" : "solo";
    this.#seed = Array.from({ length: 32 }, () => random.below(256).toString(16).padStart(2, "0")).join("");
    this.sheets = bots.map(() => new Sheet(config.settings));
    if (this.#mode === "solo") return;
    this.#start = random.between(1, height - 2) * width + random.between(1, width - 2);
    this.#lay(this.#start);
  }

  announce(): News {
    const { settings, daily } = this.#config;
    const [mode, seats, start, day] = [this.#mode, this.sheets.length, this.#start, daily?.day ?? null];
    const news: News = [{ event: { type: "started", settings, mode, seats, start, day } }];
    return mode === "race" ? [...news, { event: { type: "countdown", until: COUNTDOWN_MS } }] : news;
  }

  prompt(seat: Seat): Prompt | null {
    const sheet = this.sheets[seat];
    if (!sheet || sheet.fate || this.result || this.#countsDown) return null;
    return { id: sheet.next, kind: "sweep", deadline: this.#deadline, n: sheet.next };
  }

  wakeAt(): number | null {
    if (this.result) return null;
    return this.#countsDown ? COUNTDOWN_MS : this.#deadline;
  }

  standing(seat: Seat): Standing {
    return { played: (this.sheets[seat]?.moves ?? 0) >= MOVES_THAT_COUNT, record: this.#record };
  }

  vet({ type }: Action): void {
    if (type === "hint" && this.#mode === "daily") throw new Refusal("illegal_action", WHY.hintInDaily);
  }

  act(seat: Seat, action: Action, at: number): News {
    const sheet = this.sheets[seat];
    const late = this.#deadline !== null && at >= this.#deadline;
    if (!sheet || !this.prompt(seat) || late || action.n < sheet.next) throw new Refusal("stale_prompt");
    const news = this.#perform(seat, sheet, action, at);
    sheet.next = action.n + 1;
    return [...news, ...this.#endIfOver(at, false)];
  }

  resign(seat: Seat, at: number): News {
    const sheet = this.sheets[seat];
    if (!sheet || sheet.fate) return [];
    return [this.#finish(seat, sheet, "resigned", at), ...this.#endIfOver(at, false)];
  }

  timeout(at: number): News {
    if (!this.#countsDown || this.#start === null) return this.#endIfOver(at, true);
    const { width, height } = this.#config.settings;
    this.#beganAt = at;
    this.#deadline = at + 60_000 * Math.max(RACE.leastMinutes, Math.ceil((width * height) / RACE.cellsAMinute));
    const [field, start] = [this.#lay(this.#start), this.#start];
    const [opening] = this.sheets.map((sheet) => sheet.open(field, [start]));
    const news: News = [{ event: { type: "began", at, deadline: this.#deadline } }];
    if (opening) news.push({ event: { type: "opened", seat: null, ...opening } });
    for (const [seat, sheet] of this.sheets.entries()) {
      if (sheet.isCleared && !sheet.fate) news.push(this.#finish(seat, sheet, "cleared", at));
    }
    return [...news, ...this.#endIfOver(at, false)];
  }

  get #countsDown(): boolean {
    return this.#mode === "race" && this.#beganAt === null;
  }

  #lay(first: number): Minefield {
    const { settings } = this.#config;
    this.#field ??= new Minefield(settings, generate(settings, first, Random.fromText(`${this.#seed} ${first}`)));
    return this.#field;
  }

  #perform(seat: Seat, sheet: Sheet, action: Action, at: number): News {
    if (action.type === "hint") return [{ event: { type: "hinted", seat, advice: this.#hint(sheet) } }];
    const { width, height } = this.#config.settings;
    const { x, y } = action;
    if (x < 0 || x >= width || y < 0 || y >= height) throw new Refusal("illegal_action", WHY.offBoard);
    const cell = y * width + x;
    if (action.type !== "flag") return this.#step(seat, sheet, sheet.aim(action.type, cell), at);
    sheet.flag(cell, action.on);
    return [this.#ownNews(seat, { type: "flagged", seat, cell, on: action.on })];
  }

  #hint(sheet: Sheet): Advice {
    if (this.#mode === "race") throw new Refusal("illegal_action", WHY.hintInRace);
    if (sheet.opened === 0) throw new Refusal("illegal_action", WHY.hintTooEarly);
    if (sheet.opened === this.#openedAtHint) throw new Refusal("illegal_action", WHY.hintRepeated);
    this.#openedAtHint = sheet.opened;
    sheet.hinted = true;
    return sheet.advise();
  }

  #step(seat: Seat, sheet: Sheet, aimed: number[], at: number): News {
    const news: News = [];
    // The first click is safe: on a board that is already laid, it lands on the start wherever it was aimed.
    const cells = this.#beganAt === null && this.#start !== null ? [this.#start] : aimed;
    const field = this.#lay(cells[0] as number);
    if (this.#beganAt === null) news.push({ event: { type: "began", at, deadline: null } });
    this.#beganAt ??= at;
    sheet.moves++;

    const hit = cells.filter((cell) => field.isMine(cell));
    if (hit.length > 0) {
      sheet.missed = sheet.advise(hit[0]);
      return [this.#ownNews(seat, { type: "exploded", seat, cells: hit }), this.#finish(seat, sheet, "exploded", at)];
    }
    const opened = sheet.open(field, cells);
    const otherwise: Event = { type: "advanced", seat, count: opened.cells.length };
    news.push(this.#ownNews(seat, { type: "opened", seat, ...opened }, otherwise));
    return sheet.isCleared ? [...news, this.#finish(seat, sheet, "cleared", at)] : news;
  }

  /** In a race, what happens on a seat's board is that seat's alone: a spectator could pass it on. */
  #ownNews(seat: Seat, event: Event, otherwise?: Event): Told<Event> {
    return this.#mode === "race" ? { event, seenBy: [seat], otherwise } : { event };
  }

  #finish(seat: Seat, sheet: Sheet, fate: Fate, at: number): Told<Event> {
    sheet.fate = fate;
    return { event: { type: "finished", seat, fate, at } };
  }

  /** Mines and missed moves are told only now, so that a racer who is out has nothing to give away. */
  #endIfOver(at: number, timeIsUp: boolean): News {
    const entrants = this.sheets.map(({ opened, fate }, seat) => ({ opened, fate, bot: Boolean(this.#bots[seat]) }));
    this.result = verdict(entrants, timeIsUp);
    if (!this.result) return [];
    const news = this.sheets.flatMap(({ missed }, seat): News => {
      return missed ? [this.#ownNews(seat, { type: "reviewed", seat, advice: missed })] : [];
    });
    if (this.#field) {
      const threeBV = this.#field.threeBV();
      const cleared = this.result.reason === "cleared";
      news.push({ event: { type: "revealed", mines: this.#field.mines, threeBV } });
      const ms = at - (this.#beganAt ?? at);
      // No time at all would hold the record for ever.
      const board = cleared && threeBV > 1 && ms > 0 && this.#scoreBoard();
      if (board) this.#record = { board, score: -ms, detail: { ms, threeBV } };
    }
    // Or anyone could play under a spare name, and copy the day's answer.
    const sealed = this.#mode === "daily" && !this.overdue;
    const solution = sealed ? news.map(({ event }) => ({ event, seenBy: [] })) : news;
    return [...solution, { event: { type: "ended", at, ranked: this.#record !== undefined } }];
  }

  #scoreBoard(): string | null {
    const { settings, daily } = this.#config;
    if (this.#mode === "race" || this.sheets.some(({ hinted }) => hinted)) return null;
    if (daily) return this.overdue ? null : scoreBoards.daily(daily.day);
    const level = levelOf(settings);
    return level && scoreBoards.best(level, settings.noGuess);
  }
}

export function createMatch(random: Random): Match<MinesweeperTypes> {
  let sweep: Sweep | null = null;

  function apply(input: Input<MinesweeperTypes>): News {
    if (input.type === "start" && !sweep) {
      sweep = new Sweep(input, random);
      return sweep.announce();
    }
    if (!sweep || sweep.result) throw new Refusal("stale_prompt");
    sweep.overdue = input.overdue === true;
    if (input.type === "act") return sweep.act(input.seat, input.action, input.at);
    if (input.type === "resign") return sweep.resign(input.seat, input.at);
    if (input.type === "timeout") return sweep.timeout(input.at);
    throw new Refusal("illegal_action");
  }

  return {
    apply,
    vet(input) {
      if (input.type === "act") sweep?.vet(input.action);
    },
    prompt: (seat) => sweep?.prompt(seat) ?? null,
    wakeAt: () => sweep?.wakeAt() ?? null,
    result: () => sweep?.result ?? null,
    standing: (seat) => sweep?.standing(seat) ?? { played: false },
  };
}
