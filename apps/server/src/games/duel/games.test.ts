import { join } from "node:path";
import { randomAction, resolveConfig } from "@taoyuan/duel";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { cardsNamed } from "../../testing/duel.ts";
import { houseSkill, writePack } from "../../testing/packs.ts";
import { DuelGames } from "./games.ts";
import { loadPacks } from "./packs.ts";

/** A match as the hall would start it. `answer` gives the events of one move. */
async function start(folders, options, seed = "seed") {
  const { rules } = await loadPacks(folders);
  const games = new DuelGames(rules);
  const config = resolveConfig(rules, games.with(["house"]).options.parse(options));
  const game = games.of(config);
  const match = game.create(Random.fromText(seed));
  const told = match.apply({ type: "start", at: 0, config, bots: [] });
  function answer(choose) {
    const [seat] = match.session.waiting;
    const prompt = match.prompt(seat);
    told.push(...match.apply({ type: "act", at: 0, seat, action: { prompt: prompt.id, ...choose(prompt) } }));
  }
  return { game, match, told, answer };
}

// Were it in the ruleset, everyone would be asked for this cure, and the mark that skips a phase would never lapse.
const MEDDLER = houseSkill(
  `counters: { skip_play: words("Rest") }`,
  `cards: [{ copies: [{ id: 500, suit: "heart", rank: 1 }],
    rule: kit.cardRule({ id: "elixir", name: words("Elixir"), text: words("Cures"), type: "basic", rescues: () => true }) }]`,
);

test("a loaded pack changes nothing in a match that doesn't use it, which runs unguarded", async () => {
  const { path } = writePack(MEDDLER);
  const [indulgence] = cardsNamed("indulgence");
  const setup = {
    seats: [
      { hero: "guan_yu", hand: [] },
      { hero: "zhang_fei", hand: [], judgement: [indulgence] },
    ],
    deck: [0],
  };
  for (const options of [{ setup }, { mode: "identity" }, { mode: "kof" }]) {
    const [without, loaded] = [await start([], options), await start([path], options)];
    for (const { match, answer } of [without, loaded]) {
      const random = Random.fromText("answers");
      while (!match.result()) answer((prompt) => randomAction(prompt, random));
    }
    expect(loaded.told).toEqual(without.told);
    expect([loaded.game.addOns, Object.hasOwn(loaded.match, "apply")]).toEqual([undefined, false]);
  }
  expect((await start([path], { packs: ["standard", "house"] })).game.addOns).toEqual(["house"]);
});

test("extra turns that never end stop the match", async () => {
  const restless = `on: {
    turnEnded: ({ duel, owner }) => kit.grantTurn(duel, owner),
    drawing(_, drawing) { drawing.count = 0; },
  }`;
  const seats = ["farmer", "zhang_fei"].map((hero) => ({ hero, hand: [] }));
  const { answer } = await start([writePack(houseSkill(restless)).path], { setup: { seats } });
  expect(() => {
    for (let turn = 0; turn < 4000; turn++) answer(() => ({ option: "pass" }));
  }).toThrow("round 1 never ends");
});

test("a pack may not lean on another of the host's, since a match may have it alone", async () => {
  const first = writePack(houseSkill(""));
  const second = writePack(`export default () => ({ id: "annex", version: 1, name: { zh: "a", en: "a" },
    heroes: [{ id: "lodger", name: { zh: "a", en: "a" }, kingdom: "qun", gender: "male", hp: 3, skills: ["quirk"] }] })`);
  await expect(loadPacks([first.path, second.path])).rejects.toThrow(
    `${join(second.path, "pack.mjs")} can't be loaded as a pack: In the pack "annex", "lodger" names the skill "quirk"`,
  );
});
