import { Refusal } from "@taoyuan/protocol";
import { DAY, HOUR, MINUTE } from "../platform/calendar.ts";
import type { Tx } from "../platform/database/database.ts";

/** Says how long the mute still lasts, rounded up, in the largest unit of which there are two. */
function mutedFor(ms: number): Refusal {
  const [unit, size] = ms >= 2 * DAY ? ["day", DAY] : ms >= 2 * HOUR ? ["hour", HOUR] : ["minute", MINUTE];
  const left = (locale: string): string =>
    new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(Math.ceil(ms / size));
  return new Refusal("muted", {
    zh: `你已被管理员禁言，还剩${left("zh")}`,
    en: `An admin has muted you, with ${left("en")} to go`,
  });
}

export async function requireUnmuted(db: Tx, userId: string): Promise<void> {
  const { mutedUntil } = await db.user.findUniqueOrThrow({ where: { id: userId }, select: { mutedUntil: true } });
  if (mutedUntil && mutedUntil > new Date()) throw mutedFor(mutedUntil.getTime() - Date.now());
}
