import { hashSeed } from "@taoyuan/game";
import { expect, test, vi } from "vitest";
import { playGames } from "../testing/games.ts";
import { framesOf, seedMatches } from "./reel.ts";

vi.setConfig({ testTimeout: 120_000 });

test("a step is the same moment from every seat, and with all hands open no hand is missing", () => {
  const moments = (frames) =>
    frames.map(({ view }) => [view.deck, ...view.seats.map(({ hp, handCount }) => `${hp}/${handCount}`)].join());
  for (const game of playGames(8)) {
    const open = framesOf(
      game.told.map(({ event }) => event),
      null,
    );
    expect(open.length).toBeGreaterThan(10);
    expect(open.every(({ view }) => view.seats.every(({ hand, handCount }) => hand.length === handCount))).toBe(true);
    for (const seat of game.seats) {
      const frames = framesOf(game.events(seat), seat);
      expect(moments(frames)).toEqual(moments(open));
      expect(frames.pop().view).toEqual(game.views[seat]);
    }
  }
});

test("only the seed that the hall hashed passes the check", () => {
  const seed = "0123456789abcdef".repeat(4);
  expect(seedMatches(seed, hashSeed(seed))).toBe(true);
  for (const other of [seed.replace("0", "1"), seed.slice(1), "", "not hex"])
    expect(seedMatches(other, hashSeed(seed))).toBe(false);
});
