-- A wall clock that stepped back recorded times of 0 ms, which nobody could beat.

-- In minesweeper, each gives way to its owner's best real time with the same options, as the journals have it.
WITH journal AS MATERIALIZED (
  SELECT void.board, void."userId", played.id, played."endedAt", told
  FROM "Score" void
  JOIN "Match" voided ON voided.id = void."matchId"
  JOIN "MatchPlayer" player ON player."userId" = void."userId"
  JOIN "Match" played ON played.id = player."matchId" AND played.game = 'minesweeper' AND played.options::text = voided.options::text
  JOIN "JournalRow" ON "JournalRow"."matchId" = played.id
  WHERE void.score = 0 AND void.board LIKE 'minesweeper:%' AND void.board NOT LIKE 'minesweeper:daily:%'
), run AS (
  SELECT board, "userId", id, "endedAt",
    max((entry #>> '{event,at}')::bigint) FILTER (WHERE entry #>> '{event,ranked}' = 'true')
      - max((entry #>> '{event,at}')::bigint) FILTER (WHERE entry #>> '{event,type}' = 'began') AS ms,
    max((entry #>> '{event,threeBV}')::int) AS "threeBV"
  FROM journal, json_array_elements(told) entry
  GROUP BY board, "userId", id, "endedAt"
), best AS (
  SELECT DISTINCT ON (board, "userId") * FROM run WHERE ms > 0 ORDER BY board, "userId", ms, "endedAt"
)
UPDATE "Score" void
SET score = -ms, detail = jsonb_build_object('ms', ms, 'threeBV', "threeBV"), "matchId" = best.id, at = "endedAt"
FROM best WHERE best.board = void.board AND best."userId" = void."userId";

DELETE FROM "Score" WHERE score = 0 AND (board LIKE 'minesweeper:%' OR board LIKE 'quiz:race:%');
