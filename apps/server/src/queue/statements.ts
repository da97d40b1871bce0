import { bool, float, int, nullable, statement, text, texts, time } from "../platform/database/statement.ts";

export const readApplicant = statement(
  "read applicant",
  {
    takes: { userId: text, ladder: nullable(text) },
    gives: { isGuest: bool, isPlaying: bool, rating: nullable(float) },
  },
  `SELECT "passwordHash" IS NULL AS "isGuest",
     EXISTS (SELECT FROM "TableSeat" JOIN "Table" t ON t.id = "tableId" WHERE "userId" = $userId AND "matchId" IS NOT NULL)
       AS "isPlaying",
     CASE WHEN $ladder::text IS NULL THEN (SELECT rating FROM "Rating" WHERE "userId" = $userId)
       ELSE (SELECT rating FROM "LadderRating" WHERE "userId" = $userId AND ladder = $ladder) END AS rating
   FROM "User" WHERE id = $userId`,
);

/** A second tab, or a reconnection, keeps its place in the same mode. */
export const takePlace = statement(
  "take place in queue",
  {
    takes: { userId: text, mode: text, rating: int, now: time },
    gives: { mode: text, since: time, botOffered: bool, fillSince: nullable(time) },
  },
  `WITH kept AS (SELECT * FROM "QueueEntry" WHERE "userId" = $userId AND mode = $mode), fresh AS (
     INSERT INTO "QueueEntry" ("userId", mode, rating, since)
     SELECT $userId::text, $mode::text, $rating::int, $now::timestamp WHERE NOT EXISTS (SELECT FROM kept)
     ON CONFLICT ("userId") DO UPDATE SET mode = excluded.mode, rating = excluded.rating, since = excluded.since,
       "botOffered" = false, "awaySince" = NULL, "fillSince" = NULL
     RETURNING *)
   SELECT mode, since, "botOffered", "fillSince" FROM kept UNION ALL SELECT mode, since, "botOffered", "fillSince" FROM fresh`,
);

/** It locks them, so that someone who cancels just now either goes first or waits. */
export const holdPlaces = statement(
  "hold places in queue",
  { takes: { userIds: texts, mode: text, withBots: bool }, gives: { userId: text } },
  `SELECT "userId" FROM "QueueEntry"
   WHERE "userId" = ANY($userIds::text[]) AND mode = $mode AND (NOT $withBots OR "fillSince" IS NOT NULL) FOR UPDATE`,
);
