import { ruleset } from "@taoyuan/duel";
import { builtInPacks } from "@taoyuan/duel-packs";
import { EVERY_PACK, rules, startTable } from "@taoyuan/duel-packs/testing";
import { eventsFor, Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { duelBots } from "../bots.ts";
import { byHabits } from "../learnt/habits.ts";
import { configFor, playGame } from "../simulate.ts";
import { bots, botTable, EACH_MODE, guesses } from "../testing/bot-table.ts";
import { questionAt } from "./master.ts";

/** The first person is `master` on a small budget, and the others are `normal`. */
function play(under, config, seed) {
  const master = duelBots(under).create("master", 0, Random.fromText(seed));
  const levels = Array(new Set(config.holders).size || config.seats).fill("normal");
  return playGame(under, config, levels, seed, {
    told(told) {
      for (const event of eventsFor(told, 0)) master.see(event);
    },
    overrule: (prompt, person) => (person === 0 ? master.decide(prompt, guesses(1)).action : undefined),
  });
}

test.each(EACH_MODE)("it gives a legal answer at every prompt of %o", ({ mode, seats, ...more }) => {
  const { reason } = play(rules, configFor(rules, mode, seats, { ...more, packs: EVERY_PACK }), "1");
  expect(["victory", "round_limit"]).toContain(reason);
});

test("it plays a hero and a skill that it has never seen, and uses the skill where it wins", () => {
  const jab = {
    id: "jab",
    name: { zh: "刺", en: "Jab" },
    text: { zh: "你的攻击范围加一。", en: "You reach one further." },
    adjusts: { attackRange: (range) => range + 1 },
  };
  const model = rules.heroes.get("xu_chu");
  const stranger = { ...model, id: "stranger", name: { zh: "生人", en: "Stranger" }, skills: [jab] };
  const pack = { id: "house", version: 1, name: { zh: "自制", en: "House" }, heroes: [stranger] };
  const under = ruleset([...builtInPacks, pack]);
  const [slash, horse] = ["slash", "dilu"].map((name) => under.cards.find((card) => card?.name === name).id);
  const seats = [
    { hero: "stranger", hand: [slash] },
    { hero: "lu_meng", hp: 1, hand: [], equipment: [horse] },
  ];
  const { winners } = play(under, { ...configFor(under, "single"), setup: { seats } }, "1");
  expect(winners).toEqual([0]);
});

test("it searches wherever it has a choice, and says what its answer gains", () => {
  const table = botTable("xu_chu, hand slash", "zhang_liao 1, hand dodge").uses("slash", 1);
  expect(bots.searches("master", table.match.prompt(1))).toBe(true);
  expect(table.decide(1, { level: "master" }).reason).toEqual({ kind: "survives", amount: expect.closeTo(1, 0) });
  const kill = botTable("xu_chu, hand slash", "zhang_liao 1");
  expect(kill.decide(0, { level: "master" }).reason).toEqual({ kind: "wins", amount: 1 });
});

test("with its budget already spent it still answers, by rules of thumb", () => {
  const table = botTable("xu_chu, hand slash", "zhang_liao 1");
  const { action, reason } = table.decide(0, { level: "master", budget: { spent: () => true } });
  expect([action.targets, reason]).toEqual([[1], undefined]);
});

test("it picks the hero who wins most, by trying each", () => {
  const offered = ["zhen_ji", "xu_chu", "gan_ning", "huang_gai", "lu_xun", "lu_meng"];
  const banned = [...rules.heroes.values()].flatMap(({ id, boss }) => (boss || offered.includes(id) ? [] : id));
  const table = startTable({ mode: "single", banned });
  const seat = [0, 1].find((each) => table.view(each).seats[each].offer.includes("zhen_ji"));
  const bot = bots.create("master", seat, Random.fromText(1));
  for (const event of table.events(seat)) bot.see(event);
  const prompt = table.match.prompt(seat);
  const { action, reason } = bot.decide(prompt);
  expect(prompt.options.find(({ id }) => id === action.option).hero).toBe("zhen_ji");
  expect(reason).toBeDefined();
});

test("in hidden roles, what a seat leaves undone counts too", () => {
  const table = botTable(
    "rebel wei_yan, hand slash",
    "lord ma_chao 1",
    "rebel gan_ning, hand slash slash dodge axe",
    "loyalist lu_bu, hand peach",
    "renegade guan_yu, hand slash slash dodge dilu",
  );
  expect(table.playTurn()).toBe("0 slash 1, 3 peach 1");
  const castings = table.memory(1, byHabits).castings();
  const rebel = (seat) => castings.reduce((sum, { roles, chance }) => sum + (roles[seat] === "rebel" ? chance : 0), 0);
  // Seat 2 was asked for a Peach and gave none. Seat 4 was never asked.
  expect(rebel(2)).toBeGreaterThan(rebel(4) + 0.05);
  expect(rebel(3)).toBeLessThan(0.1);
});

test("at a large table it looks at its budget within a guess, so that a search can't make it late", () => {
  const others = ["lord cao_cao", "rebel gan_ning", "loyalist lu_bu", "renegade guan_yu", "rebel ma_chao"];
  const table = botTable(
    "rebel wei_yan, hand dismantle duel windfall barbarians",
    ...others.map((seat) => `${seat}, hand slash slash dodge peach`),
  );
  const { contenders, study: open } = questionAt(table.memory(0), 0, table.match.prompt(0), Random.cheap(1));
  const study = open();
  study.best(contenders, () => study.work > 0);
  expect(contenders.map(({ chances }) => chances.length)).toEqual(expect.arrayContaining([1, 0]));
});
