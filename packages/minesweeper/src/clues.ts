import { neighboursOf, type Proof, type Size } from "@taoyuan/protocol/minesweeper";

/** What a player sees. Any negative cell is covered: flags are opinions, and prove nothing. */
export type Position = Size & { cells: readonly number[] };

/** What an open number still says: `missing` of its `covered` neighbours are mines, beside those `found`. */
export interface Clue {
  cell: number;
  covered: number[];
  missing: number;
  found: number[];
}

/** A position's clues, kept up to date as mines are proved, with the reason for each mine. */
export class Clues {
  readonly all: Clue[] = [];
  /** For each proved mine, the clues that prove it and the mines that they relied on at the time. */
  readonly mines = new Map<number, { numbers: number[]; mines: number[] }>();
  readonly #touching = new Map<number, Clue[]>();

  constructor(position: Position) {
    const { cells } = position;
    for (let cell = 0; cell < cells.length; cell++) {
      const missing = cells[cell] as number;
      if (missing <= 0) continue;
      const covered = neighboursOf(position, cell).filter((each) => (cells[each] as number) < 0);
      const clue: Clue = { cell, covered, missing, found: [] };
      this.all.push(clue);
      for (const each of covered) this.#touching.set(each, [...this.touching(each), clue]);
    }
  }

  touching(cell: number): Clue[] {
    return this.#touching.get(cell) ?? [];
  }

  /** Returns the clues that this changes. */
  markMines(cells: number[], numbers: number[], mines: number[]): Clue[] {
    return cells.flatMap((cell) => {
      if (this.mines.has(cell)) return [];
      this.mines.set(cell, { numbers, mines });
      for (const clue of this.touching(cell)) {
        clue.covered = clue.covered.filter((each) => each !== cell);
        clue.missing--;
        clue.found = [...clue.found, cell];
      }
      return this.touching(cell);
    });
  }

  /** The proof that rests on these clues, with all that they rest on in turn. */
  proof(cell: number, clues: Clue[], byCount = false, pinned: number[] = []): Proof {
    const numbers = new Set(clues.map((clue) => clue.cell));
    const mines = new Set(byCount ? this.mines.keys() : clues.flatMap((clue) => clue.found));
    for (const mine of mines) {
      const reason = this.mines.get(mine);
      for (const number of reason?.numbers ?? []) numbers.add(number);
      for (const earlier of reason?.mines ?? []) mines.add(earlier);
    }
    return { cell, numbers: [...numbers], mines: [...mines, ...pinned], byCount };
  }
}
