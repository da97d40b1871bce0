import { Random } from "@taoyuan/game";
import { mostMines, neighboursOf, STANDARD_SIZES } from "@taoyuan/protocol/minesweeper";
import { expect, test } from "vitest";
import { generate } from "./generate.ts";
import { Minefield } from "./minefield.ts";
import { clearsWithoutGuessing } from "./testing/reference-solver.ts";

const { beginner, intermediate, expert } = STANDARD_SIZES;
const densest = (width, height) => ({ width, height, mines: mostMines({ width, height, noGuess: true }) });

function printed({ width, height }, first, mines) {
  const point = (cell) => [cell % width, Math.floor(cell / width)];
  return { width, height, first: point(first), mines: mines.map(point) };
}

function* boards(size, count, { noGuess = true, first: fixed = undefined } = {}) {
  const random = Random.fromText(JSON.stringify([size, noGuess]));
  for (let made = 0; made < count; made++) {
    const first = fixed ?? random.below(size.width * size.height);
    yield { first, mines: generate({ ...size, noGuess }, first, random) };
  }
}

test.each([
  [1000, expert],
  [100, beginner],
  [100, intermediate],
  [100, densest(5, 5)],
  [50, densest(50, 5)],
  [30, densest(30, 16)],
  [5, densest(50, 50)],
])("a separately written solver clears %i boards of %o without a guess", (count, size) => {
  for (const { first, mines } of boards(size, count)) {
    expect(new Set(mines).size).toBe(size.mines);
    expect([first, ...neighboursOf(size, first)].filter((cell) => mines.includes(cell))).toEqual([]);
    expect(clearsWithoutGuessing(printed(size, first, mines))).toBe(true);
  }
});

test("that solver is stuck on most expert boards of pure chance, and on a coin toss", () => {
  const dealt = [...boards(expert, 50, { noGuess: false })];
  expect(dealt.filter(({ first, mines }) => clearsWithoutGuessing(printed(expert, first, mines))).length).toBeLessThan(
    15,
  );
  expect(clearsWithoutGuessing({ width: 4, height: 2, first: [0, 0], mines: [[3, 0]] })).toBe(false);
});

test("one seed gives one board, and the next seed another", () => {
  const board = (seed) => generate({ ...densest(50, 50), noGuess: true }, 0, Random.fromText(seed));
  expect(board(1)).toEqual(board(1));
  expect(board(1)).not.toEqual(board(2));
});

test("the densest setting of every shape gets its board", () => {
  const random = Random.fromText("shapes");
  for (const width of [5, 6, 7, 9, 16, 30, 50]) {
    for (const height of [5, 6, 8, 20, 50]) {
      const size = densest(width, height);
      for (const first of [0, width + 1, random.below(width * height)]) {
        expect(generate({ ...size, noGuess: true }, first, random)).toHaveLength(size.mines);
      }
    }
  }
});

test("every solvable layout of a small board is as likely as any other", () => {
  const size = { width: 5, height: 5, mines: 2 };
  const cells = [...Array(25).keys()].filter((cell) => ![0, 1, 5, 6].includes(cell));
  const solvable = cells
    .flatMap((a) => cells.filter((b) => b > a).map((b) => [a, b]))
    .filter((mines) => clearsWithoutGuessing(printed(size, 0, mines)));
  const seen = new Map(solvable.map((mines) => [String(mines), 0]));
  const EACH = 60;
  for (const { mines } of boards(size, EACH * solvable.length, { first: 0 })) {
    seen.set(String(mines), seen.get(String(mines)) + 1);
  }
  expect(seen.size).toBe(solvable.length);
  const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - EACH) ** 2 / EACH, 0);
  expect(chiSquare).toBeLessThan(seen.size + 4 * Math.sqrt(2 * seen.size));
});

test("repairing a large board drives no mines towards or away from the first click", () => {
  const [size, count] = [densest(50, 50), 100];
  const blocks = Array(25).fill(0);
  for (const { mines } of boards(size, count, { first: 0 })) {
    for (const cell of mines) blocks[Math.floor(cell / 500) * 5 + Math.floor((cell % 50) / 10)]++;
  }
  for (const mines of blocks.slice(1)) expect(Math.abs(mines / count / 100 - 0.25)).toBeLessThan(0.02);
});

test("pure chance keeps the first click safe even when every other cell is a mine", () => {
  const mines = generate({ width: 5, height: 5, mines: 24, noGuess: false }, 12, Random.fromText(1));
  expect(mines).toEqual([...Array(25).keys()].filter((cell) => cell !== 12));
});

test.each([
  [{ ...expert, mines: 121, noGuess: true }, "Too dense for no-guess: 30×16 takes at most 120 mines"],
  [{ ...beginner, mines: 81, noGuess: false }, "A 9×9 board takes 1 to 80 mines"],
  [{ ...beginner, mines: 0, noGuess: true }, "takes 1 to 20 mines"],
  [{ ...beginner, width: 51, noGuess: true }, "from 5 to 50"],
  [{ ...beginner, height: 8.5, noGuess: true }, "whole numbers"],
])("%o is refused", (settings, why) => {
  expect(() => generate(settings, 0, Random.fromText(1))).toThrow(why);
});

test.each([
  ["one opening", [0], 1],
  ["no opening but the rim", [12], 1],
  ["two openings either side of a wall", [2, 7, 12, 17, 22], 2],
  ["numbers only", [6, 8, 16, 18], 21],
  ["an opening, and three numbers behind a mine", [6], 4],
])("3BV counts %s", (_, mines, clicks) => {
  expect(new Minefield({ width: 5, height: 5, mines: mines.length }, mines).threeBV()).toBe(clicks);
});
