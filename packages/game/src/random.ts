import { createCipheriv, createHash } from "node:crypto";

const BLOCK = Buffer.alloc(512);

/** Unbiased choices from a stream of 32-bit words. */
export class Random {
  readonly #word: () => number;

  private constructor(word: () => number) {
    this.#word = word;
  }

  /** The ChaCha20 key stream of a 256-bit seed in hex, with a zero counter and nonce, as little-endian words. */
  static fromSeed(seed: string): Random {
    const cipher = createCipheriv("chacha20", Buffer.from(seed, "hex"), Buffer.alloc(16));
    let bytes = BLOCK;
    let offset = BLOCK.length;
    return new Random(() => {
      if (offset === bytes.length) {
        bytes = cipher.update(BLOCK);
        offset = 0;
      }
      offset += 4;
      return bytes.readUInt32LE(offset - 4);
    });
  }

  /** A repeatable source for tests, simulations and the terminal. */
  static fromText(text: string | number): Random {
    return Random.fromSeed(createHash("sha256").update(String(text)).digest("hex"));
  }

  /** SplitMix32. It is predictable, so only for a bot's own playouts. */
  static cheap(seed: number): Random {
    let state = seed;
    return new Random(() => {
      state = (state + 0x9e3779b9) | 0;
      let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return (mixed ^ (mixed >>> 15)) >>> 0;
    });
  }

  /** A cheap source drawn from this one. */
  fork(): Random {
    return Random.cheap(this.#word());
  }

  /** An integer from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    if (!(bound >= 1)) throw new RangeError(`nothing is below ${bound}`);
    const fair = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const word = this.#word();
      if (word < fair) return word % bound;
    }
  }

  /** An integer from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(probability: number): boolean {
    return this.#word() < probability * 2 ** 32;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  /** `count` different items, or all if there are fewer, in random order. */
  sample<T>(items: readonly T[], count: number): T[] {
    const pool = items.slice();
    const size = Math.min(count, pool.length);
    for (let place = 0; place < size; place++) {
      const other = place + this.below(pool.length - place);
      const item = pool[other] as T;
      pool[other] = pool[place] as T;
      pool[place] = item;
    }
    pool.length = size;
    return pool;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return this.sample(items, items.length);
  }
}

/** What is published at the start of a match: the SHA-256 of its seed's bytes. */
export function hashSeed(seed: string): string {
  return createHash("sha256").update(Buffer.from(seed, "hex")).digest("hex");
}
