import type { Tx } from "../platform/database/database.ts";

export async function hasBlocked(db: Tx, byId: string, targetId: string): Promise<boolean> {
  return (await db.block.count({ where: { byId, targetId } })) > 0;
}

export async function eitherBlocked(db: Tx, one: string, other: string): Promise<boolean> {
  return (await blocksAmong(db, [one, other])).length > 0;
}

export function blocksAmong(db: Tx, ids: string[]): Promise<{ byId: string; targetId: string }[]> {
  return db.block.findMany({ where: { byId: { in: ids }, targetId: { in: ids } } });
}

export async function blockersOf(db: Tx, targetId: string): Promise<string[]> {
  return (await db.block.findMany({ where: { targetId } })).map(({ byId }) => byId);
}
