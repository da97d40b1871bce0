import { type Grid, SHARED } from "./grid.ts";

const COVERED = 0;
const OPEN = 1;
const FLAGGED = 2;

/** Bits of `#queued`. */
const TO_CHECK = 1;
const TO_COMPARE = 2;

const BIT_COUNT = Uint8Array.from({ length: 256 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

/**
 * Plays a layout as a careful person would, and is built for speed: the generator runs it on every candidate.
 * It knows three rules: what one number says, what two overlapping numbers say together, and that once every mine is
 * found the rest is safe. It looks at the layout only to read the number of a cell that it has proved safe.
 */
export class Solver {
  /** Steps taken so far. The generator's budget counts these in place of time. */
  work = 0;
  readonly #grid: Grid;
  readonly #layout: Uint8Array;
  readonly #mines: number;
  readonly #state: Uint8Array;
  /** For each spot, a bit for each neighbour that is still covered. */
  readonly #covered: Uint8Array;
  /** For each open spot, how many of its covered neighbours are mines. */
  readonly #missing: Int8Array;
  readonly #queued: Uint8Array;
  readonly #toCheck: Int32Array;
  readonly #toCompare: Int32Array;
  #checks = 0;
  #comparisons = 0;
  #opened = 0;
  #flagged = 0;

  /** `layout` has a 1 at each mine's spot. It may change between runs. */
  constructor(grid: Grid, layout: Uint8Array, mines: number) {
    this.#grid = grid;
    this.#layout = layout;
    this.#mines = mines;
    this.#state = new Uint8Array(grid.size);
    this.#covered = new Uint8Array(grid.size);
    this.#missing = new Int8Array(grid.size);
    this.#queued = new Uint8Array(grid.size);
    this.#toCheck = new Int32Array(grid.size);
    this.#toCompare = new Int32Array(grid.size);
  }

  /** Starts afresh from a first click, and says whether logic clears the board. */
  solveFrom(spot: number): boolean {
    this.#state.fill(COVERED);
    this.#covered.set(this.#grid.around);
    this.#opened = 0;
    this.#flagged = 0;
    this.#settle(spot, OPEN);
    return this.#deduce();
  }

  /** Goes on after the layout has changed within `changed`. `affected` is those spots with their neighbours. */
  resume(changed: number[], affected: number[]): boolean {
    for (const spot of changed) this.#cover(spot);
    for (const spot of affected) if (this.#state[spot] === OPEN) this.#read(spot);
    return this.#deduce();
  }

  isCovered(spot: number): boolean {
    return this.#state[spot] === COVERED;
  }

  /** Whether a covered spot has a neighbour that is open or flagged. */
  isOnEdge(spot: number): boolean {
    return this.#state[spot] === COVERED && this.#covered[spot] !== this.#grid.around[spot];
  }

  /** Comparing two numbers costs more than reading one, so it waits until nothing simpler is left. */
  #deduce(): boolean {
    while (this.#checks > 0 || this.#comparisons > 0) {
      if (this.#checks > 0) this.#check(this.#toCheck[--this.#checks] as number);
      else this.#compare(this.#toCompare[--this.#comparisons] as number);
    }
    return this.#flagged === this.#mines || this.#opened === this.#grid.spots.length - this.#mines;
  }

  #check(spot: number): void {
    const queued = (this.#queued[spot] as number) & ~TO_CHECK;
    const covered = this.#covered[spot] as number;
    const missing = this.#missing[spot];
    this.#queued[spot] = queued;
    if (covered === 0) return;
    if (missing === 0) this.#settleAround(spot, covered, OPEN);
    else if (missing === BIT_COUNT[covered]) this.#settleAround(spot, covered, FLAGGED);
    else if (!(queued & TO_COMPARE)) {
      this.#queued[spot] = TO_COMPARE;
      this.#toCompare[this.#comparisons++] = spot;
    }
  }

  /**
   * If one number misses as many more mines than another as it has cells to itself, those cells are mines, and the
   * cells that the other has to itself are safe.
   */
  #compare(spot: number): void {
    const covered = this.#covered[spot] as number;
    this.#queued[spot] = 0;
    if (covered === 0) return;
    this.work++;
    const { nearby } = this.#grid;
    for (let place = 0; place < 24; place++) {
      const other = spot + (nearby[place] as number);
      const own = covered & ~(SHARED[place] as number);
      if (own === covered || this.#state[other] !== OPEN) continue;
      const theirs = (this.#covered[other] as number) & ~(SHARED[23 - place] as number);
      if (own === 0 && theirs === 0) continue;
      const surplus = (this.#missing[spot] as number) - (this.#missing[other] as number);
      const ownAreMines = surplus === BIT_COUNT[own];
      if (!ownAreMines && -surplus !== BIT_COUNT[theirs]) continue;
      this.#settleAround(spot, own, ownAreMines ? FLAGGED : OPEN);
      this.#settleAround(other, theirs, ownAreMines ? OPEN : FLAGGED);
      this.#enqueue(spot); // its other pairs are still to be tried
      return;
    }
  }

  #settleAround(spot: number, bits: number, state: number): void {
    const { steps } = this.#grid;
    for (let step = 0; bits >> step; step++) {
      if ((bits >> step) & 1) this.#settle(spot + (steps[step] as number), state);
    }
  }

  #settle(spot: number, state: number): void {
    const { steps } = this.#grid;
    this.work++;
    this.#state[spot] = state;
    for (let step = 0; step < 8; step++) {
      const neighbour = spot + (steps[step] as number);
      this.#covered[neighbour] = (this.#covered[neighbour] as number) & ~(128 >> step);
      if (this.#state[neighbour] !== OPEN) continue;
      if (state === FLAGGED) this.#missing[neighbour] = (this.#missing[neighbour] as number) - 1;
      this.#enqueue(neighbour);
    }
    if (state === FLAGGED) {
      this.#flagged++;
    } else {
      this.#opened++;
      this.#read(spot);
    }
  }

  /** An open spot's number, less the flags around it. */
  #read(spot: number): void {
    const { steps } = this.#grid;
    const covered = this.#covered[spot] as number;
    let missing = 0;
    for (let step = 0; covered >> step; step++) {
      missing += (covered >> step) & (this.#layout[spot + (steps[step] as number)] as number);
    }
    this.#missing[spot] = missing;
    this.#enqueue(spot);
  }

  #cover(spot: number): void {
    const { steps, around } = this.#grid;
    const state = this.#state[spot];
    if (state === COVERED) return;
    if (state === OPEN) this.#opened--;
    else this.#flagged--;
    this.work++;
    this.#state[spot] = COVERED;
    for (let step = 0; step < 8; step++) {
      const neighbour = spot + (steps[step] as number);
      this.#covered[neighbour] = (this.#covered[neighbour] as number) | ((around[neighbour] as number) & (128 >> step));
    }
  }

  #enqueue(spot: number): void {
    const queued = this.#queued[spot] as number;
    if (queued & TO_CHECK) return;
    this.#queued[spot] = queued | TO_CHECK;
    this.#toCheck[this.#checks++] = spot;
  }
}
