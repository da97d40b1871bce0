// What the database knows of those who are about to play.

import { type Player, Refusal } from "@taoyuan/protocol";
import { DEFAULT_CARD_BACK } from "../collection/progress.ts";
import type { Entrant } from "../matches/hosted-game.ts";
import { DAY } from "../platform/calendar.ts";
import type { Connection } from "../platform/database/statement.ts";
import { shownRating } from "../standings/ratings.ts";
import { gameTogether, readEntrants } from "./statements.ts";

/** More games than this in 24 hours among the same accounts earn neither rating nor coins. */
const GAMES_THAT_COUNT = 10;

export async function introduce(
  connection: Connection,
  entrants: Entrant[],
  ladder: string | null = null,
): Promise<{ players: Player[]; hasGuest: boolean }> {
  const people = await readEntrants(connection, { ids: entrants.flatMap(({ userId }) => userId ?? []), ladder });
  const players = entrants.map(({ userId, bot }): Player => {
    if (bot) return { id: null, name: null, bot, rating: null, cardBack: null };
    const person = people.find(({ id }) => id === userId);
    if (!person) throw new Refusal("not_found");
    const { id, name, rating, cardBack } = person;
    return { id, name, bot: null, rating: shownRating(rating), cardBack: cardBack ?? DEFAULT_CARD_BACK };
  });
  return { players, hasGuest: people.some(({ isGuest }) => isGuest) };
}

/** If these people have had their games together for the day: when the next one counts again. */
export async function playedEnoughUntil(connection: Connection, people: string[]): Promise<Date | null> {
  const [oneId, ...otherIds] = people;
  if (!oneId || otherIds.length === 0) return null;
  const since = new Date(Date.now() - DAY);
  const [earliest] = await gameTogether(connection, { oneId, otherIds, since, skip: GAMES_THAT_COUNT - 1 });
  return earliest ? new Date(earliest.endedAt.getTime() + DAY) : null;
}
