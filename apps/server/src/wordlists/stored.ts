import { Refusal } from "@taoyuan/protocol";
import { type ListSummary, listLimits } from "@taoyuan/protocol/wordlists";
import type { Tx } from "../platform/database/database.ts";
import { lockUsers } from "../platform/statements.ts";

const { listsPerAccount, entriesPerAccount } = listLimits;
const NO_ROOM = {
  zh: `每个账号最多保存 ${listsPerAccount} 份词表、共 ${entriesPerAccount} 条，请先删除一些`,
  en: `An account keeps up to ${listsPerAccount} lists and ${entriesPerAccount} entries in all; delete some first`,
};

export const STALE = {
  zh: "这份词表刚在别处改过，这次的修改还没有保存",
  en: "The list has just been changed elsewhere, so this change is not saved",
};

export const SUMMARY = { id: true, name: true, size: true, shared: true, version: true, createdAt: true } as const;

export function summary({ createdAt, ...rest }: Omit<ListSummary, "createdAt"> & { createdAt: Date }): ListSummary {
  return { ...rest, createdAt: createdAt.getTime() };
}

/** Refuses a list of this size beside its owner's others. The lock keeps two from both taking the last room. */
export async function requireRoom(tx: Tx, ownerId: string, { id, size }: { id: string; size: number }): Promise<void> {
  await lockUsers(tx, { ids: [ownerId] });
  const others = await tx.wordList.aggregate({
    where: { ownerId, id: { not: id } },
    _count: true,
    _sum: { size: true },
  });
  if (others._count >= listsPerAccount || (others._sum.size ?? 0) + size > entriesPerAccount) {
    throw new Refusal("limit_reached", NO_ROOM);
  }
}
