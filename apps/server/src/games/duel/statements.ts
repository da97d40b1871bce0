import { asJson, bool, statement, text } from "../../platform/database/statement.ts";

/** In order of hero, so that two results can't deadlock. */
export const tallyHeroes = statement(
  "tally heroes",
  { takes: { mode: text, withPeople: bool, played: asJson<object[]>() } },
  `INSERT INTO "HeroTally" AS old (hero, mode, "withPeople", games, wins, draws)
   SELECT hero, $mode::text, $withPeople::bool, count(*),
     count(*) FILTER (WHERE outcome = 'win'), count(*) FILTER (WHERE outcome = 'draw')
   FROM json_to_recordset($played::text::json) AS row(hero text, outcome text) GROUP BY hero ORDER BY hero
   ON CONFLICT (hero, mode, "withPeople") DO UPDATE SET
     games = old.games + excluded.games, wins = old.wins + excluded.wins, draws = old.draws + excluded.draws`,
);
