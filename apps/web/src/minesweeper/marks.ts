import { COVERED, FLAG, subjectOf, type View } from "@taoyuan/protocol/minesweeper";

/** A cell that was sent to be opened, or that a finger or button is down on. */
export const PRESSED = -3;

export type Face = number | "covered" | "pressed" | "flag" | "wrongFlag" | "mine" | "exploded";
export type Accent = "start" | "safe" | "proof" | "proved";
export type Mark = { face: Face; accent?: Accent };

function accentsOf({ advice, start, beganAt, mode }: View): Map<number, Accent> {
  const accents = new Map<number, Accent>();
  if (start !== null && beganAt === null && mode === "daily") accents.set(start, "start");
  if (advice?.kind !== "safe") return accents;
  for (const cell of advice.numbers) accents.set(cell, "proof");
  for (const cell of advice.mines) accents.set(cell, "proved");
  return accents.set(advice.cell, "safe");
}

/** How each cell is drawn. `cells` is the view's, with the moves that are still on their way. */
export function marksOf(view: View, cells: readonly number[]): Mark[] {
  const accents = accentsOf(view);
  const mines = new Set(view.solution?.mines);
  const cleared = view.seats[subjectOf(view) ?? -1]?.fate === "cleared";

  function faceOf(value: number, cell: number): Face {
    if (value >= 0) return value;
    if (view.exploded.includes(cell)) return "exploded";
    if (cleared) return "flag";
    if (value === FLAG) return view.solution && !mines.has(cell) ? "wrongFlag" : "flag";
    if (mines.has(cell)) return "mine";
    return value === COVERED ? "covered" : "pressed";
  }
  return cells.map((value, cell) => ({ face: faceOf(value, cell), accent: accents.get(cell) }));
}
