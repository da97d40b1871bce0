import type { Random } from "@taoyuan/game";

export const WRONG_OPTIONS = 3;

export function item<T>(items: readonly T[], index: number): T {
  const found = items[index];
  if (found === undefined) throw new RangeError(`there is no item ${index} among ${items.length}`);
  return found;
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** Up to `count` different items in random order, without copying a long list. */
export function draw<T>(items: readonly T[], count: number, random: Random): T[] {
  if (items.length <= count * 4) return random.sample(items, count);
  const drawn = new Set<T>();
  while (drawn.size < count) drawn.add(random.pick(items));
  return [...drawn];
}

export function shuffleOptions(right: string, wrong: string[], random: Random): { options: string[]; answer: number } {
  const options = random.shuffled([right, ...wrong]);
  return { options, answer: options.indexOf(right) };
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
