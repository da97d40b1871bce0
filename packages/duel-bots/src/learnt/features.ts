// A feature is a fact that holds or doesn't, such as "has at least 3 hp". Its key is a hash of its words, so the weights
// depend on no list of heroes or cards. Renaming one loses what was learnt of it.

const hashes = new Map<string, number>();

/** 30 bits, so that it stays a small integer. */
export function mix(key: number, more: number): number {
  const mixed = Math.imul(key ^ Math.imul(more + 1, 0x9e3779b1), 0x85ebca6b);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

export function word(text: string | undefined): number {
  if (text === undefined) return 0;
  let hash = hashes.get(text);
  if (hash === undefined) {
    hash = [...text].reduce((key, letter) => mix(key, letter.charCodeAt(0)), 1);
    hashes.set(text, hash);
  }
  return hash;
}

/** Adds "at least 1", "at least 2" and so on, which lets neighbouring counts learn from each other. */
export function countUp(keys: number[], key: number, count: number, most: number): void {
  for (let step = 1; step <= count && step <= most; step++) keys.push(mix(key, step));
}
