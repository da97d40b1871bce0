import type { Advice, Proof } from "@taoyuan/protocol/minesweeper";
import { type Clue, Clues, type Position } from "./clues.ts";
import { searchForSafeCell } from "./search.ts";

/** Of the safe cells nearest to where the player is looking, this many are compared for the shortest proof. */
const COMPARED = 24;

/** A safe cell, the clues that say so, and any mines that they pin down on the way. */
type Finding = { cell: number; clues: Clue[]; pinned: number[] };

const without = (cells: number[], others: number[]): number[] => cells.filter((cell) => !others.includes(cell));

function readOneByOne(clues: Clue[]): Finding[] {
  return clues.flatMap((clue) =>
    clue.missing ? [] : clue.covered.map((cell) => ({ cell, clues: [clue], pinned: [] })),
  );
}

/** Each overlapping pair in which `heavy` needs every cell that it has to itself, which leaves `light`'s own safe. */
function* decisivePairs(clues: Clues, among: Clue[]): Generator<{ heavy: Clue; light: Clue; mines: number[] }> {
  for (const clue of among) {
    for (const other of new Set(clue.covered.flatMap((cell) => clues.touching(cell)))) {
      const [heavy, light] = clue.missing >= other.missing ? [clue, other] : [other, clue];
      const mines = without(heavy.covered, light.covered);
      if (heavy.missing - light.missing === mines.length) yield { heavy, light, mines };
      else if (heavy.missing === light.missing && !without(light.covered, heavy.covered).length)
        yield { heavy: light, light: heavy, mines: [] };
    }
  }
}

/** Uses one number at a time, then two, marking the mines that it meets until a safe cell turns up. */
function findByPatterns(clues: Clues): Finding[] {
  for (const { cell, covered, missing } of clues.all) {
    if (missing === covered.length) clues.markMines(covered, [cell], []);
  }
  for (let fresh = clues.all; fresh.length > 0; ) {
    const plain = readOneByOne(fresh);
    if (plain.length > 0) return plain;
    const pairs = [...decisivePairs(clues, fresh)];
    const paired = pairs.flatMap(({ heavy, light, mines }) =>
      without(light.covered, heavy.covered).map((cell) => ({ cell, clues: [heavy, light], pinned: mines })),
    );
    if (paired.length > 0) return paired;
    const reasons = pairs.map((pair) => ({ ...pair, relied: [...pair.heavy.found, ...pair.light.found] }));
    const changed = reasons.flatMap(({ heavy, light, mines, relied }) =>
      clues.markMines(mines, [heavy.cell, light.cell], relied),
    );
    fresh = [...new Set(changed)];
  }
  return [];
}

/** A cell that is provably safe from what the player sees, preferring a short proof near the cell `near`. */
export function advise(position: Position, near: number): Advice {
  const { width } = position;
  const distance = (cell: number): number =>
    Math.hypot((cell % width) - (near % width), Math.floor(cell / width) - Math.floor(near / width));
  const clues = new Clues(position);
  const proofs: Proof[] = findByPatterns(clues)
    .sort((a, b) => distance(a.cell) - distance(b.cell))
    .slice(0, COMPARED)
    .map((finding) => clues.proof(finding.cell, finding.clues, false, finding.pinned));
  const [shortest] = proofs.sort((a, b) => a.numbers.length - b.numbers.length);
  return shortest ? { kind: "safe", ...shortest } : searchForSafeCell(position, clues);
}
