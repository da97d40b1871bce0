import { type Event, RULES } from "@taoyuan/protocol/quiz";
import type { CardInput } from "ts-fsrs";
import type { ReviewCard } from "../../generated/client.ts";
import type { ResultListener } from "../../matches/hosted-game.ts";
import type { Sql } from "../../platform/database/sql.ts";
import { type Outcome, outcomesOf } from "./outcomes.ts";
import { reschedule } from "./schedule.ts";

type Written = Omit<ReviewCard, "note" | "memory"> & { note: unknown; memory: unknown };

/** Postgres stores neither U+0000 nor half of a surrogate pair, and a match whose result can't be stored can't end. */
const storable = (_: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/[\0\p{Cs}]/gu, "\ufffd") : value;

const CARD = `"userId", id, bank, form, key, note, memory, misses, due`;
/** One statement, as a class's round can bring thousands of mistakes. */
const WRITE = `
  INSERT INTO "ReviewCard" (${CARD}) SELECT ${CARD} FROM json_populate_recordset(NULL::"ReviewCard", $1::text::json)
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

/** Writes what a quiz's players got wrong, and in a review what they got right, into their books. */
export const recordMistakes: ResultListener = async (tx, { game, seats, at, told }) => {
  if (game !== "quiz") return;
  const events = (await told()).map(({ event }) => event as Event);
  const outcomes = outcomesOf(events, seats);
  if (outcomes.length) await record(tx, outcomes, at);
};
