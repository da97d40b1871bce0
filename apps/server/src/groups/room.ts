// The limits on how many: each is checked under the lock of the account or the group that it counts for.
import { limits, Refusal } from "@taoyuan/protocol";
import type { Tx } from "../platform/database/database.ts";

export async function requireRoomIn(tx: Tx, groupId: string, newcomers = 1): Promise<void> {
  const most = limits.group.members;
  if ((await tx.groupMember.count({ where: { groupId } })) + newcomers <= most) return;
  throw new Refusal("limit_reached", { zh: `一个群组最多 ${most} 人`, en: `A group holds ${most} people at most` });
}

export async function requireRoomToWait(tx: Tx, groupId: string): Promise<void> {
  if ((await tx.groupRequest.count({ where: { groupId } })) < limits.group.requests) return;
  throw new Refusal("limit_reached", {
    zh: "等待批准的人太多了，请稍后再试",
    en: "Too many people wait for approval; try again later",
  });
}

export async function requireRoomToJoin(tx: Tx, userId: string): Promise<void> {
  const [most, where] = [limits.groups.joined, { userId }];
  if ((await tx.groupMember.count({ where })) + (await tx.groupRequest.count({ where })) < most) return;
  throw new Refusal("limit_reached", { zh: `每人最多加入 ${most} 个群组`, en: `One can be in ${most} groups at most` });
}

export async function requireFitToOwn(tx: Tx, userId: string): Promise<void> {
  const user = await tx.user.findUniqueOrThrow({ where: { id: userId, leaving: false } });
  if (user.banned) throw new Refusal("forbidden", { zh: "这个账号已被封禁", en: "That account is banned" });
  if (user.passwordHash === null)
    throw new Refusal("password_needed", { zh: "群主的账号要有密码", en: "A group's owner needs a password" });
  const most = limits.groups.owned;
  if ((await tx.groupMember.count({ where: { userId, role: "owner" } })) < most) return;
  throw new Refusal("limit_reached", { zh: `每人最多拥有 ${most} 个群组`, en: `One can own ${most} groups at most` });
}
