import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import type { Seat } from "@taoyuan/protocol";
import { type Event, emptyView, reduce, type View } from "@taoyuan/protocol/duel";

/** A moment at which a replay can stop: the view after the first `count` events. */
export interface Frame {
  count: number;
  view: View;
}

const SILENT: Event["type"][] = ["asked", "phase_began", "spent", "marked", "hand_opened", "hand_closed", "peeked"];

/** Whether an event is a step by itself. One that isn't goes with the step that follows. */
function isStep(event: Event): boolean {
  if (event.type !== "moved") return !SILENT.includes(event.type);
  return !["play", "judge", "pindian", "resolve", "use", "setup"].includes(event.reason);
}

/** The frames from the first turn to the end. Every seat's events give the same number of them. */
export function framesOf(events: Event[], seat: Seat | null): Frame[] {
  const frames: Frame[] = [];
  let view = emptyView(seat);
  events.forEach((event, at) => {
    view = reduce(view, event);
    const stops = view.turn !== null && isStep(event);
    if (stops || at === events.length - 1) frames.push({ count: at + 1, view });
  });
  return frames;
}

/** Whether this is the seed whose hash was published when the match began. Both are hex. */
export function seedMatches(seed: string, hash: string): boolean {
  return /^([0-9a-f]{2})+$/i.test(seed) && bytesToHex(sha256(hexToBytes(seed))) === hash.toLowerCase();
}
