import type { Advice } from "@taoyuan/protocol/minesweeper";
import type { Clue, Clues, Position } from "./clues.ts";

/** Cells tried or ordered. Past this the search gives up, and says so. */
const BUDGET = 40_000;

/** A clue during the search: how many more mines it needs, and among how many undecided cells. */
type Tally = { clue: Clue; needs: number; undecided: number; unknowns: Unknown[] };
/** A covered cell beside a number. */
type Unknown = { cell: number; tallies: Tally[]; seenAsMine: boolean };

/** Looks for layouts that fit a position. If none has a mine on some cell, the clues that objected are the proof. */
class Search {
  steps = 0;
  readonly unknowns: Unknown[];
  readonly objectors = new Set<Clue>();
  countObjected = false;

  constructor(clues: Clues) {
    const byCell = new Map<number, Unknown>();
    for (const clue of clues.all) {
      const tally: Tally = { clue, needs: clue.missing, undecided: clue.covered.length, unknowns: [] };
      for (const cell of clue.covered) {
        const unknown = byCell.get(cell) ?? { cell, tallies: [], seenAsMine: false };
        byCell.set(cell, unknown);
        unknown.tallies.push(tally);
        tally.unknowns.push(unknown);
      }
    }
    this.unknowns = [...byCell.values()];
  }

  /** Whether `mines` fit the unknowns and `inland` more cells that no number touches, with one of them on `suspect`. */
  fits(suspect: Unknown | null, mines: number, inland: number): boolean {
    this.objectors.clear();
    this.countObjected = false;
    const order = this.#outwardsFrom(suspect);

    const fill = (index: number, left: number): boolean => {
      if (++this.steps > BUDGET) return false;
      if (left < 0 || left > order.length - index + inland) {
        this.countObjected = true;
        return false;
      }
      const unknown = order[index];
      if (!unknown) return true;
      // Trying mines where none has been seen yet clears many suspects with one layout.
      const values = unknown === suspect ? [1] : unknown.seenAsMine ? [0, 1] : [1, 0];
      for (const value of values) {
        const fitted = this.#decide(unknown, value) && fill(index + 1, left - value);
        this.#undo(unknown, value);
        if (fitted && value) unknown.seenAsMine = true;
        if (fitted) return true;
      }
      return false;
    };
    return fill(0, mines);
  }

  /** Neighbours come one after another, so that a contradiction shows early and involves few numbers. */
  #outwardsFrom(first: Unknown | null): Unknown[] {
    const order: Unknown[] = [];
    const met = new Set<Unknown | Tally>();
    for (const root of first ? [first, ...this.unknowns] : this.unknowns) {
      if (met.has(root)) continue;
      met.add(root);
      for (let next = order.push(root) - 1; next < order.length; next++) {
        for (const tally of order[next]?.tallies ?? []) {
          if (met.has(tally)) continue;
          met.add(tally);
          for (const unknown of tally.unknowns) {
            if (!met.has(unknown)) order.push(unknown);
            met.add(unknown);
          }
        }
      }
    }
    this.steps += 2 * order.length;
    return order;
  }

  #decide({ tallies }: Unknown, value: number): boolean {
    let objector: Tally | undefined;
    for (const tally of tallies) {
      tally.needs -= value;
      tally.undecided--;
      if (tally.needs < 0 || tally.needs > tally.undecided) objector ??= tally;
    }
    if (objector) this.objectors.add(objector.clue);
    return !objector;
  }

  #undo({ tallies }: Unknown, value: number): void {
    for (const tally of tallies) {
      tally.needs += value;
      tally.undecided++;
    }
  }
}

/** For where patterns fail: supposes a mine on each covered cell in turn, and looks for a contradiction. */
export function searchForSafeCell(position: Position, clues: Clues): Advice {
  const search = new Search(clues);
  const mines = position.mines - clues.mines.size;
  const inland = position.cells.flatMap((value, cell) => (value < 0 && !clues.touching(cell).length ? [cell] : []));
  const verdict = (cell: number): Advice =>
    search.steps > BUDGET
      ? { kind: "unknown" }
      : { kind: "safe", ...clues.proof(cell, [...search.objectors], search.countObjected) };

  // No number tells inland cells apart, so one stands for all.
  if (inland[0] !== undefined && !search.fits(null, mines - 1, inland.length - 1)) return verdict(inland[0]);
  for (const unknown of search.unknowns) {
    if (!unknown.seenAsMine && !search.fits(unknown, mines, inland.length)) return verdict(unknown.cell);
  }
  return { kind: "guess" };
}
