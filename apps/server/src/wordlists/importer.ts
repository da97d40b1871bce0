import { type ErrorBody, Refusal } from "@taoyuan/protocol";
import type { Change, LeftOut } from "@taoyuan/protocol/wordlists";
import type { Corrections, Respelling } from "@taoyuan/wordlists/corrections";
import pLimit from "p-limit";
import { PastBounds, runApart } from "../platform/apart.ts";

const BOUNDS = { seconds: 30, heapMb: 112, waitingFiles: 60, waitingBytes: 40 * 1024 * 1024 };

const BUSY = { zh: "正在导入的文件太多，请稍后再试", en: "Too many files are being read; try again shortly" };
const TOO_HARD = {
  zh: "读取这个文件太费时间或内存，请拆成几份或另存为 CSV",
  en: "This file takes too much time or memory to read; split it, or save it as CSV",
};

/** Entries and notes come as parts of JSON text, which crosses between processes far faster than objects do. */
export interface Imported {
  size: number;
  parts: string[];
  first: string;
  skipped: string[];
  warnings: string[];
  leftOut: LeftOut[];
  /** The version that a JSON body names. */
  version?: number;
  corrections?: Corrections;
}

/** Where entries come from: a file, a JSON body that has them all, or changes to those of `before`. */
export type Origin = { file: Uint8Array } | { json: Uint8Array } | { changes: Change[] };
/** The list as it is, where the entries are to replace its own. */
export type Before = { parts: string[]; respelt: Respelling[] };
export type Job = Origin & { before?: Before };
type Outcome<Read> = Read | { refusal: ErrorBody };

/** Reads files one at a time, each in a process of its own, and bounds the queue of those that wait. */
export class Importer<Read extends object = Imported> {
  readonly #worker: string;
  readonly #bounds: typeof BOUNDS;
  readonly #inTurn = pLimit(1);
  readonly #waiting = { files: 0, bytes: 0 };

  constructor(bounds: Partial<typeof BOUNDS> = {}, worker = "wordlist") {
    this.#worker = worker;
    this.#bounds = { ...BOUNDS, ...bounds };
  }

  read(file: Uint8Array): Promise<Read> {
    return this.take({ file });
  }

  /** `before` is loaded only when the turn has come, so that those who wait hold no list. */
  async take(origin: Origin, before?: () => Promise<Before>): Promise<Read> {
    const waiting = this.#waiting;
    const bytes = "changes" in origin ? 0 : ("file" in origin ? origin.file : origin.json).length;
    if (waiting.files >= this.#bounds.waitingFiles || waiting.bytes + bytes > this.#bounds.waitingBytes) {
      throw new Refusal("unavailable", BUSY);
    }
    waiting.files += 1;
    waiting.bytes += bytes;
    try {
      const outcome = await this.#inTurn(async () => this.#apart({ ...origin, before: await before?.() }));
      if ("refusal" in outcome) throw Refusal.from(outcome.refusal);
      return outcome;
    } finally {
      waiting.files -= 1;
      waiting.bytes -= bytes;
    }
  }

  #apart(job: Job): Promise<Outcome<Read>> {
    return runApart<Outcome<Read>>(this.#worker, job, this.#bounds).catch((error) => {
      throw error instanceof PastBounds ? new Refusal("too_large", TOO_HARD) : error;
    });
  }
}
