import { expect, test } from "vitest";
import { playGames } from "../testing/games.ts";
import { cuesOf, LONGEST_LAG } from "./cues.ts";

test("a card flies, then its arrow shows, then the damage", () => {
  const cues = cuesOf([
    { type: "moved", count: 1, cards: [7], from: "hand", fromSeat: 0, to: "table", reason: "use" },
    { type: "used", seat: 0, card: "slash", cards: [7], targets: [2] },
    { type: "damaged", seat: 2, amount: 1, hp: 3, element: "fire" },
    { type: "spent", cards: [7] },
  ]);
  expect(cues.filter(({ type }) => type !== "sound")).toEqual([
    { type: "flight", at: 0, card: 7, from: { zone: "hand", seat: 0 }, to: { zone: "table" } },
    { type: "arrow", at: 140, from: 0, to: 2 },
    { type: "burst", at: 360, seat: 2, burst: { look: "fire", amount: 1 } },
  ]);
});

test("however much happens at once, no cue trails far behind", () => {
  const [game] = playGames(1);
  expect(Math.max(...cuesOf(game.events(0)).map(({ at }) => at))).toBe(LONGEST_LAG);
});
