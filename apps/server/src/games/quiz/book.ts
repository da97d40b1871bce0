import type { RouteReply } from "@taoyuan/protocol";
import { type Form, type Note, RULES } from "@taoyuan/protocol/quiz";
import type { Item } from "@taoyuan/quiz";
import type { CardInput } from "ts-fsrs";
import { pageOf, pageWindow } from "../../platform/paging.ts";
import type { Platform } from "../../platform/platform.ts";
import { inWorker } from "./in-worker.ts";
import { progressOf } from "./schedule.ts";
import type { ReviewEntry } from "./tasks.ts";

const PAGE_SIZE = 30;

/** Each player's book of mistakes. */
export class Books {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async page(userId: string, page: number): Promise<RouteReply<"GET /quiz/book">> {
    const { reviewCard } = this.#platform.db;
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
      return { ...(note as Note), id, form: form as Form, misses, due: due.getTime(), dueToday: due < tomorrow };
    });
    return { size, dueToday, cards, more };
  }

  async remove(userId: string, id: string): Promise<void> {
    await this.#platform.db.reviewCard.deleteMany({ where: { userId, id } });
  }

  /** Questions on what is due today, the longest overdue first. */
  async review(userId: string): Promise<Item[]> {
    const { db } = this.#platform;
    const due = await db.reviewCard.findMany({
      where: { userId, due: { lt: this.#tomorrow() } },
      select: { id: true, bank: true, form: true, key: true, note: true },
      orderBy: [{ due: "asc" }, { id: "asc" }],
      take: RULES.review.questions,
    });
    if (!due.length) return [];
    const { items, lost } = await inWorker(this.#platform, "review", due as ReviewEntry[]);
    // They would be due for ever, and fill every review.
    if (lost.length) await db.reviewCard.deleteMany({ where: { userId, id: { in: lost } } });
    return items;
  }

  async exportAll(userId: string): Promise<object[]> {
    const cards = await this.#platform.db.reviewCard.findMany({
      where: { userId },
      orderBy: [{ due: "asc" }, { id: "asc" }],
    });
    return cards.map(({ id, bank, form, key, note, memory, misses, due }) => {
      const { front, phonetic, back, source } = note as Note;
      return {
        id,
        bank,
        form,
        key,
        front,
        phonetic,
        back,
        source,
        misses,
        due: due.getTime(),
        ...progressOf(memory as unknown as CardInput),
      };
    });
  }

  #tomorrow(): Date {
    return this.#platform.calendar.endOfDay(Date.now());
  }
}
