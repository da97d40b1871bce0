import { type Journal, type Row, stored } from "./journal.ts";

/** Those who lost a connection together come back within this. */
const LINGER_MS = 10_000;

export type Telling = Pick<Row, "seq" | "told">;

/**
 * The latest rows of a running match, for syncs. It holds them only while someone is catching up and a moment longer,
 * so a crowd shares one read, and a match that nobody syncs keeps no history in memory.
 */
export class History {
  readonly #journal: Journal;
  readonly #matchId: string;
  /** Every row after `#from`. */
  #rows: Telling[] = [];
  #from: number;
  #reads: Promise<unknown> = Promise.resolve();
  #readers = 0;
  #linger: NodeJS.Timeout | undefined;

  constructor(journal: Journal, matchId: string, seq: number) {
    this.#journal = journal;
    this.#matchId = matchId;
    this.#from = seq;
  }

  add({ seq, told }: Telling): void {
    if (this.#readers || this.#linger) this.#rows.push({ seq, told: stored(told) });
    else this.#from = seq;
  }

  /** While `work` runs, `rows` gives at once all that are committed after `since`. */
  async lend<Value>(since: number, work: (rows: () => Telling[]) => Promise<Value>): Promise<Value> {
    this.#readers++;
    try {
      if (since < this.#from) await this.#reach(since);
      return await work(() => this.#rows.slice(since - this.#from));
    } finally {
      this.#readers--;
      this.#linger ??= setTimeout(() => this.#forget(), LINGER_MS).unref();
    }
  }

  #reach(since: number): Promise<void> {
    const read = this.#reads.then(async () => {
      if (since >= this.#from) return;
      const earlier = await this.#journal.read(this.#matchId, { after: since, upTo: this.#from });
      this.#rows = [...earlier, ...this.#rows];
      this.#from = since;
    });
    this.#reads = read.catch(() => {});
    return read;
  }

  #forget(): void {
    this.#linger = undefined;
    if (this.#readers) return;
    this.#from += this.#rows.length;
    this.#rows = [];
  }
}
