import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { botTable } from "./testing/bot-table.ts";

const chanceOf = (table, viewer, seat, role) =>
  table
    .memory(viewer)
    .castings()
    .reduce((sum, { roles, chance }) => sum + (roles[seat] === role ? chance : 0), 0);

const sides = (table, seat) => {
  const mind = table.memory(seat).mind(seat, Random.fromText(1));
  return mind.duel.players.map((player) => mind.side(player));
};

test("with nothing to go on, each unseen role is as likely at one seat as at another", () => {
  const table = botTable("lord wei_yan", "rebel lu_bu", "loyalist ma_chao", "rebel gan_ning", "renegade guan_yu");
  for (const seat of [1, 2, 3, 4]) expect(chanceOf(table, 0, seat, "rebel")).toBeCloseTo(0.5);
  expect(chanceOf(table, 2, 1, "loyalist")).toBe(0);
});

test("whoever slashes the lord is taken for a rebel, by foes and by friends", () => {
  const table = botTable(
    "rebel ma_chao, hand slash",
    "lord wei_yan",
    "loyalist lu_bu",
    "rebel gan_ning",
    "renegade guan_yu",
  );
  table.uses("slash", 1);
  expect(chanceOf(table, 1, 0, "rebel")).toBeGreaterThan(0.85);
  expect(sides(table, 2)[0]).toBeLessThan(-0.8);
  expect(sides(table, 3)[0]).toBeGreaterThan(0.6);
});

test("whoever rescues the lord is not", () => {
  const table = botTable(
    "rebel wei_yan, hand slash",
    "lord ma_chao 1",
    "loyalist lu_bu, hand peach",
    "rebel gan_ning",
    "renegade guan_yu",
  );
  expect(table.playTurn()).toBe("0 slash 1, 2 peach 1");
  expect(chanceOf(table, 1, 2, "rebel")).toBeLessThan(0.05);
  expect(sides(table, 1)[2]).toBeGreaterThan(0.25);
});

test("an attack on a likely rebel speaks for the attacker", () => {
  const table = botTable(
    "rebel wei_yan, hand slash",
    "loyalist lu_bu, hand slash",
    "rebel ma_chao",
    "renegade gan_ning",
    "lord guan_yu",
  );
  table.uses("slash", 4).skipTo(1, "play");
  const before = chanceOf(table, 4, 1, "rebel");
  table.uses("slash", 0);
  expect(chanceOf(table, 4, 1, "rebel")).toBeLessThan(before - 0.1);
});

test("Barbarians, which hit everyone, give nothing away", () => {
  const table = botTable(
    "loyalist wei_yan, hand barbarians",
    "lord lu_bu",
    "rebel ma_chao",
    "rebel gan_ning",
    "renegade guan_yu",
  );
  table.uses("barbarians").skipTo(0, "play");
  expect(chanceOf(table, 1, 0, "rebel")).toBeCloseTo(0.5);
});

test("the renegade turns on whichever side is ahead, and keeps the lord alive meanwhile", () => {
  const renegadeSides = (lord, loyalist, rebel) => {
    const table = botTable(
      `rebel wei_yan ${rebel}, hand slash`,
      `lord ma_chao ${lord}`,
      `loyalist lu_bu ${loyalist}`,
      "renegade gan_ning",
      { mode: "identity" },
    );
    return sides(table.uses("slash", 1), 3);
  };
  const [weakRebel, , strongLoyalist] = renegadeSides(4, 4, 1);
  expect(strongLoyalist).toBeLessThan(Math.min(-0.5, weakRebel));
  const [strongRebel, weakLord, weakLoyalist] = renegadeSides(2, 1, 4);
  expect(strongRebel).toBeLessThan(Math.min(-0.5, weakLoyalist));
  expect(weakLord).toBeGreaterThan(1);
});
