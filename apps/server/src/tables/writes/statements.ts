// The changes that an edit makes to a table that it has locked. Each duel from the queue opens and closes one.
import type { Table, TableSeat } from "../../generated/client.ts";
import { asJson, ints, statement, text, texts, time } from "../../platform/database/statement.ts";

type Row = Omit<Table, "number" | "options"> & { options: unknown };

/** Times may also be as a table's reading gives them. */
type SeatRow = Omit<TableSeat, "tableId" | "since" | "seenAt"> & Record<"since" | "seenAt", Date | string>;

const COLUMNS = `name, version, options, rated, "termsVersion", "playedEnoughUntil", "hostId", removed, "challengerId",
  "challengedId", spare`;

/** A second spare table is left out. */
export const openTable = statement(
  "open table",
  { takes: { table: asJson<Pick<Row, "id" | "game" | "options" | "rated" | "private"> & Partial<Row>>() } },
  `INSERT INTO "Table" (id, name, game, options, rated, private, "groupId", "hostId", "challengerId", "challengedId",
     spare, "matchId")
   SELECT id, name, game, options, rated, private, "groupId", "hostId", "challengerId", "challengedId", spare, "matchId"
   FROM json_populate_record(NULL::"Table", $table::text::json) ON CONFLICT (spare) DO NOTHING`,
);

/** What `changes` leaves out stays as it is. */
export const changeTable = statement(
  "change table",
  {
    takes: {
      id: text,
      changes: asJson<Partial<Omit<Row, "id" | "game" | "private" | "groupId" | "matchId" | "lastMatchId">>>(),
    },
  },
  `UPDATE "Table" t SET (${COLUMNS}) = (SELECT ${COLUMNS} FROM json_populate_record(t, $changes::text::json)) WHERE id = $id`,
);

export const closeTable = statement("close table", { takes: { id: text } }, `DELETE FROM "Table" WHERE id = $id`);

/** It fails as a duplicate if one of the people sits elsewhere. */
export const addSeats = statement(
  "add seats",
  { takes: { id: text, now: time, seats: asJson<(Pick<SeatRow, "seat"> & Partial<SeatRow>)[]>() } },
  `INSERT INTO "TableSeat" ("tableId", seat, "userId", bot, agreed, since, "seenAt")
   SELECT $id::text, seat, "userId", bot, coalesce(agreed, false), coalesce(since, $now), coalesce("seenAt", $now)
   FROM json_populate_recordset(NULL::"TableSeat", $seats::text::json)`,
);

/** What `changes` leaves out stays as it is. */
export const changeSeat = statement(
  "change seat",
  {
    takes: {
      id: text,
      userId: text,
      changes: asJson<Partial<Pick<SeatRow, "seat" | "ready" | "agreed" | "seenAt">>>(),
    },
  },
  `UPDATE "TableSeat" s SET (seat, ready, agreed, "seenAt") =
     (SELECT seat, ready, agreed, "seenAt" FROM json_populate_record(s, $changes::text::json))
   WHERE "tableId" = $id AND "userId" = $userId`,
);

export const clearSeats = statement(
  "clear seats",
  { takes: { id: text, seats: ints } },
  `DELETE FROM "TableSeat" WHERE "tableId" = $id AND seat = ANY($seats::int[])`,
);

export const unseat = statement(
  "unseat",
  { takes: { id: text, userIds: texts } },
  `DELETE FROM "TableSeat" WHERE "tableId" = $id AND "userId" = ANY($userIds::text[])`,
);

export const leaveQueue = statement(
  "leave queue",
  { takes: { userIds: texts }, gives: { userId: text } },
  `DELETE FROM "QueueEntry" WHERE "userId" = ANY($userIds::text[]) RETURNING "userId"`,
);
