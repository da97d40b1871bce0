import { limits, Refusal } from "@taoyuan/protocol";
import type { Db, Tx } from "../../platform/database/database.ts";
import { lockUsers } from "../../platform/statements.ts";

export async function solvedBy(db: Tx, userId: string): Promise<string[]> {
  return (await db.solved.findMany({ where: { userId }, orderBy: { id: "asc" } })).map(({ id }) => id);
}

export function addSolved(db: Db, userId: string, ids: string[]): Promise<string[]> {
  return db.$transaction(async (tx) => {
    await lockUsers(tx, { ids: [userId] });
    await tx.solved.createMany({ data: ids.map((id) => ({ userId, id })), skipDuplicates: true });
    const solved = await solvedBy(tx, userId);
    if (solved.length > limits.solved) throw new Refusal("limit_reached", `an account keeps ${limits.solved} of these`);
    return solved;
  });
}
