import type { RouteReply } from "@taoyuan/protocol";
import { type Event, type Form, type Note, RULES } from "@taoyuan/protocol/quiz";
import type { Item } from "@taoyuan/quiz";
import type { CardInput } from "ts-fsrs";
import type { ReviewCard } from "../../generated/client.ts";
import type { ResultListener } from "../../matches/hosted-game.ts";
import type { Sql } from "../../platform/database/sql.ts";
import { pageOf, pageWindow } from "../../platform/paging.ts";
import type { Platform } from "../../platform/platform.ts";
import { inWorker } from "./in-worker.ts";
import { type Outcome, outcomesOf } from "./outcomes.ts";
import { progressOf, reschedule } from "./schedule.ts";
import type { ReviewEntry } from "./tasks.ts";

const PAGE_SIZE = 30;

type Written = Omit<ReviewCard, "note" | "memory"> & { note: unknown; memory: unknown };

/** Postgres stores neither U+0000 nor half of a surrogate pair, and a match whose result can't be stored can't end. */
const storable = (_: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/[\0\p{Cs}]/gu, "\ufffd") : value;

/** One statement, as a class's round can bring thousands of mistakes. */
const WRITE = `
  INSERT INTO "ReviewCard" SELECT * FROM json_populate_recordset(NULL::"ReviewCard", $1::text::json)
  ORDER BY "userId", id
  ON CONFLICT ("userId", id) DO UPDATE
  SET note = excluded.note, memory = excluded.memory, misses = excluded.misses, due = excluded.due`;
const READ = `SELECT * FROM "ReviewCard" WHERE "userId" = ANY($1::text[]) AND id = ANY($2::text[])`;
const COUNT = `SELECT "userId", count(*)::int AS size FROM "ReviewCard" WHERE "userId" = ANY($1::text[]) GROUP BY 1`;

async function record(tx: Sql, outcomes: Outcome[], at: Date): Promise<void> {
  const each = (field: "userId" | "id"): string[] => [...new Set(outcomes.map((outcome) => outcome[field]))];
  const stored = await tx.query<ReviewCard>(READ, [each("userId"), each("id")]);
  const known = new Map(stored.map((card) => [`${card.userId} ${card.id}`, card]));
  const counted = await tx.query<{ userId: string; size: number }>(COUNT, [each("userId")]);
  const sizes = new Map(counted.map(({ userId, size }) => [userId, size]));

  const cards = outcomes.flatMap(({ missed, note, ...entry }): Written[] => {
    const old = known.get(`${entry.userId} ${entry.id}`);
    if (!old) {
      const size = sizes.get(entry.userId) ?? 0;
      // Without a note, it was taken out of the book during its review.
      if (!note || size >= RULES.bookSize) return [];
      sizes.set(entry.userId, size + 1);
    }
    const schedule = reschedule((old?.memory ?? null) as CardInput | null, missed, at);
    return [{ ...entry, ...schedule, note: note ?? old?.note, misses: (old?.misses ?? 0) + Number(missed) }];
  });
  await tx.query(WRITE, [JSON.stringify(cards, storable)]);
}

/** Each player's book of mistakes. */
export class Books {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  readonly onResult: ResultListener = async (tx, { game, seats, at, told }) => {
    if (game !== "quiz") return;
    const events = (await told()).map(({ event }) => event as Event);
    const outcomes = outcomesOf(events, seats);
    if (outcomes.length) await record(tx, outcomes, at);
  };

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
