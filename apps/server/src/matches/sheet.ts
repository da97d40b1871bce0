import { hashSeed, type Terms } from "@taoyuan/game";
import {
  type GameId,
  type MatchInfo,
  type Origin,
  type Player,
  Refusal,
  type Result,
  type Seat,
} from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";
import { requireRole } from "../groups/membership.ts";
import type { Db } from "../platform/database/database.ts";

/** What is stored of a match beside its journal. */
export interface Sheet {
  id: string;
  game: GameId;
  version: number;
  seed: string;
  options: Record<string, unknown>;
  terms: Terms;
  rated: boolean;
  rewarded: boolean;
  private: boolean;
  groupId: string | null;
  shareKey?: string | null;
  sealedUntil: Date | null;
  tableId: string | null;
  origin?: Origin;
  startedAt: Date;
  endedAt: Date | null;
  result: Result | null;
  players: Player[];
}

/** Who is asking about a match: a user or a visitor, and the table that their socket watches. */
export interface Viewer {
  userId: string | null;
  watching: string | null;
}

export const withPlayers = {
  players: { orderBy: { seat: "asc" }, include: { user: { select: { name: true } } } },
} satisfies Prisma.MatchInclude;

export function toSheet(stored: Prisma.MatchGetPayload<{ include: typeof withPlayers }>): Sheet {
  const { players, originKind, originId, ...match } = stored;
  return {
    ...match,
    origin: originKind && originId ? { kind: originKind, id: originId } : undefined,
    options: match.options as Sheet["options"],
    terms: match.terms as unknown as Terms,
    result: match.result as Result | null,
    players: players.map(({ userId, user, bot, rating, cardBack }) => ({
      id: userId,
      name: user?.name ?? null,
      bot,
      rating,
      cardBack,
    })),
  };
}

export function toInfo({ id, game, tableId, origin, options, rated, players, seed, startedAt }: Sheet): MatchInfo {
  return {
    id,
    game,
    table: tableId,
    origin,
    options,
    rated,
    players,
    seedHash: hashSeed(seed),
    startedAt: startedAt.getTime(),
  };
}

/** Whether it is a try at a daily puzzle whose day is not over. */
export const isSealed = ({ sealedUntil }: Pick<Sheet, "sealedUntil">): boolean =>
  sealedUntil !== null && sealedUntil > new Date();

export function seatOf({ players }: Sheet, userId: string | null): Seat | null {
  const seat = userId === null ? -1 : players.findIndex((player) => player.id === userId);
  return seat < 0 ? null : seat;
}

export function requireSeat(sheet: Sheet, userId: string): Seat {
  const seat = seatOf(sheet, userId);
  if (seat === null) throw new Refusal("forbidden", "you have no seat in this match");
  return seat;
}

/** The viewer's seat, or null for a spectator. To an outsider, a private match doesn't exist, nor does a group's. */
export async function admit(db: Db, sheet: Sheet, { userId, watching }: Viewer): Promise<Seat | null> {
  const seat = seatOf(sheet, userId);
  const watchesItsTable = watching !== null && watching === sheet.tableId;
  if (sheet.private && seat === null && !watchesItsTable) throw new Refusal("not_found");
  if (sheet.groupId && seat === null) await requireRole(db, sheet.groupId, userId);
  return seat;
}
