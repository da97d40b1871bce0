// What the database knows of those who are about to play.
import { type Player, Refusal } from "@taoyuan/protocol";
import { DEFAULT_CARD_BACK } from "../collection/progress.ts";
import type { Entrant } from "../matches/hosted-game.ts";
import { DAY } from "../platform/calendar.ts";
import { prepared, type Sql } from "../platform/database/sql.ts";
import { shownRating } from "../standings/ratings.ts";

/** More games than this in 24 hours between the same two accounts earn neither rating nor coins. */
const GAMES_THAT_COUNT = 10;

type Person = { id: string; name: string; isGuest: boolean; rating: number | null; cardBack: string | null };

const PEOPLE = prepared(
  "introduce",
  `SELECT id, name, "passwordHash" IS NULL AS "isGuest",
     (SELECT rating FROM "Rating" WHERE "userId" = id), (SELECT "cardBack" FROM "Purse" WHERE "userId" = id)
   FROM "User" WHERE id = ANY($1::text[])`,
);

const GAMES_TOGETHER = prepared(
  "games together",
  `SELECT count(*)::int AS count FROM "MatchPlayer" one
   WHERE "userId" = $1 AND "endedAt" > $3 AND outcome IS NOT NULL
     AND (SELECT rewarded FROM "Match" WHERE id = one."matchId")
     AND $2 = ANY(ARRAY(SELECT "userId" FROM "MatchPlayer" WHERE "matchId" = one."matchId"))`,
);

const GAMES_ALONE = prepared(
  "games alone",
  `SELECT count(*)::int AS count FROM "MatchPlayer"
   WHERE "userId" = $1 AND "endedAt" IS NULL AND (SELECT "tableId" IS NULL FROM "Match" WHERE id = "matchId")`,
);

export async function introduce(sql: Sql, entrants: Entrant[]): Promise<{ players: Player[]; hasGuest: boolean }> {
  const people = await sql.query<Person>(PEOPLE, [entrants.flatMap(({ userId }) => userId ?? [])]);
  const players = entrants.map(({ userId, bot }): Player => {
    if (bot) return { id: null, name: null, bot, rating: null, cardBack: null };
    const person = people.find(({ id }) => id === userId);
    if (!person) throw new Refusal("not_found");
    const { id, name, rating, cardBack } = person;
    return { id, name, bot: null, rating: shownRating(rating), cardBack: cardBack ?? DEFAULT_CARD_BACK };
  });
  return { players, hasGuest: people.some(({ isGuest }) => isGuest) };
}

/** Whether two people with no third among them have had their games for the day. */
export async function havePlayedEnough(sql: Sql, people: string[]): Promise<boolean> {
  if (people.length !== 2) return false;
  const [games] = await sql.query<{ count: number }>(GAMES_TOGETHER, [...people, new Date(Date.now() - DAY)]);
  return (games?.count ?? 0) >= GAMES_THAT_COUNT;
}

/** The user's running matches that have no table. */
export async function countGamesAlone(sql: Sql, userId: string): Promise<number> {
  return (await sql.query<{ count: number }>(GAMES_ALONE, [userId]))[0]?.count ?? 0;
}
