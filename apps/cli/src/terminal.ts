import { createInterface, type Interface } from "node:readline";
import type { Language, Text } from "@taoyuan/protocol";
import { InvalidArgumentError, Option } from "commander";

/** `--lang`, for any command that talks to a player. Pass its value to `languageOf`. */
export function languageOption(): Option {
  return new Option("--lang <language>", "the language to play in (default: the locale's)").choices(["zh", "en"]);
}

/** Windows sets none of the variables; there `Intl` knows the locale. */
export function languageOf(chosen: Language | undefined, env: NodeJS.ProcessEnv = process.env): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return chosen ?? (/^zh/i.test(locale) ? "zh" : "en");
}

/** Parses a flag or an argument for commander, which prints the error after the flag's name. */
export function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    const value = Number(typed);
    if (/^-?\d+$/.test(typed) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** A reader that has had enough, as `head` has, is no error. */
export function quitWhenOutputCloses(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit(0);
  });
}

/** A conversation in lines, the same at a keyboard and through a pipe. */
export class Terminal {
  readonly language: Language;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #echoes = Boolean(process.stdin.isTTY);
  #closed = false;
  #pending: Promise<IteratorResult<string>> | null = null;
  #ended = false;

  constructor(language: Language) {
    this.language = language;
    quitWhenOutputCloses();
    this.#reader = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.#echoes && process.stdout.isTTY,
    });
    // The iterator keeps the lines that a pipe sends before they are asked for, which `question` would drop.
    this.#lines = this.#reader[Symbol.asyncIterator]();
    this.#reader.on("close", () => {
      this.#closed = true;
    });
  }

  /** Whether `ask` has met the end of input. */
  get ended(): boolean {
    return this.#ended;
  }

  word(text: Text | string): string {
    return typeof text === "string" ? text : text[this.language];
  }

  say(text: Text | string = ""): void {
    process.stdout.write(`${this.word(text)}\n`);
  }

  /** The next line, trimmed; null at the end of input (also Ctrl-D and Ctrl-C); undefined if `withinMs` passed first. */
  ask(question: Text | string): Promise<string | null>;
  ask(question: Text | string, withinMs: number | null): Promise<string | null | undefined>;
  async ask(question: Text | string, withinMs: number | null = null): Promise<string | null | undefined> {
    if (this.#ended) return null;
    if (this.#closed) {
      process.stdout.write(this.word(question));
    } else {
      this.#reader.setPrompt(this.word(question));
      this.#reader.prompt(true);
    }
    const line = await this.#nextLine(withinMs);
    if (!line || line.done || !this.#echoes) this.say();
    if (!line) return undefined;
    this.#ended = Boolean(line.done);
    return line.done ? null : line.value.trim();
  }

  close(): void {
    this.#reader.close();
  }

  async #nextLine(withinMs: number | null): Promise<IteratorResult<string> | undefined> {
    this.#pending ??= this.#lines.next();
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<undefined>((resolve) => {
      if (withinMs !== null) timer = setTimeout(() => resolve(undefined), withinMs);
    });
    const line = await Promise.race([this.#pending, late]);
    clearTimeout(timer);
    if (line) this.#pending = null;
    return line;
  }
}

/** As a command is compared: a Chinese keyboard's full-width letters and digits count as the plain ones. */
export function plain(typed: string): string {
  return typed.normalize("NFKC").toLowerCase();
}

const PLAY = ["1", "p", "play", "开始"];
const QUIT = ["0", "q", "quit", "exit", "退出"];

/** Offers to play or quit, again after each game, until the player quits or the input ends. */
export async function runMenu(
  language: Language,
  title: Text,
  play: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const terminal = new Terminal(language);
  try {
    while (!terminal.ended) {
      terminal.say(`\n== ${terminal.word(title)} ==`);
      terminal.say({ zh: "  1  开始\n  0  退出", en: "  1  Play\n  0  Quit" });
      if (!(await choosesToPlay(terminal))) break;
      await play(terminal);
    }
    terminal.say({ zh: "再见！", en: "Goodbye!" });
  } finally {
    terminal.close();
  }
}

async function choosesToPlay(terminal: Terminal): Promise<boolean> {
  for (;;) {
    const typed = await terminal.ask({ zh: "请选择：", en: "Choose: " });
    if (typed === null || QUIT.includes(plain(typed))) return false;
    if (PLAY.includes(plain(typed))) return true;
    terminal.say({ zh: "请输入 1（开始）或 0（退出）。", en: "Type 1 to play or 0 to quit." });
  }
}
