import { z } from "zod";

/** Several times what training fills. */
export const MOST_ROWS = 40_000;

/** A table as it is shipped, in base64: a byte for each weight, which is a multiple of its row's scale. */
export const PackedTable = z.object({ keys: z.string(), scales: z.string(), weights: z.string() });
export type PackedTable = z.infer<typeof PackedTable>;

export function toBase64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString("base64");
}

export function fromBase64(text: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(text, "base64")).buffer;
}

/** A row of weights for each feature that was met in training. Any other feature counts for nothing. */
export class Table {
  readonly width: number;
  readonly weights: Float32Array;
  /** Where each feature's row starts. */
  readonly starts = new Map<number, number>();

  constructor(width: number, rows: number) {
    this.width = width;
    this.weights = new Float32Array(width * rows);
  }

  static unpack(width: number, packed: PackedTable): Table {
    const keys = new Int32Array(fromBase64(packed.keys));
    const scales = new Float32Array(fromBase64(packed.scales));
    const bytes = new Int8Array(fromBase64(packed.weights));
    const table = new Table(width, keys.length);
    for (const key of keys) table.open(key);
    for (let at = 0; at < bytes.length; at++)
      table.weights[at] = (bytes[at] as number) * (scales[Math.floor(at / width)] as number);
    return table;
  }

  /** Leaves out the rows in which no weight reaches `least`. */
  pack(least: number): PackedTable {
    const rows = [...this.starts].flatMap(([key, start]) => {
      const row = [...this.weights.subarray(start, start + this.width)];
      const most = Math.max(...row.map(Math.abs));
      return most < least ? [] : { key, scale: most / 127, row };
    });
    return {
      keys: toBase64(Int32Array.from(rows, ({ key }) => key)),
      scales: toBase64(Float32Array.from(rows, ({ scale }) => scale)),
      weights: toBase64(Int8Array.from(rows.flatMap(({ row, scale }) => row.map((one) => Math.round(one / scale))))),
    };
  }

  /** The start of the feature's row, which is made if there is none. */
  open(key: number): number {
    let start = this.starts.get(key);
    if (start === undefined) {
      start = this.starts.size * this.width;
      if (start === this.weights.length) throw new Error("the table is full");
      this.starts.set(key, start);
    }
    return start;
  }

  /** Makes `sum` the sum of the features' rows. A search spends much of its time here, so it adds four in each pass. */
  sum(keys: readonly number[], sum: Float64Array): void {
    const { width, weights, starts } = this;
    const found: number[] = [];
    for (const key of keys) {
      const start = starts.get(key);
      if (start !== undefined) found.push(start);
    }
    sum.fill(0);
    let row = 0;
    for (; row + 4 <= found.length; row += 4) {
      const a = found[row] as number;
      const b = found[row + 1] as number;
      const c = found[row + 2] as number;
      const d = found[row + 3] as number;
      for (let at = 0; at < width; at++) {
        const pair = (weights[a + at] as number) + (weights[b + at] as number);
        sum[at] = (sum[at] as number) + pair + ((weights[c + at] as number) + (weights[d + at] as number));
      }
    }
    for (; row < found.length; row++) {
      const start = found[row] as number;
      for (let at = 0; at < width; at++) sum[at] = (sum[at] as number) + (weights[start + at] as number);
    }
  }

  add(key: number, times: number, sum: Float64Array): void {
    const { width, weights } = this;
    const start = this.starts.get(key);
    if (start === undefined) return;
    for (let at = 0; at < width; at++) sum[at] = (sum[at] as number) + times * (weights[start + at] as number);
  }

  dot(key: number, vector: Float64Array): number {
    const { width, weights } = this;
    const start = this.starts.get(key);
    if (start === undefined) return 0;
    let sum = 0;
    for (let at = 0; at < width; at++) sum += (vector[at] as number) * (weights[start + at] as number);
    return sum;
  }
}

export function rectify(vector: Float64Array): void {
  for (let at = 0; at < vector.length; at++) if ((vector[at] as number) < 0) vector[at] = 0;
}

/** Chances that add up to 1, from their logarithms give or take a constant. */
export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - most));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
