import type { Terms } from "@taoyuan/game";
import type { Challenge, Table, Unrated } from "@taoyuan/protocol";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Connection, Values } from "../platform/database/statement.ts";
import { shownRating } from "../standings/ratings.ts";
import { findTable } from "./statements.ts";

export type StoredTable = Values<typeof findTable.definition.gives>;

export async function readTable(connection: Connection, id: string): Promise<StoredTable | undefined> {
  return (await findTable(connection, { id }))[0];
}

/** A seat's `since` or `seenAt`. */
export const timeOf = (utc: string): number => Date.parse(`${utc}Z`);

export function peopleAt(table: StoredTable): string[] {
  return table.seats.flatMap(({ userId }) => userId ?? []);
}

/** A table's options were parsed before they were stored. */
export function termsOf(table: StoredTable, findGame: FindGame): Terms {
  return findGame(table.game).game.terms(table.options);
}

export function whyUnrated(table: StoredTable, terms: Terms): Unrated | null {
  if (!terms.ratable) return "options";
  if (!table.rated) return "casual";
  if (table.seats.some(({ bot }) => bot)) return "bot";
  if (table.seats.some(({ user }) => user?.guest)) return "guest";
  return table.playedEnoughUntil ? "played_enough" : null;
}

/** The table's open challenge, as the challenged sees it. */
export function presentChallenge(table: StoredTable, findGame: FindGame): Challenge | null {
  const from = table.challengedId && table.seats.find(({ userId }) => userId === table.challengerId)?.user;
  return from ? { from: { id: from.id, name: from.name }, table: presentTable(table, findGame) } : null;
}

export function presentTable(table: StoredTable, findGame: FindGame): Table {
  const { id, number, name, version, game, hostId, matchId, lastMatchId } = table;
  const terms = termsOf(table, findGame);
  const unrated = whyUnrated(table, terms);
  const seats: Table["seats"] = Array.from({ length: terms.seats.max }, () => null);
  for (const { seat, user, bot, ready, agreed } of table.seats) {
    seats[seat] = {
      user: user && { id: user.id, name: user.name },
      bot,
      rating: shownRating(terms.ladder ? user?.ladders?.[terms.ladder] : user?.rating),
      ready,
      agreed,
    };
  }
  return {
    id,
    number,
    name,
    version,
    game,
    options: { ...findGame(game).game.shown(table.options) },
    rated: !unrated,
    unrated,
    private: table.private,
    group: table.groupId ?? undefined,
    host: hostId,
    seats,
    challenged: table.challenged,
    removed: table.removed.length,
    minPlayers: terms.seats.min,
    latecomers: terms.latecomers,
    match: matchId,
    lastMatch: lastMatchId,
  };
}
