import { randomAction } from "@taoyuan/duel";
import { Random } from "@taoyuan/game";
import { PASS } from "@taoyuan/protocol/duel";
import { describe, expect, test } from "vitest";
import { isTurnSpent, LEARNER, PUZZLES } from "./index.ts";
import { practice } from "./testing/practice.ts";
import { createSolver } from "./testing/solver.ts";

const TRIES = 300;
const SELDOM = 0.15;

const hasSureWin = (board) => createSolver()(practice(board).state.position());

/** Uses cards at random against the bot, and doesn't end the turn while one can be used. */
function playAtRandom(board, seed, isWon) {
  const table = practice(board, seed);
  const random = Random.fromText(seed);
  let erred = false;
  for (let prompt = table.nextPrompt(); prompt; prompt = table.nextPrompt()) {
    const playing = prompt.kind === "play";
    const options = prompt.options.filter(({ id }) => !playing || id !== PASS);
    if (options.length === 0) break;
    erred ||= playing && !isWon(table.state.position());
    table.act(LEARNER, randomAction({ ...prompt, options }, random));
  }
  return { won: table.isWon(), erred };
}

test("there are twelve puzzles, each with an id of its own", () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(12);
});

describe.each(PUZZLES)("$id", ({ board }) => {
  test("has a win against any defence and any random pick, without the deck", () => {
    expect(hasSureWin(board)).toBe(true);
  });

  test("is seldom won at random, and the bot lets no mistake through", async ({ annotate }) => {
    const isWon = createSolver();
    const wins = Array.from({ length: TRIES }, (_, seed) => playAtRandom(board, seed, isWon)).filter(({ won }) => won);
    await annotate(`won at random ${wins.length} times in ${TRIES}`);
    expect(wins.length / TRIES).toBeLessThan(SELDOM);
    expect(wins.filter(({ erred }) => erred)).toHaveLength(0);
  });
});

describe("the search", () => {
  const against = (hand, rival, deck) => ({
    learner: { hero: "lu_meng", hand },
    rival: { hero: "xu_chu", hp: 1, hand: rival },
    deck,
  });

  test("lets the rival defend", () => {
    expect(hasSureWin(against("slash", "slash"))).toBe(true);
    expect(hasSureWin(against("slash", "dodge"))).toBe(false);
    expect(hasSureWin(against("duel", "nullify"))).toBe(false);
    expect(hasSureWin(against("duel nullify", "nullify"))).toBe(true);
  });

  test("doesn't count on a lucky pick", () => {
    expect(hasSureWin(against("dismantle slash", "dodge"))).toBe(true);
    expect(hasSureWin(against("dismantle slash", "dodge slash"))).toBe(false);
    expect(hasSureWin(against("dismantle slash", "slash dodge"))).toBe(false);
  });

  test("doesn't count on the deck", () => {
    expect(hasSureWin(against("windfall", "", "slash slash"))).toBe(false);
  });
});

test("the turn is spent as soon as the play phase ends, before any discard", () => {
  const table = practice({ learner: { hero: "xu_chu", hp: 1, hand: "slash slash" }, rival: PUZZLES[0].board.rival });
  expect(isTurnSpent(table.events(LEARNER))).toBe(false);
  table.act(LEARNER, { option: PASS });
  expect(table.nextPrompt().kind).toBe("discard");
  expect(isTurnSpent(table.events(LEARNER))).toBe(true);
});
