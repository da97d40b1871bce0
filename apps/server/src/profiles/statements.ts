import { int, nullable, statement, text } from "../platform/database/statement.ts";

// Lessons and puzzles start from a setup, and say nothing of how someone plays.
const DUELS = `"MatchPlayer" JOIN "Match" ON "Match".id = "matchId"
  AND "userId" = $userId AND game = 'duel' AND options->>'setup' IS DISTINCT FROM 'true'`;

export const casualOutcomes = statement(
  "casual outcomes",
  { takes: { userId: text }, gives: { outcome: nullable(text), games: int } },
  `SELECT outcome::text, count(*)::int AS games FROM ${DUELS} WHERE NOT rated GROUP BY outcome`,
);

export const favouriteHeroes = statement(
  "favourite heroes",
  { takes: { userId: text, most: int }, gives: { hero: text, games: int, wins: int } },
  `SELECT hero, count(*)::int AS games, (count(*) FILTER (WHERE outcome = 'win'))::int AS wins
   FROM ${DUELS}, unnest(heroes) AS hero
   GROUP BY hero ORDER BY games DESC, wins DESC, hero LIMIT $most`,
);
