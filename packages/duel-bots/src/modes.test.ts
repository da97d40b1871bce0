// What bots make of the hints that modes give.
import { rules, startTable } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { simulate } from "./simulate.ts";
import { strengthOf } from "./strength.ts";
import { bots, botTable } from "./testing/bot-table.ts";

const SIX = ["gan_ning", "huang_gai", "zhao_yun", "guan_yu", "huang_zhong", "wei_yan"];
const squad = (seats) => botTable(...SIX.map((hero, seat) => hero + (seats[seat] ?? "")), { mode: "squad" });

function chosen(table, seat, level = "normal") {
  const bot = bots.create(level, seat, Random.fromText(1));
  for (const event of table.events(seat)) bot.see(event);
  const prompt = table.match.prompt(seat);
  const { option, targets } = bot.decide(prompt).action;
  return { ...prompt.options.find(({ id }) => id === option), targets };
}

test("a bot bids higher the better its best hero is, and passes with poor ones", () => {
  const deals = Array.from({ length: 60 }, (_, seed) => {
    const table = startTable({ mode: "landlord", packs: ["standard"] }, { seed });
    const [seat] = table.waiting;
    const best = Math.max(...table.view(seat).seats[seat].offer.map((hero) => strengthOf(hero, 3)));
    return { best, bid: Number(chosen(table, seat, "hard").choice?.at(-1) ?? 0) };
  });
  const bids = deals.toSorted((one, other) => one.best - other.best).map(({ bid }) => bid);
  expect([bids, bids[0], bids.at(-1)]).toEqual([bids.toSorted(), 0, 3]);
});

test.each([
  [
    "a peasant slashes the landlord, not the weak peasant",
    ["peasant wei_yan, hand slash", "peasant gan_ning 1", "landlord lu_meng"],
    "0 slash 2",
  ],
  [
    "a peasant rescues the other",
    ["landlord wei_yan, hand slash", "peasant gan_ning 1", "peasant lu_meng, hand peach, equipped dilu"],
    "0 slash 1, 2 peach 1",
  ],
])("%s", (_, seats, deeds) => {
  expect(botTable(...seats, { mode: "landlord" }).playTurn()).toBe(deeds);
});

test.each([
  [1, "heal"],
  [3, "draw"],
])("the last peasant, at %i hp, chooses to %s", (hp, choice) => {
  const table = botTable("lu_meng, hand slash", "gan_ning 1", `xu_chu ${hp}`, { mode: "landlord" }).uses("slash", 1);
  expect(chosen(table, 2).choice).toBe(choice);
});

test("in a squad, a bot goes for the leader", () => {
  expect(squad({ 0: ", hand slash dodge, equipped kylin_bow", 4: " 4" }).playTurn()).toBe("0 slash 4");
});

test.each([
  ["the vanguard who is free to play", { 3: ", judgement indulgence" }, 5],
  ["itself when it is in danger", { 4: " 1" }, 4],
])("a leader names %s", (_, seats, seat) => {
  expect(chosen(squad(seats).skipTo(4, "mode"), 4).targets).toEqual([seat]);
});

test.each([
  ["harvest", "ascending"],
  ["arrows", "descending"],
])("from seat 0 a bot sends %s %s", (card, way) => {
  expect(chosen(squad({ 0: `, hand ${card}` }).uses(card), 0).choice).toBe(way);
});

test("the boss slashes all three allies, and recasts the weapon that would stop him", () => {
  const table = botTable("gan_ning", "huang_gai", "zhao_yun", "hulao_lu_bu_2, hand slash axe", { mode: "hulao" });
  const deeds = table.skipTo(3, "play").playTurn();
  expect(deeds).toMatch(/3 \w*slash 0 1 2/);
  expect(deeds).not.toMatch(/3 axe/);
});

test.each(["landlord", "squad", "hulao"])("in %s normal beats random", (mode) => {
  const { wins, failures } = simulate(rules, { mode, games: 30, levels: ["normal", "random"], seed: "sides" });
  expect(failures).toEqual([]);
  expect(wins[0]).toBeGreaterThan(1.3 * wins[1]);
});
