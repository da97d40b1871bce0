import { taoyuan } from "@taoyuan/server/testing/process";
import { expect, test } from "vitest";
import { clearsWithoutGuessing } from "../../../packages/minesweeper/src/testing/reference-solver.ts";
import { languageOf } from "./terminal.ts";

const mines = (flags, input = "") => taoyuan(["mines", ...flags.split(" ")], { input, env: { LC_ALL: "C" } });

test("generate prints no-guess boards, the same for the same seed", async () => {
  const flags = "generate --size 30x16 --mines 99 --first 15,8 --count 20 --seed 1";
  const { code, stdout } = await mines(flags);
  const boards = stdout.trimEnd().split("\n").map(JSON.parse);
  expect(code).toBe(0);
  expect(new Set(boards.map((board) => String(board.mines))).size).toBe(20);
  for (const board of boards) {
    expect(board).toEqual({ width: 30, height: 16, first: [15, 8], mines: expect.objectContaining({ length: 99 }) });
    expect(clearsWithoutGuessing(board)).toBe(true);
  }
  expect((await mines(flags)).stdout).toBe(stdout);
});

test.each([
  ["generate --size 9x9 --mines 70", "Too dense for no-guess: 9×9 takes at most 20 mines"],
  ["generate --size 51x9", "from 5 to 50"],
  ["generate --size big", "like 30x16"],
  ["generate --first 9,0", "off the board"],
  ["generate --count 1.5", "whole number"],
  ["--mines 30 --lang zh", "雷太密了"],
])("%s is refused", async (flags, why) => {
  const { code, stdout, stderr } = await mines(flags);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toContain(why);
});

test("bad lines are explained and asked again, and the end of input quits cleanly", async () => {
  const { code, stdout, stderr } = await mines("--seed 1", "x\n1\n5 5\n５，５\n10 1\nwhat\nhint\n");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(
    /Type 1 to play.*already open.*columns run from 1 to 9.*such as 3 5.*is safe \(marked \?\).*prove it.*Goodbye!\n$/s,
  );
});

test("a game is won, another is lost with every mine shown, and the menu quits", async () => {
  const everyCell = Array.from({ length: 81 }, (_, cell) => `${(cell % 9) + 1} ${Math.floor(cell / 9) + 1}\n`).join("");
  const lost = (await mines("--seed 1 --mines 20", `1\n${everyCell}0\n`)).stdout;
  const [, lastBoard] = /\+-+\n([^+]*)You hit a mine/.exec(lost);
  expect(lastBoard.match(/[*X]/g)).toHaveLength(20);
  expect(lost).toContain("was safe to open");

  const won = await mines("--size 5x5 --mines 24 --chance --lang zh", "1\n3 3\n0\n");
  expect(won.stdout).toMatch(/你赢了.*请选择.*再见/s);
});

test("the language is the flag's, or else the locale's", () => {
  expect(languageOf(undefined, { LANG: "zh_CN.UTF-8" })).toBe("zh");
  expect(languageOf(undefined, { LANG: "zh_CN.UTF-8", LC_ALL: "de_DE" })).toBe("en");
  expect(languageOf("zh", { LANG: "en_GB" })).toBe("zh");
});
