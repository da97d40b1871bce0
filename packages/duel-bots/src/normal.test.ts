import { ruleset } from "@taoyuan/duel";
import { builtInPacks } from "@taoyuan/duel-packs";
import { catalog, EVERY_PACK, rules, startTable, TABLES } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { describe, expect, test } from "vitest";
import { configFor, playGame, simulate } from "./simulate.ts";
import { strengthOf } from "./strength.ts";
import measured from "./strengths.json" with { type: "json" };
import { bots, botTable } from "./testing/bot-table.ts";

describe("one on one", () => {
  test.each([
    [
      "strips the armour, drinks and then slashes",
      "ma_chao, hand slash♠7 wine dismantle",
      "lu_bu, equipped renwang_shield",
      "0 dismantle 1, 1 discards renwang_shield, 0 wine, 0 slash 1, 0 tieqi 1",
    ],
    ["as Yu Ji, doesn't bluff a foe who has no reason to believe him", "yu_ji, hand dodge", "lu_bu", ""],
    ["keeps Wine that no Slash would follow", "wei_yan, hand wine dodge", "lu_bu", ""],
    ["wastes no Slash on Vine Armour", "wei_yan, hand slash", "lu_bu, equipped vine_armor", ""],
    [
      "slashes past a Renwang Shield with the red one",
      "wei_yan, hand slash♠7 slash♦6",
      "lu_bu 1, equipped renwang_shield",
      "0 slash 1",
    ],
    [
      "takes up a weapon to reach past a horse",
      "wei_yan, hand slash halberd",
      "lu_bu, equipped dilu",
      "0 halberd, 0 slash 1",
    ],
    ["heals before it must discard", "wei_yan 2, hand peach dodge dodge dodge", "lu_bu", "0 peach"],
    ["discards what it needs least", "wei_yan 1, hand dodge borrowed_sword", "lu_bu", "0 discards borrowed_sword"],
    ["dodges", "wei_yan, hand slash", "lu_bu, hand dodge", "0 slash 1, 1 dodge"],
    ["keeps one Dodge where two are needed", "lu_bu, hand slash", "wei_yan, hand dodge", "0 slash 1, 0 wushuang"],
    ["does not nullify its own trick", "wei_yan, hand snatch nullify", "lu_bu, equipped axe", "0 snatch 1, 0 axe"],
    [
      "answers a Nullify with another",
      "wei_yan, hand duel nullify",
      "ma_chao 1, hand nullify",
      "0 duel 1, 1 nullify, 0 nullify",
    ],
    ["saves itself with Wine before a Peach", "wei_yan, hand slash", "lu_bu 1, hand peach wine", "0 slash 1, 1 wine"],
    ["never rescues its foe", "wei_yan, hand slash peach", "lu_bu 1", "0 slash 1"],
    ["does not pay its last hp for cards", "huang_gai 1, equipped crossbow", "lu_bu", ""],
    ["keeps Rebirth while a Peach will do", "wei_yan, hand slash", "pang_tong 1, hand peach", "0 slash 1, 1 peach"],
  ])("normal %s", (_, mine, theirs, deeds) => {
    expect(botTable(mine, theirs).playTurn()).toBe(deeds);
  });
});

describe("in a team", () => {
  test.each([
    ["slashes the foe and not its partner", ["wei_yan, hand slash", "lu_bu", "ma_chao", "gan_ning 1"], "0 slash 1"],
    [
      "frees its partner of an Indulgence",
      ["wei_yan, hand dismantle", "lu_bu, hand dodge", "ma_chao", "gan_ning, judgement indulgence"],
      "0 dismantle 3, 3 discards indulgence",
    ],
    [
      "heals its partner",
      ["hua_tuo, hand dodge", "lu_bu 1", "ma_chao", "gan_ning 2"],
      "0 qingnang 3, 0 discards dodge",
    ],
    [
      "rescues its partner",
      ["wei_yan, hand slash", "lu_bu 1", "ma_chao, hand peach", "gan_ning, hand peach"],
      "0 slash 1, 2 peach 1",
    ],
    ["holds Arrows that would kill its partner", ["wei_yan, hand arrows", "lu_bu", "ma_chao", "gan_ning 1"], ""],
  ])("normal %s", (_, seats, deeds) => {
    expect(botTable(...seats).playTurn()).toBe(deeds);
  });
});

