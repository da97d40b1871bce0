import type { Text } from "@taoyuan/protocol";
import { type Advice, COVERED, FLAG, type View } from "@taoyuan/protocol/minesweeper";
import { words } from "./mines-words.ts";

/** ANSI styles. The marks say everything without them. */
const STYLES: Record<string, string> = {
  ".": "90",
  F: "1;33",
  "*": "1;31",
  X: "1;97;41",
  "?": "1;30;42",
  1: "94",
  2: "32",
  3: "91",
  4: "35",
  5: "33",
  6: "36",
};

function markOf({ cells, exploded, advice }: View, cell: number, mines: Set<number>): string {
  const value = cells[cell];
  if (exploded.includes(cell)) return "X";
  if (advice?.kind === "safe" && advice.cell === cell) return "?";
  if (mines.has(cell)) return "*";
  if (value === COVERED) return "#";
  return value === FLAG ? "F" : value === 0 ? "." : String(value);
}

/** Columns and rows count from 1. Column numbers are written downwards, so that 30 of them fit 80 characters. */
export function drawBoard(view: View, coloured: boolean): string {
  const { width, height } = view;
  const mines = new Set(view.solution?.mines);
  const paint = (mark: string): string => (coloured && STYLES[mark] ? `\x1b[${STYLES[mark]}m${mark}\x1b[0m` : mark);
  const across = (each: (x: number) => string | number): string =>
    Array.from({ length: width }, (_, x) => each(x)).join(" ");
  const tens = width > 9 ? [`     ${across((x) => Math.floor((x + 1) / 10) || " ")}`] : [];
  const rows = Array.from(
    { length: height },
    (_, y) => `${String(y + 1).padStart(2)} | ${across((x) => paint(markOf(view, y * width + x, mines)))}`,
  );
  return [...tens, `     ${across((x) => (x + 1) % 10)}`, `   +${"-".repeat(2 * width)}`, ...rows].join("\n");
}

export function explain(advice: Advice, { width, endedAt }: View): Text[] {
  if (advice.kind !== "safe") return [words[advice.kind]];
  const list = (cells: number[]): string =>
    cells.map((cell) => `(${(cell % width) + 1} ${Math.floor(cell / width) + 1})`).join(" ");
  return [
    (endedAt === null ? words.safe : words.wasSafe)(list([advice.cell])),
    ...(advice.numbers.length > 0 ? [words.byNumbers(list(advice.numbers))] : []),
    ...(advice.mines.length > 0 ? [words.byMines(list(advice.mines))] : []),
    ...(advice.byCount ? [words.byCount] : []),
  ];
}
