import type { RouteReply } from "@taoyuan/protocol";
import { type Form, type Note, RULES } from "@taoyuan/protocol/quiz";
import type { Item } from "@taoyuan/quiz";
import type { CardInput } from "ts-fsrs";
import type { ReviewCard } from "../../generated/client.ts";
import { inTurn, readInBatches } from "../../platform/batches.ts";
import { JsonStream } from "../../platform/http/json-stream.ts";
import { pageOf, pageWindow } from "../../platform/paging.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Corrections } from "./corrections.ts";
import { inWorker } from "./in-worker.ts";
import type { Mistakes } from "./mistakes.ts";
import { progressOf } from "./schedule.ts";
import type { Shelf } from "./shelf.ts";
import type { ReviewEntry } from "./tasks.ts";
import { followVerse } from "./verse-cards.ts";

const PAGE_SIZE = 30;

type Opened = { book: RouteReply<"GET /quiz/book">; rows: ReviewCard[] };

function exported({ id, bank, form, key, note, memory, misses, due }: ReviewCard): object {
  const { front, phonetic, back, example, source } = note as Note;
  const progress = progressOf(memory as unknown as CardInput);
  return { id, bank, form, key, front, phonetic, back, example, source, misses, due: due.getTime(), ...progress };
}

/** Each player's book of mistakes. */
export class Books {
  readonly #platform: Platform;
  readonly #mistakes: Mistakes;
  readonly #corrections: Corrections;
  readonly #shelf: Shelf;

  constructor(platform: Platform, mistakes: Mistakes, corrections: Corrections, shelf: Shelf) {
    this.#platform = platform;
    this.#mistakes = mistakes;
    this.#corrections = corrections;
    this.#shelf = shelf;
  }

  async page(userId: string, page: number): Promise<RouteReply<"GET /quiz/book">> {
    await this.#catchUp(userId);
    // A class opens its books all at once.
    const read = (): Promise<Opened> => inTurn(() => this.#page(userId, page));
    const { book, rows } = await read();
    return (await followVerse(this.#platform, userId, rows)) ? (await read()).book : book;
  }

  async #page(userId: string, page: number): Promise<Opened> {
    const {
      db: { reviewCard },
      calendar,
    } = this.#platform;
    const tomorrow = this.#tomorrow();
    const size = await reviewCard.count({ where: { userId } });
    const dueToday = await reviewCard.count({ where: { userId, due: { lt: tomorrow } } });
    const found = await reviewCard.findMany({
      where: { userId },
      orderBy: [{ due: "asc" }, { id: "asc" }],
      ...pageWindow(page, PAGE_SIZE),
    });
    const { rows, more } = pageOf(found, PAGE_SIZE);
    const cards = rows.map(({ id, form, note, misses, due }) => {
      const when = { due: due.getTime(), dueDay: calendar.day(due.getTime()), dueToday: due < tomorrow };
      return { ...(note as Note), id, form: form as Form, misses, ...when };
    });
    return { book: { size, dueToday, cards, more }, rows };
  }

  async remove(userId: string, id: string): Promise<void> {
    await this.#platform.db.reviewCard.deleteMany({ where: { userId, id } });
  }

  /** Questions on what is due today, the longest overdue first. */
  async review(userId: string): Promise<Item[]> {
    const { db } = this.#platform;
    await this.#catchUp(userId);
    const read = (): Promise<Pick<ReviewCard, keyof ReviewEntry>[]> =>
      db.reviewCard.findMany({
        where: { userId, due: { lt: this.#tomorrow() } },
        select: { id: true, bank: true, form: true, key: true, note: true },
        orderBy: [{ due: "asc" }, { id: "asc" }],
        take: RULES.review.questions,
      });
    const stored = await read();
    const due = (await followVerse(this.#platform, userId, stored)) ? await read() : stored;
    if (!due.length) return [];
    const samples = new Map<string, string | undefined>();
    for (const bank of new Set(due.map((card) => card.bank))) {
      samples.set(bank, await inTurn(() => this.#shelf.sample(bank, userId)));
    }
    const { items, lost } = await inWorker(
      this.#platform,
      "review",
      due as ReviewEntry[],
      samples,
      this.#platform.chance.dealSeed(),
    );
    // They would be due for ever, and fill every review.
    if (lost.length) await db.reviewCard.deleteMany({ where: { userId, id: { in: lost } } });
    return items;
  }

  async exportAll(userId: string): Promise<JsonStream> {
    await this.#catchUp(userId);
    const { reviewCard } = this.#platform.db;
    const read = (take: number, last: ReviewCard | undefined): Promise<ReviewCard[]> =>
      reviewCard.findMany({ where: { userId, id: { gt: last?.id ?? "" } }, orderBy: { id: "asc" }, take });
    async function* batches(): AsyncGenerator<object[]> {
      for await (const cards of readInBatches(read, { most: 200 })) yield cards.map(exported);
    }
    return JsonStream.array(batches());
  }

  async #catchUp(userId: string): Promise<void> {
    await this.#mistakes.catchUp(userId);
    await this.#corrections.catchUp(userId);
  }

  #tomorrow(): Date {
    return this.#platform.calendar.endOfDay(Date.now());
  }
}
