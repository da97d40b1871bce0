import type { Told } from "@taoyuan/game";
import type { Event, Form, Note, Setup } from "@taoyuan/protocol/quiz";
import type { CardInput } from "ts-fsrs";
import { int, json, nullable, oneOf, statement, text, texts, time } from "../../platform/database/statement.ts";

export const quizzesBehind = statement(
  "quizzes behind",
  { takes: { userId: text }, gives: { id: text } },
  `SELECT id FROM "Match" WHERE game = 'quiz' AND id IN (
     SELECT "matchId" FROM "MatchPlayer" WHERE "userId" = $userId AND "endedAt" IS NULL
     UNION SELECT "matchId" FROM "Bookmark" JOIN "MatchPlayer" USING ("matchId") WHERE "userId" = $userId)
   ORDER BY "startedAt"`,
);

/** The lock keeps a match that is just ending from getting a second bookmark after its first is done with. */
export const markRunning = statement(
  "mark running quiz",
  { takes: { matchId: text } },
  `INSERT INTO "Bookmark" SELECT id, 1 FROM "Match" WHERE id = $matchId AND "endedAt" IS NULL
   FOR SHARE ON CONFLICT DO NOTHING`,
);

export const markEnding = statement(
  "mark ending quiz",
  { takes: { matchId: text } },
  `INSERT INTO "Bookmark" VALUES ($matchId, 1) ON CONFLICT DO NOTHING`,
);

export const readPeople = statement(
  "read quiz people",
  { takes: { matchId: text }, gives: { userId: nullable(text) } },
  `SELECT "userId" FROM "MatchPlayer" WHERE "matchId" = $matchId ORDER BY seat`,
);

export const lockBookmark = statement(
  "lock bookmark",
  { takes: { matchId: text }, gives: { seq: int, startedAt: time, endedAt: nullable(time), setup: json<Setup>() } },
  `SELECT mark.seq, "startedAt", "endedAt", told->0->'event' AS setup
   FROM "Bookmark" mark JOIN "Match" ON id = mark."matchId"
     JOIN "JournalRow" first ON first."matchId" = id AND first.seq = 1
   WHERE id = $matchId FOR UPDATE OF mark`,
);

export const moveBookmark = statement(
  "move bookmark",
  { takes: { matchId: text, seq: int } },
  `UPDATE "Bookmark" SET seq = $seq WHERE "matchId" = $matchId`,
);

export const removeBookmark = statement(
  "remove bookmark",
  { takes: { matchId: text } },
  `DELETE FROM "Bookmark" WHERE "matchId" = $matchId`,
);

/** From the bookmark's own row, which may ask the next question. Most of a round's rows neither ask nor grade. */
export const readQuestions = statement(
  "read questions",
  {
    takes: { matchId: text, first: int, limit: int },
    gives: { seq: int, at: json<number>(), told: json<Told<Event>[]>() },
  },
  `SELECT seq, input->'at' AS at, told FROM "JournalRow"
   WHERE "matchId" = $matchId AND seq >= $first
     AND (told::text LIKE '%"type":"asked"%' OR told::text LIKE '%"type":"graded"%')
   ORDER BY seq LIMIT $limit`,
);

export const readRounds = statement(
  "read past rounds",
  {
    takes: { userId: text, skip: int, take: int },
    gives: { match: text, endedAt: time, material: json<NonNullable<Setup["material"]>>() },
  },
  `SELECT id AS match, round."endedAt", told->0->'event'->'material' AS material
   FROM (
     SELECT id, seat."endedAt" FROM "MatchPlayer" seat JOIN "Match" ON id = "matchId"
     WHERE "userId" = $userId AND seat."endedAt" IS NOT NULL AND game = 'quiz' AND "tableId" IS NOT NULL
     ORDER BY seat."endedAt" DESC, id OFFSET $skip::int LIMIT $take::int
   ) round JOIN "JournalRow" ON "matchId" = id AND seq = 1
   ORDER BY round."endedAt" DESC, id`,
);

const CARD = `"userId", id, bank, form, key, note, memory, misses, due, "matchId", "listVersion"`;

export const readCards = statement(
  "read cards",
  {
    takes: { userIds: texts, ids: texts },
    gives: {
      userId: text,
      id: text,
      note: json<unknown>(),
      memory: json<CardInput>(),
      misses: int,
      matchId: nullable(text),
    },
  },
  `SELECT "userId", id, note, memory, misses, "matchId" FROM "ReviewCard"
   WHERE "userId" = ANY($userIds::text[]) AND id = ANY($ids::text[])`,
);

export const putCards = statement(
  "write cards",
  { takes: { cards: text } },
  `INSERT INTO "ReviewCard" (${CARD})
   SELECT ${CARD} FROM json_populate_recordset(NULL::"ReviewCard", $cards::text::json)
   ORDER BY "userId", id
   ON CONFLICT ("userId", id) DO UPDATE
   SET note = excluded.note, memory = excluded.memory, misses = excluded.misses, due = excluded.due,
     "matchId" = excluded."matchId", "listVersion" = excluded."listVersion"`,
);

/** The words in a book whose list has changed since they were written down. */
export const wordsBehind = statement(
  "words behind their list",
  { takes: { userId: text }, gives: { listId: text, words: texts } },
  `SELECT bank AS "listId", array_agg(DISTINCT key) AS words FROM "ReviewCard" JOIN "WordList" list ON list.id = bank
   WHERE "userId" = $userId AND list.version > coalesce("listVersion", 1) GROUP BY bank`,
);

export const wordsInBooks = statement(
  "words in books",
  { takes: { listId: text, words: texts }, gives: { word: text } },
  `SELECT word FROM unnest($words::text[]) AS word
   WHERE EXISTS (SELECT FROM "ReviewCard" WHERE bank = $listId AND key = word)`,
);

export const booksWithWords = statement(
  "books with words",
  { takes: { listId: text, words: texts }, gives: { userId: text } },
  `SELECT DISTINCT "userId" FROM "ReviewCard" WHERE bank = $listId AND key = ANY($words::text[])`,
);

export const readListCards = statement(
  "read a list's cards",
  {
    takes: { userId: text, listId: text, words: texts },
    gives: {
      userId: text,
      id: text,
      bank: text,
      form: oneOf<Form>("text"),
      key: text,
      note: json<Note>(),
      memory: json<unknown>(),
      misses: int,
      due: time,
      matchId: nullable(text),
      listVersion: nullable(int),
    },
  },
  `SELECT ${CARD} FROM "ReviewCard" WHERE "userId" = $userId AND bank = $listId AND key = ANY($words::text[])`,
);

export const removeCards = statement(
  "remove cards",
  { takes: { userId: text, ids: texts } },
  `DELETE FROM "ReviewCard" WHERE "userId" = $userId AND id = ANY($ids::text[])`,
);

/** The best learnt go first, and of equals the longest untouched. What the match has just put in stays. */
export const trimBook = statement(
  "trim book",
  { takes: { userId: text, matchId: text, size: int } },
  `DELETE FROM "ReviewCard" WHERE "userId" = $userId AND id IN (
     SELECT id FROM "ReviewCard" WHERE "userId" = $userId AND "matchId" IS DISTINCT FROM $matchId
     ORDER BY (memory->>'stability')::float DESC NULLS LAST, due, id
     LIMIT greatest(0, (SELECT count(*) FROM "ReviewCard" WHERE "userId" = $userId) - $size))`,
);
