import type { Tx } from "../platform/database/database.ts";
import type { Connection } from "../platform/database/statement.ts";
import { readBlocksAmong, readParted } from "./statements.ts";

export async function eitherBlocked(db: Connection, one: string, other: string): Promise<boolean> {
  return (await blocksAmong(db, [one, other])).length > 0;
}

export function blocksAmong(db: Connection, ids: string[]): Promise<{ byId: string; targetId: string }[]> {
  return readBlocksAmong(db, { ids });
}

export async function blockersOf(db: Tx, targetId: string): Promise<string[]> {
  return (await db.block.findMany({ where: { targetId } })).map(({ byId }) => byId);
}

/** Everyone who has blocked the user, or whom the user has blocked. */
export async function partedFrom(db: Connection, userId: string): Promise<string[]> {
  return (await readParted(db, { userId })).map(({ id }) => id);
}
