export interface Waiting {
  userId: string;
  mode: string;
  rating: number;
  since: Date;
}

const FIRST_WINDOW = 100;
const WIDER_EACH_SECOND = 20;

/** Whoever has waited longest chooses first, and takes the closest rating within their window. */
export function pairUp(
  queue: Waiting[],
  now: number,
  mayMeet: (one: string, other: string) => boolean,
): [Waiting, Waiting][] {
  const left = new Set(queue.toSorted((a, b) => a.since.getTime() - b.since.getTime()));
  const pairs: [Waiting, Waiting][] = [];
  for (const one of left) {
    left.delete(one);
    const window = FIRST_WINDOW + (WIDER_EACH_SECOND * Math.max(0, now - one.since.getTime())) / 1000;
    const gap = (other: Waiting): number => Math.abs(other.rating - one.rating);
    let best: Waiting | undefined;
    for (const other of left) {
      const suits = other.mode === one.mode && gap(other) <= window && mayMeet(one.userId, other.userId);
      if (suits && (!best || gap(other) < gap(best))) best = other;
    }
    if (!best) continue;
    left.delete(best);
    pairs.push([one, best]);
  }
  return pairs;
}
