import { neighboursOf, type Size } from "@taoyuan/protocol/minesweeper";

const MINE = 9;

/** A finished layout with its numbers. */
export class Minefield {
  readonly mines: number[];
  readonly #size: Size;
  readonly #numbers: Uint8Array;

  constructor(size: Size, mines: number[]) {
    this.mines = mines;
    this.#size = size;
    this.#numbers = new Uint8Array(size.width * size.height);
    for (const mine of mines) {
      for (const cell of neighboursOf(size, mine)) this.#numbers[cell] = this.numberAt(cell) + 1;
    }
    for (const mine of mines) this.#numbers[mine] = MINE;
  }

  numberAt(cell: number): number {
    return this.#numbers[cell] as number;
  }

  isMine(cell: number): boolean {
    return this.#numbers[cell] === MINE;
  }

  /** The cells that opening these safe ones uncovers, nearest first: a zero opens its neighbours. */
  flood(from: number[], isOpen: (cell: number) => boolean): number[] {
    const reached = new Set(from);
    for (const cell of reached) {
      if (this.numberAt(cell) > 0) continue;
      for (const neighbour of neighboursOf(this.#size, cell)) if (!isOpen(neighbour)) reached.add(neighbour);
    }
    return [...reached];
  }

  /** The fewest clicks that clear the board without flags: one for each opening, and one for each number outside them. */
  threeBV(): number {
    const open = new Uint8Array(this.#numbers.length);
    let openings = 0;
    for (const [cell, number] of this.#numbers.entries()) {
      if (number > 0 || open[cell]) continue;
      openings++;
      for (const reached of this.flood([cell], (each) => open[each] === 1)) open[reached] = 1;
    }
    return openings + open.filter((isOpen) => !isOpen).length - this.mines.length;
  }
}
