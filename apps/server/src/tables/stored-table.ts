import type { Terms } from "@taoyuan/game";
import type { Table } from "@taoyuan/protocol";
import type { Table as TableRow, TableSeat } from "../generated/client.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import { prepared, type Sql } from "../platform/database/sql.ts";
import { shownRating } from "../standings/ratings.ts";

/** A table's row with its seats in order. */
export interface StoredTable extends TableRow {
  seats: (Pick<TableSeat, "seat" | "userId" | "bot" | "ready"> & {
    user: { id: string; name: string; rating: { rating: number } | null } | null;
  })[];
}

/** Selects a `StoredTable` for each row of `t`. */
export const TABLE_WITH_SEATS = `id, number, version, game, options, rated, private, "hostId", spare, "matchId", "lastMatchId", (
  SELECT coalesce(json_agg(json_build_object(
    'seat', s.seat, 'userId', s."userId", 'bot', s.bot, 'ready', s.ready,
    'user', (
      SELECT json_build_object('id', u.id, 'name', u.name, 'rating', (
        SELECT json_build_object('rating', r.rating) FROM "Rating" r WHERE r."userId" = u.id))
      FROM "User" u WHERE u.id = s."userId")
  ) ORDER BY s.seat), '[]') FROM "TableSeat" s WHERE s."tableId" = t.id) AS seats`;

const READ = prepared("read table", `SELECT ${TABLE_WITH_SEATS} FROM "Table" t WHERE id = $1`);

export async function readTable(sql: Sql, id: string): Promise<StoredTable | undefined> {
  return (await sql.query<StoredTable>(READ, [id]))[0];
}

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
    seats[seat] = {
      user: user && { id: user.id, name: user.name },
      bot,
      rating: shownRating(user?.rating?.rating),
      ready,
    };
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
