import type { Text } from "../text.ts";

export interface Size {
  width: number;
  height: number;
  mines: number;
}

export interface BoardSettings extends Size {
  /** Logic alone solves the board from the first click. */
  noGuess: boolean;
}

export const STANDARD_SIZES = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, Size>;
export type Level = keyof typeof STANDARD_SIZES;
export const LEVELS = Object.keys(STANDARD_SIZES) as Level[];

export const DAILY_BOARD: BoardSettings = { ...STANDARD_SIZES.intermediate, noGuess: true };

export const SIDE = { min: 5, max: 50 } as const;
export const MOST_RACERS = 8;

/** Past a quarter, making a board solvable pushes its mines noticeably away from the first click. */
export function mostMines({ width, height, noGuess }: Omit<BoardSettings, "mines">): number {
  return noGuess ? Math.floor((width * height) / 4) : width * height - 1;
}

/** Why no board can be made with these settings, or null if one can. */
export function settingsProblem(settings: BoardSettings): Text | null {
  const { width, height, mines, noGuess } = settings;
  if (![width, height].every((side) => Number.isInteger(side) && side >= SIDE.min && side <= SIDE.max)) {
    return {
      zh: `宽和高都要是 ${SIDE.min} 到 ${SIDE.max} 之间的整数`,
      en: `Width and height must be whole numbers from ${SIDE.min} to ${SIDE.max}`,
    };
  }
  const most = mostMines(settings);
  if (noGuess && mines > most) {
    return {
      zh: `雷太密了：${width}×${height} 的无猜棋盘最多 ${most} 颗雷。请减少雷数，或关闭无猜`,
      en: `Too dense for no-guess: ${width}×${height} takes at most ${most} mines. Use fewer, or play by pure chance`,
    };
  }
  if (Number.isInteger(mines) && mines >= 1 && mines <= most) return null;
  return {
    zh: `${width}×${height} 的棋盘可以放 1 到 ${most} 颗雷`,
    en: `A ${width}×${height} board takes 1 to ${most} mines`,
  };
}

export function levelOf({ width, height, mines }: Size): Level | null {
  const matches = (size: Size): boolean => size.width === width && size.height === height && size.mines === mines;
  return LEVELS.find((level) => matches(STANDARD_SIZES[level])) ?? null;
}

/** The names of the halls of fame, for `GET /leaderboards/scores`. */
export const scoreBoards = {
  best: (level: Level, noGuess: boolean): string => `minesweeper:${level}${noGuess ? "" : ":chance"}`,
  daily: (day: string): string => `minesweeper:daily:${day}`,
};

/** Cells are numbered row by row from 0: `y * width + x`. */
export function neighboursOf({ width, height }: Omit<Size, "mines">, cell: number): number[] {
  const column = cell % width;
  const row = (cell - column) / width;
  const found: number[] = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
      if (x !== column || y !== row) found.push(y * width + x);
    }
  }
  return found;
}

/** 3BV a second, to two places; null for a board that one click cleared. */
export function speedOf(threeBV: number, milliseconds: number): string | null {
  return milliseconds > 0 ? ((threeBV * 1000) / milliseconds).toFixed(2) : null;
}
