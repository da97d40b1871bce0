import { createHash } from "node:crypto";
import { Refusal } from "@taoyuan/protocol";
import { DAY } from "../platform/calendar.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { newSecret } from "../platform/ids.ts";

const LIFE_MS = DAY;

const hash = (code: string): string => createHash("sha256").update(code).digest("hex");

/** Makes the code of a link that works once: for a user's new password or, with null, for the first admin. */
export async function createLink(db: Db, userId: string | null): Promise<string> {
  const code = newSecret();
  await db.link.deleteMany({ where: { OR: [{ expiresAt: { lt: new Date() } }, ...(userId ? [{ userId }] : [])] } });
  await db.link.create({ data: { codeHash: hash(code), userId, expiresAt: new Date(Date.now() + LIFE_MS) } });
  return code;
}

/** Spends the link with all others of its kind, and returns the user whom it is for. */
export async function spendLink(tx: Tx, code: string): Promise<string | null> {
  const link = await tx.link.findUnique({ where: { codeHash: hash(code), expiresAt: { gt: new Date() } } });
  const spent = link && (await tx.link.deleteMany({ where: { userId: link.userId } })).count;
  if (!link || !spent) throw new Refusal("link_expired");
  return link.userId;
}

export async function endLinks(tx: Tx, userId: string): Promise<void> {
  await tx.link.deleteMany({ where: { userId } });
}
