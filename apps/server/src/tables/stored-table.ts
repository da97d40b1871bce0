import type { Terms } from "@taoyuan/game";
import type { Table } from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import { shownRating } from "../standings/ratings.ts";

export const withSeats = {
  seats: {
    orderBy: { seat: "asc" },
    include: { user: { select: { id: true, name: true, rating: { select: { rating: true } } } } },
  },
} satisfies Prisma.TableInclude;

export type StoredTable = Prisma.TableGetPayload<{ include: typeof withSeats }>;

export function peopleAt(table: StoredTable): string[] {
  return table.seats.flatMap(({ userId }) => userId ?? []);
}

/** A table's options were parsed before they were stored. */
export function termsOf(table: StoredTable, findGame: FindGame): Terms {
  return findGame(table.game).game.terms(table.options as object);
}

export function presentTable(table: StoredTable, findGame: FindGame): Table {
  const { id, number, version, game, hostId, matchId, lastMatchId } = table;
  const terms = termsOf(table, findGame);
  const seats: Table["seats"] = Array.from({ length: terms.seats.max }, () => null);
  for (const { seat, user, bot, ready } of table.seats) {
    seats[seat] = { user: user && { id: user.id, name: user.name }, bot, rating: shownRating(user?.rating), ready };
  }
  return {
    id,
    number,
    version,
    game,
    options: { ...findGame(game).game.shown(table.options as object) },
    rated: table.rated && terms.ratable,
    private: table.private,
    host: hostId,
    seats,
    minPlayers: terms.seats.min,
    latecomers: terms.latecomers,
    match: matchId,
    lastMatch: lastMatchId,
  };
}
