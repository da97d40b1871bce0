import { Random } from "@taoyuan/game";
import { describe, expect, test } from "vitest";
import { cardRule } from "./cards/card-rule.ts";
import { NOTHING } from "./engine/flow.ts";
import { draw } from "./engine/moves.ts";
import { catalogOf, duelGame, resolveConfig, ruleset, whyOutdated } from "./index.ts";
import { single } from "./modes/single.ts";
import { plainHero, plainPack, testing, words } from "./testing/plain.ts";

const skill = (id, fields) => ({ id, name: words(id), text: words(id), ...fields });
const pack = (id, fields) => ({ id, version: 1, name: words(id), heroes: [], ...fields });
const withHero = (fields) => pack("extra", { heroes: [plainHero("sage", fields)] });

const gift = cardRule({
  id: "gift",
  name: words("Gift"),
  text: words("Draw three."),
  type: "trick",
  targets: "self",
  effect(duel, { target }) {
    draw(duel, target, 3);
    return NOTHING;
  },
});
const gifts = (id = 500) => pack("gifts", { cards: [{ rule: gift, copies: [{ id, suit: "heart", rank: 1 }] }] });

test.each([
  ["a pack twice", [plainPack], 'there is a pack "plain" already'],
  ["a hero twice", [pack("extra", { heroes: [plainHero("soldier")] })], 'there is a hero "soldier" already'],
  ["two skills of one id", [withHero({ skills: [skill("wit"), skill("wit")] })], 'there is a skill "wit" already'],
  ["a skill with a card's id", [withHero({ skills: [skill("axe")] })], 'there is a skill "axe" already'],
  ["a classic mode again", [pack("extra", { modes: [single] })], 'there is a mode "single" already'],
  ["a classic card's id", [gifts(7)], "there is a card with the id 7 already"],
  ["an id with a capital", [withHero({ id: "Sage" })], 'In the pack "extra", the hero "Sage" needs an id'],
  ["an unknown skill", [withHero({ skills: ["wit"] })], '"sage" names the skill "wit", which no pack has'],
  ["an unknown grant", [withHero({ skills: [skill("wit", { grants: ["luck"] })] })], '"wit" names the skill "luck"'],
  ["a text in one language", [withHero({ name: { zh: "贤者" } })], "At heroes.sage.name.en"],
  [
    "an empty text",
    [withHero({ skills: [skill("wit", { text: { zh: "", en: "Wit" } })] })],
    "skills.wit.text.zh: the text is empty",
  ],
  ["an unknown kingdom", [withHero({ kingdom: "rome" })], "At heroes.sage.kingdom"],
  [
    "one pile for two skills",
    [withHero({ skills: ["wit", "luck"].map((id) => skill(id, { piles: { notes: { name: words("Notes") } } })) })],
    'there is a pile "notes" already',
  ],
])("a ruleset with %s is refused, with the cause", (_, packs, cause) => {
  expect(() => ruleset([plainPack, ...packs])).toThrow(cause);
});

test("two rulesets share nothing, and a hero may name a later pack's skill", () => {
  const lender = pack("lender", { heroes: [plainHero("scholar", { skills: [skill("wit")] })] });
  const [large, small] = [ruleset([withHero({ skills: ["wit"] }), lender]), ruleset([plainPack])];
  expect(catalogOf(large).heroes).toMatchObject([{ id: "sage", pack: "extra", skills: ["wit"] }, { id: "scholar" }]);
  expect([small.heroes.has("sage"), small.skills.has("wit"), large.heroes.has("soldier")]).toEqual([
    false,
    false,
    false,
  ]);
});

test("a pack's cards are in the deck of the games that have the pack, under their own ids", () => {
  const { startTable } = testing(ruleset([plainPack, gifts()]));
  expect(startTable({ packs: ["plain"] }).view(null).deck).toBe(160);
  const table = startTable({
    setup: {
      seats: [
        { hero: "soldier", hand: [500] },
        { hero: "archer", hand: [] },
      ],
    },
  });
  table.act(0, { option: "0", cards: [500] });
  expect(table.view(null)).toMatchObject({ deck: 157, discard: [500], seats: [{ handCount: 3 }, { handCount: 0 }] });
});

test("a house pack is played only where it is named, and never for a rating", () => {
  const rules = ruleset([plainPack, { ...withHero(), house: true }]);
  const game = duelGame(rules);
  const under = (options) => game.options.parse(options);
  const facts = (options) => [
    resolveConfig(rules, under(options)).heroes.includes("sage"),
    game.terms(under(options)).ratable,
  ];
  expect([facts({}), facts({ packs: ["plain", "extra"] })]).toEqual([
    [false, true],
    [true, false],
  ]);
});

describe("a match", () => {
  const wit = skill("wit");
  const lender = pack("lender", { heroes: [plainHero("scholar", { skills: [wit] })] });
  const borrower = withHero({ skills: [skill("study", { grants: ["wit"] })] });
  const before = [plainPack, lender, borrower, gifts()];
  const options = { packs: ["plain", "extra"] };
  const { config, told } = testing(ruleset(before)).startTable(options);
  const changed = (id, change) => before.map((each) => (each.id === id ? { ...each, ...change } : each));
  function startUnder(packs) {
    const rules = ruleset(packs);
    return duelGame(rules).create(Random.fromText(1)).apply({ type: "start", at: 0, config, bots: [] });
  }

  test("pins its packs, those whose skills they name, and its mode", () => {
    expect(config.pins).toEqual({ packs: { classic: 1, plain: 1, extra: 1, lender: 1 }, mode: 1 });
  });

  test.each([
    ["a new pack", [...before, pack("later", { heroes: [plainHero("latecomer")] })]],
    ["a new hero in one of its packs", changed("plain", { heroes: [plainHero("latecomer"), ...plainPack.heroes] })],
    ["a new version of a pack that it doesn't use", changed("gifts", { version: 2 })],
  ])("is the same after %s", (_, packs) => {
    expect(startUnder(packs)).toEqual(told);
  });

  test.each([
    [changed("lender", { version: 2 }), 'version 1 of the pack "lender", and this is 2'],
    [before.filter(({ id }) => id !== "extra"), 'it uses "sage", which no pack here has'],
  ])("refuses to be played under other rules than it pinned: %#", (packs, cause) => {
    expect(() => startUnder(packs)).toThrow(cause);
  });

  test("without pins is taken to be of every first version", () => {
    const unpinned = { ...config, pins: undefined };
    expect(whyOutdated(ruleset(before), unpinned)).toBeNull();
    expect(whyOutdated(ruleset(changed("plain", { version: 2 })), unpinned)).toContain('the pack "plain"');
  });
});
