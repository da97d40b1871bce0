import { Refusal } from "@taoyuan/protocol";
import type { Form, Note } from "@taoyuan/protocol/quiz";
import type { Respelling } from "@taoyuan/wordlists/corrections";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Prisma, ReviewCard } from "../../generated/client.ts";
import { inBatches, inTurn } from "../../platform/batches.ts";
import type { Tx } from "../../platform/database/database.ts";
import type { Platform } from "../../platform/platform.ts";
import { lockUsers } from "../../platform/statements.ts";
import { wholeWordFinder } from "../../switches/blocked-words.ts";
import type { Switches } from "../../switches/switches.ts";
import type { Stored } from "../../wordlists/parts.ts";
import { inWorker } from "./in-worker.ts";
import { cardId } from "./outcomes.ts";
import type { Rewording } from "./rewording.ts";
import type { Shelf } from "./shelf.ts";
import { putCards, wordsBehind, wordsInBooks } from "./statements.ts";

const WORDS_A_TURN = 250;
const WORDS_REMEMBERED = 2000;
const LIST = { id: true, ownerId: true, version: true, size: true, respelt: true } as const;

/** A corrected word may have become a phrase, or the other way round. Its card then takes the nearest form. */
function formAmong(forms: Form[], old: Form): Form {
  const nearest: Form[] = old.endsWith("_meaning")
    ? ["word_meaning", "phrase_meaning"]
    : ["meaning_word", "meaning_phrase"];
  return [old, ...nearest].find((form) => forms.includes(form)) ?? old;
}

function reworded(card: ReviewCard, { note, forms }: Rewording): ReviewCard {
  const [key, form] = [note.front, formAmong(forms, card.form as Form)];
  return {
    ...card,
    id: cardId(card.bank, form, key),
    key,
    form,
    note: { ...note, source: (card.note as Note).source },
  };
}

/** Two spellings of one word become one card, which is due when the sooner was. */
function merged(one: ReviewCard, other: ReviewCard): ReviewCard {
  const { memory, due } = other.due < one.due ? other : one;
  return { ...one, memory, due, misses: one.misses + other.misses };
}

/** Rewrites up to `take` of the cards. Returns how many it found. */
async function rewrite(
  tx: Tx,
  where: Prisma.ReviewCardWhereInput,
  take: number,
  correct: (card: ReviewCard) => ReviewCard,
): Promise<number> {
  const found = await tx.reviewCard.findMany({ where, take, select: { userId: true } });
  const ids = [...new Set(found.map(({ userId }) => userId))];
  if (!ids.length) return 0;
  await lockUsers(tx, { ids });
  const old = await tx.reviewCard.findMany({ where: { AND: [where, { userId: { in: ids } }] }, take });
  const corrected = old.map(correct);
  const names = (cards: ReviewCard[]): Prisma.ReviewCardWhereInput => ({
    OR: cards.map(({ userId, id }) => ({ userId, id })),
  });
  const moved = (_: ReviewCard, place: number): boolean => old[place]?.id !== corrected[place]?.id;
  await tx.reviewCard.deleteMany({ where: names(old.filter(moved)) });
  const inTheWay = await tx.reviewCard.findMany({ where: names(corrected.filter(moved)) });

  const nameOf = ({ userId, id }: ReviewCard): string => `${userId} ${id}`;
  const rewritten = new Set(old.map(nameOf));
  const cards = new Map<string, ReviewCard>();
  for (const card of [...corrected, ...inTheWay.filter((each) => !rewritten.has(nameOf(each)))]) {
    const twin = cards.get(nameOf(card));
    cards.set(nameOf(card), twin ? merged(twin, card) : card);
  }
  await putCards(tx, { cards: JSON.stringify([...cards.values()]) });
  return found.length;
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
    const behind = await inTurn(() => wordsBehind(this.#platform.sql, { userId }));
    for (const { listId, words } of behind) await this.#carry(listId, words, userId);
  }

  readonly spread = async (listId: string, corrected: string[]): Promise<void> => {
    const missed: string[] = [];
    for (let first = 0; first < corrected.length; first += WORDS_A_TURN) {
      const words = corrected.slice(first, first + WORDS_A_TURN);
      const found = await inTurn(() => wordsInBooks(this.#platform.sql, { listId, words }));
      missed.push(...found.map(({ word }) => word));
    }
    if (missed.length) await this.#carry(listId, missed);
  };

  /** Null if the list is deleted or replaced while it is read. */
  async #lookUp(list: Stored, respelt: Respelling[], words: string[]): Promise<Map<string, Rewording | false> | null> {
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

  async #carry(listId: string, words: string[], userId?: string): Promise<void> {
    const { db, chores } = this.#platform;
    const list = await db.wordList.findUnique({ where: { id: listId }, select: LIST });
    const found = list && (await this.#oneAtATime(() => this.#lookUp(list, list.respelt as Respelling[], words)));
    if (!list || !found) return;
    const { version, ownerId } = list;

    // A private list is not screened, but its words may be in a class's books.
    const isBlocked = wholeWordFinder(this.#switches.settings.blockedWords);
    const correct = (card: ReviewCard): ReviewCard => {
      const now = found.get(card.key);
      const fits = now && (card.userId === ownerId || !isBlocked(Object.values(now.note).join("\n")));
      return { ...(fits ? reworded(card, now) : card), listVersion: version };
    };
    const behind = [{ listVersion: null }, { listVersion: { lt: version } }];
    for (let first = 0; first < words.length; first += WORDS_A_TURN) {
      const where = { userId, bank: listId, key: { in: words.slice(first, first + WORDS_A_TURN) }, OR: behind };
      await inBatches((take) => db.$transaction((tx) => rewrite(tx, where, take, correct)), {
        most: 100,
        signal: chores.signal,
      });
    }
  }
}
