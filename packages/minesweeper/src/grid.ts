/** Two cells of margin on every side let the solver look two cells away with no test for the edge. */
const MARGIN = 2;

/** The eight steps to a neighbour. Step `i` and step `7 - i` are opposite. */
const STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy }))).filter(({ dx, dy }) => dx || dy);

/** The 24 places where another number can share a neighbour with this one. Places `i` and `23 - i` are opposite. */
const NEARBY = [-2, -1, 0, 1, 2]
  .flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx || dy);

/** For each nearby place, a bit for each of this cell's neighbours that touches it too. */
export const SHARED = Uint8Array.from(NEARBY, (other) =>
  STEPS.reduce(
    (bits, { dx, dy }, step) =>
      Math.max(Math.abs(dx - other.dx), Math.abs(dy - other.dy)) === 1 ? bits | (1 << step) : bits,
    0,
  ),
);

/** A board's geometry for the generator. A *spot* is an index into an array that includes the margin. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** The length of an array of spots. */
  readonly size: number;
  /** The spot of each cell. */
  readonly spots: Int32Array;
  /** What to add to a spot to reach each neighbour, and each nearby place. */
  readonly steps: Int32Array;
  readonly nearby: Int32Array;
  /** For each spot, a bit for each neighbour that is on the board. The margin has none. */
  readonly around: Uint8Array;

  constructor(width: number, height: number) {
    const stride = width + 2 * MARGIN;
    this.width = width;
    this.height = height;
    this.size = stride * (height + 2 * MARGIN);
    this.steps = Int32Array.from(STEPS, ({ dx, dy }) => dy * stride + dx);
    this.nearby = Int32Array.from(NEARBY, ({ dx, dy }) => dy * stride + dx);
    this.spots = new Int32Array(width * height);
    this.around = new Uint8Array(this.size);
    for (let y = 0; y < height; y++) {
      const rows = 0b00011000 | (y > 0 ? 0b00000111 : 0) | (y < height - 1 ? 0b11100000 : 0);
      for (let x = 0; x < width; x++) {
        const columns = 0b01000010 | (x > 0 ? 0b00101001 : 0) | (x < width - 1 ? 0b10010100 : 0);
        const spot = (y + MARGIN) * stride + x + MARGIN;
        this.spots[y * width + x] = spot;
        this.around[spot] = rows & columns;
      }
    }
  }

  /** The spots of the square that reaches `radius` cells from `cell`, as far as it is on the board. */
  square(cell: number, radius: number): number[] {
    const { width, height, spots } = this;
    const column = cell % width;
    const row = (cell - column) / width;
    const found: number[] = [];
    for (let y = Math.max(0, row - radius); y <= Math.min(height - 1, row + radius); y++) {
      for (let x = Math.max(0, column - radius); x <= Math.min(width - 1, column + radius); x++) {
        found.push(spots[y * width + x] as number);
      }
    }
    return found;
  }
}
