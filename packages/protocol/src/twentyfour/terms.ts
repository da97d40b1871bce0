import type { Options } from "./options.ts";

export const RACES = ["first", "most", "fill"] as const;
export type RaceMode = (typeof RACES)[number];
export type Mode = "solo" | "daily" | RaceMode;

export const HAND_SIZE = 4;
export const SOLUTIONS_PAGE = 10;

export const bounds = {
  number: { min: 1, max: 99 },
  target: { min: 1, max: 999 },
  /** For each hand. A solo run may also have 0, for no clock. */
  seconds: { min: 10, max: 600 },
  rounds: { min: 1, max: 20 },
  racers: { min: 2, max: 8 },
  answerLength: 200,
};

/** What each deed of a run is worth. `fraction` is on top, for a hand with no way through whole numbers. */
export const points = { solved: 10, fraction: 10, no: 10, wrongNo: -5, pass: -2, hint: -5, eachLevel: 10 };

/** A run's hints and passes: so many of each at first, and one more of each at every multiple of `milestone` points. */
export const aids = { atFirst: 3, milestone: 100 };

/** How many answers of a racer's may fail in one round. */
export const tries: Record<RaceMode, number> = { first: 5, most: 30, fill: 3 };

/** How many wrong answers to one hand a run keeps. Later ones are refused, and a right one still counts. */
export const KEPT_MISSES = 30;

const classic = { min: 1, max: 13, target: 24 };

export const defaultOptions: Record<Mode, Options> = {
  solo: { mode: "solo", ...classic, solvable: false, seconds: 0, rounds: 1 },
  daily: { mode: "daily", ...classic, solvable: false, seconds: 180, rounds: 1 },
  first: { mode: "first", ...classic, solvable: true, seconds: 60, rounds: 7 },
  most: { mode: "most", ...classic, solvable: true, seconds: 90, rounds: 3 },
  fill: { mode: "fill", ...classic, solvable: true, seconds: 45, rounds: 7 },
};

export function isRace(mode: Mode): mode is RaceMode {
  return mode !== "solo" && mode !== "daily";
}

/** How long before a hand's deadline the player is warned. */
export function warningMs(seconds: number): number {
  return Math.min(10, Math.floor(seconds / 2)) * 1000;
}

/** The hall of fame of the solo runs with these options. */
export function fameBoard({ min, max, target, solvable, seconds }: Options): string {
  return `twentyfour:${min}-${max}:${target}:${solvable ? "solvable" : "any"}:${seconds}`;
}

export function dailyBoard(day: string): string {
  return `twentyfour:daily:${day}`;
}

/** In a pattern to fill in, what stands for a missing operator and for a missing number. */
export const BLANK = { operator: "_", number: "?" } as const;

export function isBlank(piece: string): boolean {
  return piece === BLANK.operator || piece === BLANK.number;
}
