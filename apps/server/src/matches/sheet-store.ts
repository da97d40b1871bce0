import type { Player, Seat } from "@taoyuan/protocol";
import { prepared, type Sql } from "../platform/database/sql.ts";
import type { Finished } from "./hosted-game.ts";
import type { Sheet } from "./sheet.ts";

const MATCH = `id, game, version, seed, options, terms, rated, rewarded, private, "sealedUntil", "tableId", "leaseId", "startedAt"`;
const PLAYER = `"matchId", seat, "userId", bot, rating, "cardBack", once, heroes`;

const BEGIN = prepared(
  "begin match",
  `INSERT INTO "Match" (${MATCH}) SELECT ${MATCH} FROM json_populate_record(NULL::"Match", $1::text::json)`,
);

const SEAT = prepared(
  "seat players",
  `INSERT INTO "MatchPlayer" (${PLAYER}) SELECT ${PLAYER} FROM json_populate_recordset(NULL::"MatchPlayer", $1::text::json)`,
);

const END = prepared(
  "end match",
  `WITH ended AS (
     UPDATE "Match" SET "endedAt" = $2, result = $3::text::json, rated = $4, "leaseId" = NULL WHERE id = $1
   )
   UPDATE "MatchPlayer" player SET "endedAt" = $2, outcome = final.outcome, heroes = final.heroes
   FROM json_populate_recordset(NULL::"MatchPlayer", $5::text::json) final
   WHERE player."matchId" = $1 AND player.seat = final.seat
   RETURNING player.seat, player."userId"`,
);

/** `once` names something that an account may play only once. A second try fails as a duplicate. */
export async function storeSheet(tx: Sql, sheet: Sheet, leaseId: string, once: string | null): Promise<void> {
  const { players, ...cover } = sheet;
  await tx.query(BEGIN, [JSON.stringify({ ...cover, leaseId })]);
  await storePlayers(tx, sheet.id, players, 0, once);
}

export async function storePlayers(
  tx: Sql,
  matchId: string,
  players: Player[],
  firstSeat: Seat,
  once: string | null = null,
): Promise<void> {
  const rows = players.map(({ id: userId, bot, rating, cardBack }, place) => {
    return { matchId, seat: firstSeat + place, userId, bot, rating, cardBack, once, heroes: [] };
  });
  await tx.query(SEAT, [JSON.stringify(rows)]);
}

type Ending = Pick<Finished, "id" | "at" | "result" | "rated"> & { seats: Omit<Finished["seats"][number], "userId">[] };

/** Returns whose each seat is by now: nobody's, if the account was deleted meanwhile. */
export async function storeEnding(
  tx: Sql,
  { id, at, result, rated, seats }: Ending,
): Promise<Map<Seat, string | null>> {
  const finals = seats.map(({ outcome, standing }, seat) => ({ seat, outcome, heroes: standing?.heroes ?? [] }));
  const values = [id, at, JSON.stringify(result), rated, JSON.stringify(finals)];
  const rows = await tx.query<{ seat: Seat; userId: string | null }>(END, values);
  return new Map(rows.map(({ seat, userId }) => [seat, userId]));
}
