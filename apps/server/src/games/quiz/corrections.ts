import { Refusal } from "@taoyuan/protocol";
import type { Respelling } from "@taoyuan/wordlists/corrections";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { inTurn } from "../../platform/batches.ts";
import type { Platform } from "../../platform/platform.ts";
import { wholeWordFinder } from "../../switches/blocked-words.ts";
import type { Switches } from "../../switches/switches.ts";
import type { Stored } from "../../wordlists/parts.ts";
import { correctCards, type Rewordings } from "./corrected-cards.ts";
import { inWorker } from "./in-worker.ts";
import type { Rewording } from "./rewording.ts";
import type { Shelf } from "./shelf.ts";
import { booksWithWords, wordsBehind, wordsInBooks } from "./statements.ts";

/** Words in one turn: to look for in the books, to find the books of, and to correct in one book. */
const A_TURN = { sought: 500, traced: 10, corrected: 50 };
const WORDS_REMEMBERED = 2000;
const LIST = { id: true, ownerId: true, version: true, size: true, respelt: true } as const;

type Reading = { list: Stored & { ownerId: string }; found: Rewordings };

function chunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, place) =>
    items.slice(place * size, (place + 1) * size),
  );
}

/**
 * Carries a word list's corrections into the books: into all of them after a change, and into one before it is read.
 * The second catches what a crash cut short, and the misses of a quiz that began before the change.
 */
export class Corrections {
  readonly #platform: Platform;
  readonly #switches: Switches;
  readonly #shelf: Shelf;
  /** A class opens its books at once, with the same words in them. False for a word that its list has lost. */
  readonly #known = new LRUCache<string, Rewording | false>({ max: WORDS_REMEMBERED });
  /** So that no quiz waits for a thread behind them all. */
  readonly #oneAtATime = pLimit(1);

  constructor(platform: Platform, switches: Switches, shelf: Shelf) {
    this.#platform = platform;
    this.#switches = switches;
    this.#shelf = shelf;
  }

  async catchUp(userId: string): Promise<void> {
    for (const { listId, words } of await inTurn(() => wordsBehind(this.#platform.sql, { userId }))) {
      const reading = await this.#read(listId, words);
      if (reading) await this.#correct(userId, reading, words);
    }
  }

  readonly spread = async (listId: string, corrected: string[]): Promise<void> => {
    const { sql, chores } = this.#platform;
    const turn = <Value>(work: () => Promise<Value>): Promise<Value> => {
      chores.signal.throwIfAborted();
      return inTurn(work);
    };
    const missed: string[] = [];
    for (const words of chunks(corrected, A_TURN.sought)) {
      for (const { word } of await turn(() => wordsInBooks(sql, { listId, words }))) missed.push(word);
    }
    const reading = missed.length ? await this.#read(listId, missed) : null;
    if (!reading) return;
    const readers = new Set<string>();
    for (const words of chunks(missed, A_TURN.traced)) {
      for (const { userId } of await turn(() => booksWithWords(sql, { listId, words }))) readers.add(userId);
    }
    for (const userId of readers) {
      const behind = await turn(() => wordsBehind(sql, { userId }));
      await this.#correct(userId, reading, behind.find((each) => each.listId === listId)?.words ?? []);
    }
  };

  async #read(listId: string, words: string[]): Promise<Reading | null> {
    const list = await inTurn(() => this.#platform.db.wordList.findUnique({ where: { id: listId }, select: LIST }));
    const found = list && (await this.#oneAtATime(() => this.#lookUp(list, list.respelt as Respelling[], words)));
    return list && found && { list, found };
  }

  /** Null if the list is deleted or replaced while it is read. */
  async #lookUp(list: Stored, respelt: Respelling[], words: string[]): Promise<Rewordings | null> {
    const nameOf = (word: string): string => `${list.id} ${list.version} ${word}`;
    const found = new Map(words.map((word) => [word, this.#known.get(nameOf(word)) ?? false]));
    const unknown = words.filter((word) => !this.#known.has(nameOf(word)));
    if (!unknown.length) return found;
    const parts = await this.#shelf
      .partsOf(list)
      .catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));
    if (!parts) return null;
    const read = await inWorker(this.#platform, "rewordings", parts, respelt, unknown);
    for (const word of unknown) {
      found.set(word, read.get(word) ?? false);
      this.#known.set(nameOf(word), read.get(word) ?? false);
    }
    return found;
  }

  async #correct(userId: string, { list, found }: Reading, words: string[]): Promise<void> {
    // A private list is not screened, but its words may be in a class's books.
    const isBlocked = wholeWordFinder(userId === list.ownerId ? [] : this.#switches.settings.blockedWords);
    const fit = words.flatMap((word): [string, Rewording | false][] => {
      const now = found.get(word);
      return now === undefined ? [] : [[word, now && !isBlocked(Object.values(now.note).join("\n")) && now]];
    });
    for (const some of chunks(fit, A_TURN.corrected)) {
      await inTurn(() => this.#platform.sql.transaction((tx) => correctCards(tx, userId, list, new Map(some))));
    }
  }
}
