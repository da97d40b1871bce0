import type { Random } from "@taoyuan/game";
import type { Size } from "@taoyuan/protocol/minesweeper";
import { Grid } from "./grid.ts";
import type { Solver } from "./solver.ts";

/** A layout in the making. The first click never gets a mine, nor do its neighbours while there is room elsewhere. */
export class Draft {
  readonly grid: Grid;
  /** A 1 at each mine's spot. */
  readonly layout: Uint8Array;
  readonly #mines: number;
  readonly #random: Random;
  readonly #spared: number[];
  readonly #allowed: Int32Array;

  constructor({ width, height, mines }: Size, first: number, random: Random) {
    this.grid = new Grid(width, height);
    this.layout = new Uint8Array(this.grid.size);
    this.#mines = mines;
    this.#random = random;
    const opening = this.grid.square(first, 1);
    this.#spared = mines + opening.length <= width * height ? opening : this.grid.square(first, 0);
    this.#allowed = this.grid.spots.filter((spot) => !this.#spared.includes(spot));
  }

  /** Lays all the mines afresh, every layout being as likely as any other. */
  deal(): void {
    this.layout.fill(0);
    this.#scatter(this.#allowed, this.#mines);
  }

  /** Shuffles the mines of the 3×3 square round a cell within that square, and returns its spots. */
  stir(cell: number): number[] {
    const patch = this.grid.square(cell, 1).filter((spot) => !this.#spared.includes(spot));
    let mines = 0;
    for (const spot of patch) {
      mines += this.layout[spot] as number;
      this.layout[spot] = 0;
    }
    this.#scatter(patch, mines);
    return patch;
  }

  mineCells(): number[] {
    return this.#cellsWhere((spot) => this.layout[spot] === 1);
  }

  /** Where the solver could not go on, in random order. */
  stuckCells(solver: Solver): number[] {
    return this.#random.shuffled(this.#cellsWhere((spot) => solver.isOnEdge(spot)));
  }

  #cellsWhere(holds: (spot: number) => boolean): number[] {
    const { spots } = this.grid;
    const cells: number[] = [];
    for (let cell = 0; cell < spots.length; cell++) if (holds(spots[cell] as number)) cells.push(cell);
    return cells;
  }

  /** The first steps of a Fisher–Yates shuffle, in place. */
  #scatter(spots: Int32Array | number[], mines: number): void {
    for (let placed = 0; placed < mines; placed++) {
      const drawn = placed + this.#random.below(spots.length - placed);
      const spot = spots[drawn] as number;
      spots[drawn] = spots[placed] as number;
      spots[placed] = spot;
      this.layout[spot] = 1;
    }
  }
}