test("normal uses every skill that is not compulsory", () => {
  const unused = new Set(catalog.skills.filter(({ tags }) => !tags.includes("compulsory")).map(({ id }) => id));
  unused.delete("halberd"); // it only adds targets, and no event names it
  const crowd = configFor(rules, "identity", 8, { packs: EVERY_PACK });
  for (let game = 0; game < 400 && unused.size > 0; game++) {
    const mode = unused.has("feiyang") ? "landlord" : unused.has("xiuluo") && "hulao";
    const config = mode ? configFor(rules, mode) : crowd;
    playGame(rules, config, Array(config.seats).fill("normal"), `skills ${game}`, {
      overrule({ id, kind, options }) {
        if (kind !== "hero") return undefined;
        const untried = options.find(({ hero }) =>
          rules.heroes.get(hero)?.skills.some((skill) => unused.has(skill.id)),
        );
        return { prompt: id, option: (untried ?? options[game % options.length]).id };
      },
      decided(_, { options }, { action }) {
        const { skill, via } = options.find(({ id }) => id === action.option);
        for (const id of [skill, via]) unused.delete(id);
      },
      told(told) {
        for (const { event } of told) if (event.type === "invoked") unused.delete(event.skill);
      },
    });
  }
  expect([...unused]).toEqual([]);
});

test("each hint answers a question that its skill asks", () => {
  for (const { id, bot, prompts = {} } of [...rules.heroes.values()].flatMap(({ skills }) => skills)) {
    expect(Object.keys(prompts), id).toEqual(expect.arrayContaining(Object.keys(bot?.asks ?? {})));
  }
});

test("with every hint taken away, normal still finishes its games and beats random", () => {
  const bare = new Map([...rules.skills.values()].map((skill) => [skill, { ...skill, bot: undefined }]));
  const unhinted = (hero) => ({ ...hero, skills: hero.skills.map((skill) => bare.get(skill) ?? skill) });
  const packs = builtInPacks.map((pack) => ({ ...pack, heroes: pack.heroes.map(unhinted) }));
  const { wins, failures } = simulate(ruleset(packs), {
    mode: "team",
    games: 60,
    levels: ["normal", "random"],
    seed: "unhinted",
  });
  expect(failures).toEqual([]);
  expect(wins[0]).toBeGreaterThan(2 * wins[1]);
});

test.each(TABLES)("easy and normal finish games of %o", (options) => {
  const { failures, draws } = simulate(rules, { ...options, games: 12, levels: ["easy", "normal"], seed: "finish" });
  expect(failures).toEqual([]);
  expect(draws).toBeLessThan(4);
});

test.each([
  ["normal", "easy"],
  ["easy", "random"],
])("%s beats %s", (...levels) => {
  const { wins } = simulate(rules, { mode: "single", games: 200, levels, seed: "ladder" });
  expect(wins[0]).toBeGreaterThan(1.3 * wins[1]);
});

test("hard drafts the strongest hero that lies face up", () => {
  const table = startTable({ mode: "kof", freeChoice: true });
  const [seat] = table.waiting;
  const bot = bots.create("hard", seat, Random.fromText(1));
  for (const event of table.events(seat)) bot.see(event);
  const { options } = table.match.prompt(seat);
  const strength = ({ hero }) => strengthOf(hero, 2);
  const { option } = bot.decide(table.match.prompt(seat)).action;
  expect(strength(options.find(({ id }) => id === option))).toBe(Math.max(...options.map(strength)));
});

test("every hero's strength has been measured", () => {
  const expected = [...rules.heroes.values()]
    .filter(({ boss }) => !boss)
    .map(({ id, needsCompany }) => [id, needsCompany ? ["inCompany"] : ["alone", "drawnAlone", "inCompany"]]);
  expect(Object.entries(measured).map(([id, rates]) => [id, Object.keys(rates)])).toEqual(expected);
});
