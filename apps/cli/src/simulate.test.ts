import { taoyuan } from "@taoyuan/server/testing/process";
import { expect, test } from "vitest";

const simulate = (flags) => taoyuan(["duel", "simulate", ...flags.split(" ")]);

test("--json prints the tally, and a seed repeats it", async () => {
  const flags = "--mode single --games 40 --bots random,normal --seed 7 --json";
  const first = JSON.parse((await simulate(flags)).stdout);
  expect(Object.keys(first)).toEqual(["games", "wins", "draws", "errors", "decisions", "seconds"]);
  expect(first).toMatchObject({ games: 40, errors: 0 });
  expect(first.wins[0] + first.wins[1] + first.draws).toBe(40);
  expect(first.wins[1]).toBeGreaterThan(first.wins[0]);
  expect(JSON.parse((await simulate(flags)).stdout)).toEqual({ ...first, seconds: expect.any(Number) });
});

test("without --json it prints a report", async () => {
  const { code, stdout } = await simulate("--mode identity --seats 8 --games 2 --bots easy,normal");
  expect(code).toBe(0);
  expect(stdout).toMatch(/^2 games of identity, seed 1\n {2}easy +\d+ {2}[\d.]+% of winning seats\n {2}normal /);
});

test("--packs takes the packs that there are, and names them if it is given another", async () => {
  const { stdout } = await simulate("--mode hulao --games 2 --packs standard,gods");
  expect(stdout).toMatch(/^2 games of hulao, seed 1\n {2}normal +\d+ {2}[\d.]+% of games\n/);
  expect((await simulate("--packs standard,chess")).stderr).toMatch(/^error: --packs must be among standard, wind, /);
});

test.each([
  ["--mode chess", "--mode must be one of single, kof, team, identity, landlord, squad, hulao"],
  ["--games 1e3", "--games must be a whole number from 1 to 1000000"],
  ["--games 0", "--games must be a whole number from 1 to 1000000"],
  ["--bots hard", "--bots must be two of random, easy, normal, hard, master, with a comma between"],
  ["--bots hard,brutal", "--bots must be two of random, easy, normal, hard, master, with a comma between"],
  ["--mode squad --packs gods", "--packs: the packs and bans leave 0 heroes, and this game needs 16"],
  ["--seats 4", "--seats must be 2 in single"],
])("%s is refused", async (flags, message) => {
  expect(await simulate(flags)).toEqual({ code: 1, stdout: "", stderr: `error: ${message}\n` });
});
