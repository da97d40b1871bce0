// Quick phrases, flowers and eggs. They obey what chat obeys, but nothing is stored.
import { Refusal, type RequestFields, THROWS } from "@taoyuan/protocol";
import { partedFrom } from "../friends/blocks.ts";
import { admit, requireSeat, type Sheet } from "../matches/sheet.ts";
import { MINUTE } from "../platform/calendar.ts";
import type { Platform } from "../platform/platform.ts";
import { tableTopic } from "../platform/socket/hub.ts";

const AFTER_THE_END_MS = 2 * MINUTE;

export async function makeGesture(
  { db, hub }: Platform,
  sheet: Sheet,
  userId: string,
  { match, gesture, at }: RequestFields<"chat.gesture">,
): Promise<void> {
  const { players, tableId, endedAt } = sheet;
  await admit(db, sheet, { userId, watching: null });
  const from = requireSeat(sheet, userId);
  if (endedAt && Date.now() - endedAt.getTime() > AFTER_THE_END_MS)
    throw new Refusal("stale_prompt", "the match has ended");
  const isThrow = THROWS.some((each) => each === gesture);
  const target = at === undefined || at === from ? undefined : players[at];
  if (isThrow ? !target : at !== undefined)
    throw new Refusal("invalid_request", "at: a flower or an egg needs another player, and a phrase takes none");

  const push = { type: "chat.gesture", match, gesture, at, from } as const;
  const parted = await partedFrom(db, userId);
  // Only the thrower sees it, so that a block neither shows nor lets one be pelted behind one's back.
  if (target?.id && parted.includes(target.id)) return hub.toUser(userId, push);
  const people = players.flatMap(({ id }) => id ?? []);
  for (const id of people) if (!parted.includes(id)) hub.toUser(id, push);
  if (tableId) hub.push(tableTopic(tableId), push, [...people, ...parted]);
}
