import type { Player, Seat } from "@taoyuan/protocol";
import type { Sql } from "../platform/database/sql.ts";
import type { Finished } from "./hosted-game.ts";
import type { Sheet } from "./sheet.ts";
import { beginMatch, endMatch, seatPlayers } from "./statements.ts";

/** `once` names something that an account may play only once. A second try fails as a duplicate. */
export async function storeSheet(tx: Sql, sheet: Sheet, leaseId: string, once: string | null): Promise<void> {
  const { players, origin, ...cover } = sheet;
  await beginMatch(tx, { row: { ...cover, originKind: origin?.kind, originId: origin?.id, leaseId } });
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
  await seatPlayers(tx, { rows });
}

type Ending = Pick<Finished, "id" | "at" | "result" | "rated"> & { seats: Omit<Finished["seats"][number], "userId">[] };

/** Returns whose each seat is by now: nobody's, if the account was deleted meanwhile. */
export async function storeEnding(
  tx: Sql,
  { id, at, result, rated, seats }: Ending,
): Promise<Map<Seat, string | null>> {
  const finals = seats.map(({ outcome, standing }, seat) => ({ seat, outcome, heroes: standing?.heroes ?? [] }));
  const rows = await endMatch(tx, { id, at, result, rated, finals });
  return new Map(rows.map(({ seat, userId }) => [seat, userId]));
}
