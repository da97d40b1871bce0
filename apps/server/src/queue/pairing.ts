export interface Waiting {
  userId: string;
  mode: string;
  rating: number;
  since: Date;
  fillSince?: Date | null;
}

export interface Seating {
  now: number;
  seatsOf(mode: string): number;
  mayMeet(one: string, other: string): boolean;
}

const FIRST_WINDOW = 100;
const WIDER_EACH_SECOND = 20;
/** How long one who has agreed to bots waits for the others in the queue to agree too. */
export const FILL_GRACE_MS = 6000;

const byWait = (queue: Waiting[]): Waiting[] => queue.toSorted((a, b) => a.since.getTime() - b.since.getTime());

/** `one` and the first of `others` who may all meet, up to a full table. */
function company(one: Waiting, others: Waiting[], { seatsOf, mayMeet }: Seating): Waiting[] {
  const group = [one];
  for (const other of others) {
    if (group.length === seatsOf(one.mode)) break;
    if (other.mode === one.mode && group.every(({ userId }) => mayMeet(userId, other.userId))) group.push(other);
  }
  return group;
}

/** Full tables. Whoever has waited longest chooses first, and takes the closest ratings within their window. */
export function fullTables(queue: Waiting[], seating: Seating): Waiting[][] {
  const left = new Set(byWait(queue));
  const tables: Waiting[][] = [];
  for (const one of left) {
    left.delete(one);
    const window = FIRST_WINDOW + (WIDER_EACH_SECOND * Math.max(0, seating.now - one.since.getTime())) / 1000;
    const gap = (other: Waiting): number => Math.abs(other.rating - one.rating);
    const near = [...left].filter((other) => gap(other) <= window).sort((a, b) => gap(a) - gap(b));
    const group = company(one, near, seating);
    if (group.length < seating.seatsOf(one.mode)) continue;
    for (const member of group) left.delete(member);
    tables.push(group);
  }
  return tables;
}

/** Tables of those who have agreed to bots, once nobody else of their mode is left to agree, or has had time to. */
export function tablesToFill(queue: Waiting[], seating: Seating): Waiting[][] {
  const left = new Set(byWait(queue.filter(({ fillSince }) => fillSince)));
  const tables: Waiting[][] = [];
  for (const one of left) {
    const isUndecided = ({ mode, fillSince }: Waiting): boolean => mode === one.mode && !fillSince;
    const waited = Math.abs(seating.now - (one.fillSince?.getTime() ?? 0));
    if (waited < FILL_GRACE_MS && queue.some(isUndecided)) continue;
    left.delete(one);
    const group = company(one, [...left], seating);
    for (const member of group) left.delete(member);
    tables.push(group);
  }
  return tables;
}
