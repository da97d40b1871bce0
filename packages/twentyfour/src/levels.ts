import { bounds, HAND_SIZE, type Options } from "@taoyuan/protocol/twentyfour";
import { isPlayable } from "./dealer.ts";

export type Level = { level: number; size: number; max: number };

const SIZE = { first: 12, largest: 40, daily: 24 };
const RANGE_STEP = 3;

export function firstLevel({ mode, max }: Options): Level {
  return { level: 1, size: mode === "daily" ? SIZE.daily : SIZE.first, max };
}

/** The board grows by a hand until it is the largest, and then the range grows. Null once neither can. */
export function nextLevel({ level, size, max }: Level, options: Options): Level | null {
  if (options.mode === "daily") return null;
  if (size < SIZE.largest) return { level: level + 1, size: size + HAND_SIZE, max };
  const wider = Math.min(max + RANGE_STEP, bounds.number.max);
  return wider > max && isPlayable({ ...options, max: wider }) ? { level: level + 1, size, max: wider } : null;
}
