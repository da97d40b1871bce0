import { Refusal } from "@taoyuan/protocol";
import { createLink, endLinks, spendLink } from "../accounts/links.ts";
import { logActivity } from "../activity/activity.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";

/** The path of a link that makes the first admin, or null once there is one. */
export async function firstAdminPath(db: Db): Promise<string | null> {
  if (await db.user.count({ where: { admin: true } })) return null;
  return `/admin#${await createLink(db, null)}`;
}

/** `permit` runs in the same transaction, and may refuse. */
export async function setAdmin(
  { db, hub }: Platform,
  id: string,
  admin: boolean,
  permit?: (tx: Tx) => Promise<void>,
): Promise<void> {
  await db.$transaction(async (tx) => {
    await permit?.(tx);
    const user = await tx.user.update({ where: { id }, data: { admin } });
    // A guest's account ends with its device, and the hall would be left without an admin.
    if (admin && !user.passwordHash)
      throw new Refusal("password_needed", { zh: "请先设置密码", en: "Set a password first" });
    await tx.link.deleteMany({ where: { userId: null } });
    // A link made for a player must not open an admin's account, nor one that an admin made outlast their role.
    await (admin ? endLinks(tx, id) : tx.link.deleteMany());
    await logActivity(tx, admin ? "admin_granted" : "admin_revoked", { subjectId: id });
  });
  hub.toUser(id, { type: "account.changed" });
}

export function claimAdmin(platform: Platform, id: string, code: string): Promise<void> {
  return setAdmin(platform, id, true, async (tx) => {
    if ((await spendLink(tx, code)) !== null) throw new Refusal("link_expired");
  });
}

/** `actorId` is null from the shell. */
export async function resetPath(db: Db, subjectId: string, actorId: string | null): Promise<string> {
  const code = await createLink(db, subjectId);
  await logActivity(db, "reset_link", { actorId, subjectId });
  return `/reset#${code}`;
}
