import type { Tx } from "../platform/database/database.ts";

export async function eitherBlocked(db: Tx, one: string, other: string): Promise<boolean> {
  return (await blocksAmong(db, [one, other])).length > 0;
}

export function blocksAmong(db: Tx, ids: string[]): Promise<{ byId: string; targetId: string }[]> {
  return db.block.findMany({ where: { byId: { in: ids }, targetId: { in: ids } } });
}

export async function blockersOf(db: Tx, targetId: string): Promise<string[]> {
  return (await db.block.findMany({ where: { targetId } })).map(({ byId }) => byId);
}

/** Everyone who has blocked the user, or whom the user has blocked. */
export async function partedFrom(db: Tx, userId: string): Promise<string[]> {
  const blocks = await db.block.findMany({ where: { OR: [{ byId: userId }, { targetId: userId }] } });
  return blocks.map(({ byId, targetId }) => (byId === userId ? targetId : byId));
}
