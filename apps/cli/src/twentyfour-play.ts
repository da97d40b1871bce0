import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { eventsFor, type Input, type Match, Random } from "@taoyuan/game";
import { errors, type Language, Refusal, type Text } from "@taoyuan/protocol";
import {
  bounds,
  commandOf,
  describeLast,
  describeSolutions,
  type Event,
  explainInRun,
  fameBoard,
  type Move,
  type Options,
  type RunView,
  runRules,
  typeset,
  type View,
  warningMs,
} from "@taoyuan/protocol/twentyfour";
import { readConfig } from "@taoyuan/server/platform/config";
import { parse } from "@taoyuan/server/platform/parse";
import { type TwentyfourTypes, twentyfour } from "@taoyuan/twentyfour";
import { runMenu, type Terminal } from "./terminal.ts";
import { bestRuns, recordRun } from "./twentyfour-fame.ts";

const COMMANDS = {
  zh: "输入算式，或：no 无解 · pass 换牌 · hint 提示 · help 规则 · top 名人堂 · quit 结束",
  en: "Type an expression, or: no · pass · hint · help · top · quit",
};
const LEGEND = { zh: "牌面上 # 是已完成的数，? 是还没翻开的数。", en: "On the board, # is done and ? is unseen." };

const fameFile = (): string => join(readConfig({ DATA_DIR: process.env.DATA_DIR }).DATA_DIR, "twentyfour-scores.jsonl");

/** In four rows, one column for each hand. */
function drawBoard({ board }: RunView): string {
  const marks = board.map((cell) => (cell === "done" ? "#" : cell === "unseen" ? "?" : String(cell)).padStart(4));
  const width = board.length / 4;
  return [0, 1, 2, 3].map((row) => marks.slice(row * width, (row + 1) * width).join("")).join("\n");
}

/** One run, on the hall's own rules. */
class TerminalRun {
  readonly #terminal: Terminal;
  readonly #options: Options;
  readonly #ranked: boolean;
  readonly #match: Match<TwentyfourTypes>;
  readonly #startedAt = performance.now();
  #view: View = twentyfour.emptyView(0);

  constructor(terminal: Terminal, options: Options, seed: string | undefined) {
    this.#terminal = terminal;
    this.#options = options;
    this.#ranked = seed === undefined;
    this.#match = twentyfour.create(Random.fromText(seed ?? randomUUID()));
  }

  async play(): Promise<void> {
    this.#terminal.say(COMMANDS);
    this.#feed({ type: "start", at: 0, config: { options: this.#options }, bots: [null] });
    while (!this.#match.result()) {
      const typed = await this.#ask();
      const at = this.#now();
      const deadline = this.#match.wakeAt();
      if (deadline !== null && at >= deadline) this.#feed({ type: "timeout", at });
      else if (typed === null || (typed && commandOf(typed) === "quit")) {
        this.#feed({ type: "resign", at, seat: 0, reason: "resigned" });
      } else if (typed) this.#obey(typed, at);
    }
    this.#finish();
  }

  #now(): number {
    return Math.round(performance.now() - this.#startedAt);
  }

