import { rules } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { Blanks } from "./blanks.ts";
import { guesser } from "./sampling.ts";
import { botTable } from "./testing/bot-table.ts";

const cardNamed = (name) => rules.cards.find((card) => card?.name === name).id;

/** An old card that was no Dodge, and a new one. Gives the chance that the old one is left after one goes. */
function oldOneStays(card) {
  const blanks = new Blanks(rules);
  blanks.add(1);
  blanks.note("gave no dodge");
  blanks.add(1);
  blanks.remove(card);
  const readings = blanks.readings();
  expect(readings.map((reading) => reading.blanks.length)).toEqual([1, 1]);
  return readings.find((reading) => reading.blanks[0].length > 0).chance;
}

test("a card that leaves a hand was most likely the one whose clues it fits", () => {
  expect(oldOneStays(cardNamed("dodge"))).toBeGreaterThan(0.9);
  expect(oldOneStays(cardNamed("slash"))).toBeLessThan(0.5);
  expect(oldOneStays(undefined)).toBe(0.5);
});

test("however long a hand's history, a few readings are kept, each of the hand's size", () => {
  const blanks = new Blanks(rules);
  for (let turn = 0; turn < 12; turn++) {
    blanks.add(2);
    blanks.note(`clue ${turn}`);
    blanks.remove(cardNamed("slash"));
  }
  const readings = blanks.readings();
  expect(readings.map((reading) => reading.blanks.length)).toEqual(Array(8).fill(12));
  expect(readings.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
});

test("a turn without a Slash says little of a player who could reach nobody", () => {
  function slashesGuessed(foe) {
    const table = botTable("xu_chu, hand dodge dodge peach", foe).skipTo(1, "play");
    const guess = guesser(table.memory(1), Random.fromText(1));
    const cards = Array.from({ length: 400 }, () => guess().hands[0]).flat();
    return cards.filter((card) => rules.cards[card].rule.family === "slash").length;
  }
  expect(slashesGuessed("guan_yu, equipped dilu")).toBeGreaterThan(1.5 * slashesGuessed("guan_yu"));
});
