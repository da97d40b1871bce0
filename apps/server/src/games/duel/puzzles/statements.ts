import type { Told } from "@taoyuan/game";
import type { Event } from "@taoyuan/protocol/duel";
import type { PuzzleOutcome } from "../../../generated/client.ts";
import {
  bool,
  float,
  int,
  json,
  nullable,
  oneOf,
  statement,
  text,
  time,
} from "../../../platform/database/statement.ts";

const strength = { rating: float, deviation: float, volatility: float };

/** Gives no row if the try is taken or over, or if the rating has already picked another. Lock the user first. */
export const claimTry = statement(
  "claim puzzle try",
  { takes: { userId: text, puzzle: text, day: text, matchId: text }, gives: { puzzle: text } },
  `INSERT INTO "PuzzleTry" AS old ("userId", puzzle, day, "matchId")
   SELECT $userId::text, $puzzle::text, $day::text, $matchId::text
   WHERE $day <> '' OR NOT EXISTS (
     SELECT FROM "PuzzleTry" WHERE "userId" = $userId AND day = '' AND outcome IS NULL AND puzzle <> $puzzle)
   ON CONFLICT ("userId", puzzle, day) DO UPDATE SET "matchId" = $matchId
     WHERE old."matchId" IS NULL AND old.outcome IS NULL
   RETURNING puzzle`,
);

export const lockTry = statement(
  "lock puzzle try",
  { takes: { matchId: text }, gives: { userId: text, puzzle: text, day: text, hinted: bool, surrendered: bool } },
  `SELECT "userId", puzzle, day, hinted, surrendered FROM "PuzzleTry" WHERE "matchId" = $matchId FOR UPDATE`,
);

export const readRows = statement(
  "read puzzle's rows",
  { takes: { matchId: text, most: int }, gives: { told: json<Told<Event>[]>() } },
  `SELECT told FROM "JournalRow" WHERE "matchId" = $matchId ORDER BY seq LIMIT $most::int`,
);

export const releaseTry = statement(
  "release puzzle try",
  { takes: { matchId: text } },
  `UPDATE "PuzzleTry" SET "matchId" = NULL, surrendered = false WHERE "matchId" = $matchId`,
);

/** Locks the row, which it makes from the values given if there is none. */
export const lockPlayer = statement(
  "lock puzzle rating",
  { takes: { userId: text, ...strength, at: time }, gives: { ...strength, playedAt: time } },
  `INSERT INTO "PuzzleRating" AS old ("userId", rating, deviation, volatility, "playedAt")
   VALUES ($userId, $rating, $deviation, $volatility, $at)
   ON CONFLICT ("userId") DO UPDATE SET rating = old.rating
   RETURNING rating, deviation, volatility, "playedAt"`,
);

/** The same for a puzzle. */
export const lockPuzzle = statement(
  "lock puzzle difficulty",
  { takes: { puzzle: text, ...strength }, gives: strength },
  `INSERT INTO "PuzzleDifficulty" AS old (puzzle, rating, deviation, volatility)
   VALUES ($puzzle, $rating, $deviation, $volatility)
   ON CONFLICT (puzzle) DO UPDATE SET rating = old.rating
   RETURNING rating, deviation, volatility`,
);

export const endedTries = statement(
  "ended puzzle tries",
  { takes: { userId: text, puzzle: text }, gives: { day: text } },
  `SELECT day FROM "PuzzleTry" WHERE "userId" = $userId AND puzzle = $puzzle AND outcome IS NOT NULL`,
);

export const storePlayer = statement(
  "store puzzle rating",
  { takes: { userId: text, ...strength, at: time } },
  `UPDATE "PuzzleRating" SET rating = $rating, deviation = $deviation, volatility = $volatility, "playedAt" = $at
   WHERE "userId" = $userId`,
);

export const storePuzzle = statement(
  "store puzzle difficulty",
  { takes: { puzzle: text, ...strength } },
  `UPDATE "PuzzleDifficulty" SET rating = $rating, deviation = $deviation, volatility = $volatility
   WHERE puzzle = $puzzle`,
);

export const endTry = statement(
  "end puzzle try",
  {
    takes: {
      matchId: text,
      outcome: oneOf<PuzzleOutcome>('"PuzzleOutcome"'),
      at: time,
      before: nullable(int),
      after: nullable(int),
      puzzleRating: nullable(int),
    },
  },
  `UPDATE "PuzzleTry" SET outcome = $outcome, "endedAt" = $at, before = $before, after = $after,
     "puzzleRating" = $puzzleRating
   WHERE "matchId" = $matchId`,
);
