import { RULES } from "@taoyuan/protocol/quiz";
import type { ReviewCard } from "../../generated/client.ts";
import type { Calendar } from "../../platform/calendar.ts";
import type { Sql } from "../../platform/database/sql.ts";
import type { Outcome } from "./outcomes.ts";
import { reschedule } from "./schedule.ts";
import { putCards, readCards, trimBook } from "./statements.ts";

type Written = Omit<ReviewCard, "note" | "memory" | "listVersion"> & { note: unknown; memory: unknown };

/** Postgres stores neither U+0000 nor half of a surrogate pair. */
const storable = (_: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/[\0\p{Cs}]/gu, "\ufffd") : value;

/** Writes a match's outcomes into the books, and returns whose books have grown. */
export async function writeCards(tx: Sql, calendar: Calendar, matchId: string, outcomes: Outcome[]): Promise<string[]> {
  if (!outcomes.length) return [];
  const each = (field: "userId" | "id"): string[] => [...new Set(outcomes.map((outcome) => outcome[field]))];
  const stored = await readCards(tx, { userIds: each("userId"), ids: each("id") });
  const known = new Map(stored.map((card) => [`${card.userId} ${card.id}`, card]));

  const grown: string[] = [];
  const cards = outcomes.flatMap(({ missed, note, at, ...entry }): Written[] => {
    const old = known.get(`${entry.userId} ${entry.id}`);
    // Without a note, it was taken out of the book during its review.
    if (old ? old.matchId === matchId : !note) return [];
    if (!old) grown.push(entry.userId);
    const schedule = reschedule(old?.memory ?? null, missed, at, calendar);
    return [{ ...entry, ...schedule, matchId, note: note ?? old?.note, misses: (old?.misses ?? 0) + Number(missed) }];
  });
  await putCards(tx, { cards: JSON.stringify(cards, storable) });
  return grown;
}

/** Brings a book that a match has overfilled back to its size. */
export async function makeRoom(sql: Sql, userId: string, matchId: string): Promise<void> {
  await trimBook(sql, { userId, matchId, size: RULES.bookSize });
}
