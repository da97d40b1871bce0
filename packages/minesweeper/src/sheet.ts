import { Refusal, type Text } from "@taoyuan/protocol";
import { type Advice, COVERED, chordOf, type Fate, FLAG, type Size } from "@taoyuan/protocol/minesweeper";
import { advise } from "./advise.ts";
import type { Minefield } from "./minefield.ts";

/** Every move is a stored row, and only flags can be moved for ever. */
const FLAG_MOVES_FOR_EACH_CELL = 4;

const WHY = {
  open: { zh: "这一格已经翻开了", en: "That cell is already open" },
  flagged: { zh: "这一格插着旗，请先拔旗", en: "That cell has a flag; take it off first" },
  flagThere: { zh: "这一格已经插旗了", en: "That cell already has a flag" },
  noFlag: { zh: "这一格没有旗", en: "That cell has no flag" },
  noChord: {
    zh: "要选一个已翻开的数字：它周围的旗数与它相同，而且还有格子没翻开",
    en: "Choose an open number that has just that many flags around it, and cells left to open",
  },
  flagLimit: { zh: "这一局插旗的次数已达上限", en: "No more flags can be placed in this game" },
} satisfies Record<string, Text>;

/** One player's copy of the board: what they have opened and flagged, and how they have fared. */
export class Sheet {
  readonly cells: number[];
  opened = 0;
  /** Opens and chords. */
  moves = 0;
  /** The lowest counter that the next action may carry. */
  next = 0;
  fate: Fate | null = null;
  hinted = false;
  /** The safe move that there was before the mine. */
  missed: Advice | null = null;
  readonly #size: Size;
  #flagMoves = 0;
  #lastCell = 0;

  constructor(size: Size) {
    this.#size = size;
    this.cells = new Array<number>(size.width * size.height).fill(COVERED);
  }

  get isCleared(): boolean {
    return this.opened === this.cells.length - this.#size.mines;
  }

  /** The cells that an open or a chord on `cell` steps on. */
  aim(type: "open" | "chord", cell: number): number[] {
    if (type === "chord") {
      const cells = chordOf({ ...this.#size, cells: this.cells }, cell);
      if (cells.length === 0) throw new Refusal("illegal_action", WHY.noChord);
      return cells;
    }
    if (this.#isOpen(cell)) throw new Refusal("illegal_action", WHY.open);
    if (this.cells[cell] === FLAG) throw new Refusal("illegal_action", WHY.flagged);
    return [cell];
  }

  /** Opens safe cells. A zero also opens a neighbour that was flagged by mistake. */
  open(field: Minefield, safe: number[]): { cells: number[]; numbers: number[] } {
    const cells = field.flood(safe, (cell) => this.#isOpen(cell));
    for (const cell of cells) this.cells[cell] = field.numberAt(cell);
    this.opened += cells.length;
    this.#lastCell = safe[0] ?? this.#lastCell;
    return { cells, numbers: cells.map((cell) => field.numberAt(cell)) };
  }

  flag(cell: number, on: boolean): void {
    if (this.#isOpen(cell)) throw new Refusal("illegal_action", WHY.open);
    if (on === (this.cells[cell] === FLAG)) throw new Refusal("illegal_action", on ? WHY.flagThere : WHY.noFlag);
    // Taking a flag off stays possible, or a wrong one would bar its cell for good.
    if (on && this.#flagMoves >= FLAG_MOVES_FOR_EACH_CELL * this.cells.length)
      throw new Refusal("limit_reached", WHY.flagLimit);
    this.#flagMoves++;
    this.cells[cell] = on ? FLAG : COVERED;
  }

  advise(near = this.#lastCell): Advice {
    return advise({ ...this.#size, cells: this.cells }, near);
  }

  #isOpen(cell: number): boolean {
    return (this.cells[cell] as number) >= 0;
  }
}
