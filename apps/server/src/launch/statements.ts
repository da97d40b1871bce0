import { bool, float, int, nullable, statement, text, texts, time } from "../platform/database/statement.ts";

export const readEntrants = statement(
  "introduce",
  {
    takes: { ids: texts, ladder: nullable(text) },
    gives: { id: text, name: text, isGuest: bool, rating: nullable(float), cardBack: nullable(text) },
  },
  `SELECT id, name, "passwordHash" IS NULL AS "isGuest",
     CASE WHEN $ladder::text IS NULL THEN (SELECT rating FROM "Rating" WHERE "userId" = id)
       ELSE (SELECT rating FROM "LadderRating" WHERE "userId" = id AND ladder = $ladder) END AS rating,
     (SELECT "cardBack" FROM "Purse" WHERE "userId" = id)
   FROM "User" WHERE id = ANY($ids::text[])`,
);

/** One of the games that earned all these people something, counted from the newest. */
export const gameTogether = statement(
  "game together",
  { takes: { oneId: text, otherIds: texts, since: time, skip: int }, gives: { endedAt: time } },
  `SELECT "endedAt" FROM "MatchPlayer" one
   WHERE "userId" = $oneId AND "endedAt" > $since AND outcome IS NOT NULL
     AND (SELECT rewarded FROM "Match" WHERE id = one."matchId")
     AND $otherIds::text[] <@ ARRAY(SELECT "userId" FROM "MatchPlayer" WHERE "matchId" = one."matchId")
   ORDER BY "endedAt" DESC OFFSET $skip LIMIT 1`,
);

/** Newest first. A try at today's puzzle can't be had again, so it neither counts nor makes room. */
export const gamesAlone = statement(
  "games alone",
  { takes: { userId: text, now: time }, gives: { id: text } },
  `SELECT id FROM "MatchPlayer" player JOIN "Match" ON id = "matchId"
   WHERE "userId" = $userId AND player."endedAt" IS NULL AND "tableId" IS NULL AND coalesce("sealedUntil" <= $now, true)
   ORDER BY "startedAt" DESC`,
);
