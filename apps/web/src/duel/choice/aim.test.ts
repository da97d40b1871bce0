import { Prompt } from "@taoyuan/protocol/duel";
import { expect, test, vi } from "vitest";
import { playGames, startPosition } from "../testing/games.ts";
import { aimAt } from "./aim.ts";
import { NOTHING, offerFor } from "./selection.ts";

vi.setConfig({ testTimeout: 120_000 });

function aims(game, picked) {
  const [prompt, selection] = [game.match.explainedPrompt(0), { ...NOTHING, ...picked }];
  return game.seats.map((seat) => {
    const aim = aimAt({ prompt, selection, offer: offerFor(prompt, selection) }, game.views[0], seat);
    return aim && [aim.distance, aim.bar && (aim.bar.skill ?? aim.bar.reason ?? "barred")].join(" ").trim();
  });
}

test("each seat has its distance and its reason, as they are once the card is paid for", () => {
  const game = startPosition(
    [
      { hero: "guan_yu", hand: ["slash spade", "snatch spade", "borrowed_sword"], equipment: ["chitu"] },
      { hero: "zhuge_liang", hand: [] },
      { hero: "jia_xu", hand: ["dodge"], equipment: ["crossbow"] },
      { hero: "lu_bu", hand: ["dodge"], equipment: ["zhuahuang"] },
      { hero: "huang_gai", hand: ["dodge"], equipment: ["double_swords"] },
    ],
    { mode: "identity" },
  );
  const [slash, snatch, sword] = game.hand;
  expect(aims(game, {})).toEqual(Array(5).fill(null));
  expect(aims(game, { cards: [slash] })).toEqual([null, "1 kongcheng", "1", "2 out_of_range", "1"]);
  expect(aims(game, { cards: [snatch] })).toEqual([null, "1 no_target", "1 weimu", "2 out_of_range", "1"]);
  const horse = { skill: "wusheng", cards: game.equipment };
  expect(aims(game, horse)).toEqual([null, "1 kongcheng", "2 out_of_range", "3 out_of_range", "1"]);
  // The victim's distance is from the one who holds the sword.
  expect(aims(game, { cards: [sword], targets: [4] })).toEqual([null, "2 barred", "2", "2", ""]);
  expect(game.match.prompt(0).distances).toBeUndefined();
});

test("in whole games, explaining a prompt changes nothing, and bars only seats that can't be picked", () => {
  let bars = 0;
  playGames(14, ({ prompt, action, game }) => {
    const person = game.seats.find((seat) => game.match.prompt(seat));
    const { distances: _, options, ...rest } = Prompt.parse(game.match.explainedPrompt(person));
    expect({ ...rest, options: options.map(({ distances, barred, ...option }) => option) }).toEqual(prompt);
    for (const { barred = [], targets } of options) {
      bars += barred.length;
      expect(barred.filter(({ seat }) => targets.from.includes(seat))).toEqual([]);
    }
    return action;
  });
  expect(bars).toBeGreaterThan(100);
});