  /** Waits for a line until the warning is due, or after that until the deadline. */
  #ask(): Promise<string | null | undefined> {
    const { target, seconds } = this.#options;
    const question = `${this.#view.run.hand?.numbers.join(" ")} → ${target} > `;
    const deadline = this.#match.wakeAt();
    if (deadline === null) return this.#terminal.ask(question);
    const left = deadline - this.#now();
    const untilWarning = left - warningMs(seconds);
    if (untilWarning > 0) return this.#terminal.ask(question, untilWarning + 2);
    const count = Math.max(1, Math.round(left / 1000));
    this.#terminal.say({ zh: `只剩 ${count} 秒，超时本局结束！`, en: `${count} s left before the run ends!` });
    return this.#terminal.ask(question, left + 2);
  }

  #obey(typed: string, at: number): void {
    const command = commandOf(typed);
    if (command === "help") this.#sayAll([...runRules(this.#options), LEGEND, COMMANDS]);
    else if (command === "top") this.#showFame();
    else if (command === "pass" || command === "hint") this.#act({ type: command }, at);
    else this.#act({ type: "answer", text: typed.slice(0, bounds.answerLength + 1) }, at);
  }

  #act(move: Move, at: number): void {
    try {
      this.#feed({ type: "act", at, seat: 0, action: { n: this.#match.prompt(0)?.n ?? 0, ...move } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#terminal.say(error.text ?? errors[error.code]);
    }
  }

  #feed(input: Input<TwentyfourTypes>): void {
    const events = eventsFor(this.#match.apply(input), 0);
    this.#view = events.reduce(twentyfour.reduce, this.#view);
    for (const event of events) this.#sayAll(this.#linesFor(event));
  }

  #linesFor(event: Event): (Text | string)[] {
    const { run } = this.#view;
    const { level, score, hints, passes, last, hand } = run;
    const listed = (solutions: string[] = []): string[] => solutions.map((solution) => `  ${typeset(solution)}`);
    if (event.type === "missed") return [explainInRun(event.miss, this.#options.target)];
    if (event.type === "settled" && last) {
      const [outcome, ...news] = describeLast(last);
      return [outcome, ...listed(last.solutions), ...news];
    }
    if (event.type === "dealt") {
      const seconds = event.deadline && Math.round((event.deadline - this.#now()) / 1000);
      const status = {
        zh: `第 ${level} 关 · ${score} 分 · 提示 ${hints} · 换牌 ${passes}${seconds ? ` · 限时 ${seconds} 秒` : ""}`,
        en: `Level ${level} · score ${score} · hints ${hints} · passes ${passes}${seconds ? ` · ${seconds} s` : ""}`,
      };
      return ["", status, drawBoard(run)];
    }
    if (event.type !== "ended" || !hand || !event.solutions) return [];
    const late = event.reason === "timeout" ? [{ zh: "时间到！", en: "Time is up!" }] : [];
    return [...late, describeSolutions(hand.numbers, event.solutions.length), ...listed(event.solutions)];
  }

  #finish(): void {
    const { score, level, solved } = this.#view.run;
    this.#terminal.say({
      zh: `本局结束：${score} 分，第 ${level} 关，答对 ${solved} 手。`,
      en: `The run is over. Score ${score}, level ${level}, hands solved ${solved}.`,
    });
    const { record } = this.#match.standing(0);
    if (!record || !this.#ranked) return;
    this.#withFameFile((file) => {
      recordRun(file, { board: record.board, score, level, day: new Date().toLocaleDateString("sv-SE") });
      this.#showFame();
    });
  }

  #showFame(): void {
    this.#withFameFile((file) => {
      const runs = bestRuns(file, fameBoard(this.#options));
      const rows = runs.map(({ score, level, day }, place) => {
        const start = `${String(place + 1).padStart(3)}. ${String(score).padStart(5)}`;
        return { zh: `${start} 分  第 ${level} 关  ${day}`, en: `${start} points  level ${level}  ${day}` };
      });
      const title = { zh: "名人堂（本机，相同设置）", en: "Hall of fame (this computer, the same options)" };
      this.#sayAll([title, ...(rows.length > 0 ? rows : [{ zh: "  还没有成绩。", en: "  No runs yet." }])]);
    });
  }

  /** A folder that can't be read or written must not end the game. */
  #withFameFile(use: (file: string) => void): void {
    const file = fameFile();
    try {
      use(file);
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      this.#terminal.say({ zh: `无法使用 ${file}（${error.code}）`, en: `Can't use ${file} (${error.code})` });
    }
  }

  #sayAll(lines: (Text | string)[]): void {
    for (const line of lines) this.#terminal.say(line);
  }
}

export async function play(chosen: Partial<Options>, language: Language, seed: string | undefined): Promise<void> {
  let options: Options;
  try {
    options = parse(twentyfour.options, chosen);
  } catch (error) {
    throw error instanceof Refusal && error.text ? new Refusal(error.code, error.text[language]) : error;
  }
  const title = { zh: `${options.target} 点`, en: `${options.target}-point` };
  await runMenu(language, title, (terminal) => new TerminalRun(terminal, options, seed).play());
}
