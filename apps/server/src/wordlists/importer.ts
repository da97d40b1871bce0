import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type ErrorBody, Refusal } from "@taoyuan/protocol";
import pLimit from "p-limit";
import { root } from "../platform/installation.ts";

const BOUNDS = { seconds: 30, heapMb: 384, waitingFiles: 60, waitingBytes: 40 * 1024 * 1024 };

const BUSY = { zh: "正在导入的文件太多，请稍后再试", en: "Too many files are being read; try again shortly" };
const TOO_HARD = {
  zh: "读取这个文件太费时间或内存，请拆成几份或另存为 CSV",
  en: "This file takes too much time or memory to read; split it, or save it as CSV",
};

/** Entries and notes come as parts of JSON text, which crosses between threads far faster than objects do. */
export type Imported = { size: number; parts: string[]; first: string; skipped: string[]; warnings: string[] };
export type Outcome<Read = Imported> = Read | { refusal: ErrorBody };

/**
 * Reads files one at a time, each in a thread of its own. The hall's shared pools don't serve here: a stranger's
 * file needs a cap on the heap, and the memory that a long list took should go back at once.
 */
export class Importer<Read extends object = Imported> {
  readonly #worker: string;
  readonly #bounds: typeof BOUNDS;
  readonly #inTurn = pLimit(1);
  readonly #waiting = { files: 0, bytes: 0 };

  constructor(bounds: Partial<typeof BOUNDS> = {}, worker = "wordlist") {
    this.#worker = worker;
    this.#bounds = { ...BOUNDS, ...bounds };
  }

  async read(file: Uint8Array): Promise<Read> {
    const waiting = this.#waiting;
    if (waiting.files >= this.#bounds.waitingFiles || waiting.bytes + file.length > this.#bounds.waitingBytes) {
      throw new Refusal("unavailable", BUSY);
    }
    waiting.files += 1;
    waiting.bytes += file.length;
    try {
      const outcome = await this.#inTurn(() => this.#inThread(file));
      if ("refusal" in outcome) throw Refusal.from(outcome.refusal);
      return outcome;
    } finally {
      waiting.files -= 1;
      waiting.bytes -= file.length;
    }
  }

  async #inThread(file: Uint8Array): Promise<Outcome<Read>> {
    const worker = new Worker(join(root, `dist/server/${this.#worker}.worker.js`), {
      workerData: file,
      resourceLimits: { maxOldGenerationSizeMb: this.#bounds.heapMb },
    });
    // An error that comes after the outcome or the deadline must not end the process.
    worker.on("error", () => {});
    try {
      const [outcome] = await once(worker, "message", { signal: AbortSignal.timeout(this.#bounds.seconds * 1000) });
      return outcome;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw code === "ABORT_ERR" || code === "ERR_WORKER_OUT_OF_MEMORY" ? new Refusal("too_large", TOO_HARD) : error;
    } finally {
      await worker.terminate();
    }
  }
}
