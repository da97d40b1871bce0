import { Random } from "@taoyuan/game";
import { COVERED, FLAG, neighboursOf, STANDARD_SIZES } from "@taoyuan/protocol/minesweeper";
import { expect, test } from "vitest";
import { advise } from "./advise.ts";
import { generate } from "./generate.ts";
import { Minefield } from "./minefield.ts";
import { Sheet } from "./sheet.ts";

function drawn(mines, ...rows) {
  const cells = [...rows.join("")].map((mark) => ({ "?": COVERED, F: FLAG })[mark] ?? Number(mark));
  return { width: rows[0].length, height: rows.length, mines, cells };
}

/** Every way to put mines on `cells` that agrees with `numbers`, by trying them all. */
function layouts(position, cells, numbers, total) {
  const masks = numbers.map((number) =>
    neighboursOf(position, number).reduce(
      (mask, cell) => (cells.includes(cell) ? mask | (1 << cells.indexOf(cell)) : mask),
      0,
    ),
  );
  const ones = (bits) => (bits ? 1 + ones(bits & (bits - 1)) : 0);
  const found = [];
  for (let bits = 0; bits < 2 ** cells.length; bits++) {
    if (total !== null && ones(bits) !== total) continue;
    if (masks.every((mask, index) => ones(bits & mask) === position.cells[numbers[index]])) {
      found.push(cells.filter((_, index) => (bits >> index) & 1));
    }
  }
  return found;
}

test("a 1 whose mine is pinned by another 1 frees its other neighbour", () => {
  const advice = advise(drawn(2, "1??", "1??", "111", "000"), 0);
  expect(advice).toMatchObject({ kind: "safe", mines: [4] });
  expect(advice.numbers).toHaveLength(2);
});

test("a flag proves nothing, and a wrong one may be the safe cell", () => {
  expect(advise(drawn(1, "001F", "001?"), 0)).toEqual({ kind: "guess" });
  expect(advise(drawn(1, "F?1", "111", "000"), 0)).toMatchObject({ kind: "safe", cell: 0 });
});

test("cells behind the last mine are safe by the count", () => {
  expect(advise(drawn(2, "02??", "02??"), 0)).toMatchObject({ kind: "safe", cell: 3, byCount: true, mines: [2, 6] });
});

test("on small boards of chance, every proof holds by itself, and `guess` means that no cell was safe", () => {
  const size = { width: 5, height: 5, mines: 7 };
  const met = { safe: 0, guess: 0, byCount: 0 };
  for (let seed = 0; seed < 150; seed++) {
    const random = Random.fromText(seed);
    const field = new Minefield(size, generate({ ...size, noGuess: false }, 12, random));
    const sheet = new Sheet(size);
    sheet.open(field, [12]);
    while (!sheet.isCleared) {
      const position = { ...size, cells: sheet.cells };
      const all = [...sheet.cells.keys()];
      const covered = all.filter((cell) => sheet.cells[cell] < 0);
      const advice = sheet.advise();
      met[advice.kind]++;
      if (advice.kind === "safe") {
        const touched = covered.filter((cell) => advice.numbers.some((n) => neighboursOf(size, n).includes(cell)));
        const possible = layouts(
          position,
          advice.byCount ? covered : touched,
          advice.numbers,
          advice.byCount ? 7 : null,
        );
        expect(advice.byCount ? covered : touched).toContain(advice.cell);
        expect(possible.length).toBeGreaterThan(0);
        expect(possible.some((mines) => mines.includes(advice.cell))).toBe(false);
        expect(possible.every((mines) => advice.mines.every((mine) => mines.includes(mine)))).toBe(true);
        if (advice.byCount) met.byCount++;
      } else {
        const open = all.filter((cell) => sheet.cells[cell] >= 0);
        expect(new Set(layouts(position, covered, open, 7).flat()).size).toBe(covered.length);
      }
      sheet.open(field, [advice.cell ?? random.pick(covered.filter((cell) => !field.isMine(cell)))]);
    }
  }
  expect(Object.keys(met)).toEqual(["safe", "guess", "byCount"]);
  expect(Math.min(...Object.values(met))).toBeGreaterThan(5);
});

test("a no-guess board has a hint at every turn, even for a player who strays", () => {
  const size = STANDARD_SIZES.expert;
  for (let seed = 0; seed < 8; seed++) {
    const random = Random.fromText(seed);
    const field = new Minefield(size, generate({ ...size, noGuess: true }, 100, random));
    const sheet = new Sheet(size);
    for (let cell = 100; ; ) {
      sheet.open(field, [cell]);
      if (sheet.isCleared) break;
      const advice = sheet.advise();
      expect(advice.kind).toBe("safe");
      expect(field.isMine(advice.cell)).toBe(false);
      const lucky = random.below(480);
      cell = random.chance(0.2) && sheet.cells[lucky] < 0 && !field.isMine(lucky) ? lucky : advice.cell;
    }
  }
});

test("a search that runs out of steps says that it does not know", () => {
  const cells = Array.from({ length: 2500 }, (_, cell) =>
    (cell % 50) % 3 === 1 && Math.floor(cell / 50) % 3 === 1 ? 4 : COVERED,
  );
  expect(advise({ width: 50, height: 50, mines: 1156, cells }, 0)).toEqual({ kind: "unknown" });
});
