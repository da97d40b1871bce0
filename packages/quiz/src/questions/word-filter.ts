const PROBES = 7;
const BITS_PER_WORD = 10;

/** A Bloom filter that ignores case. It knows every word put in, and wrongly claims about 1% of other strings. */
export class WordFilter {
  constructor(readonly bytes: Uint8Array) {}

  static of(words: readonly string[]): WordFilter {
    const filter = new WordFilter(new Uint8Array(Math.ceil((words.length * BITS_PER_WORD) / 8)));
    for (const word of words) filter.#probe(word, true);
    return filter;
  }

  has(word: string): boolean {
    return this.#probe(word, false);
  }

  #probe(word: string, add: boolean): boolean {
    const lower = word.toLowerCase();
    let start = 0x811c9dc5;
    let stride = 0x9e3779b9;
    for (let place = 0; place < lower.length; place++) {
      const code = lower.charCodeAt(place);
      start = Math.imul(start ^ code, 0x01000193);
      stride = Math.imul(stride ^ (stride >>> 15) ^ code, 0x85ebca6b);
    }
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = ((start >>> 0) + probe * (stride >>> 0)) % (this.bytes.length * 8);
      const byte = this.bytes[bit >>> 3] ?? 0;
      if (add) this.bytes[bit >>> 3] = byte | (1 << (bit & 7));
      else if (!(byte & (1 << (bit & 7)))) return false;
    }
    return true;
  }
}
