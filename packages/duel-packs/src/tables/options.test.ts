import { Catalog } from "@taoyuan/protocol/duel";
import { expect, test } from "vitest";
import { catalog, duel, startTable, TABLES } from "../testing/index.ts";

const HEROES = catalog.heroes.map(({ id }) => id);

const seat = (hero, more) => ({ hero, hand: [], ...more });
const against = (more, setup) => ({ setup: { seats: [seat("gan_ning", more), seat("lu_meng")], ...setup } });
const fiveWith = (roles, more) => ({
  mode: "identity",
  setup: {
    seats: ["gan_ning", "lu_meng", "xu_chu", "guan_yu", "lu_bu"].map((hero, at) =>
      seat(hero, { role: roles[at], ...(at === 0 && more) }),
    ),
  },
});

test.each([
  [{ turnSeconds: 4 }, "must be 5 to 600"],
  [{ mode: "team", seats: 5 }, "team takes 4 seats, not 5"],
  [{ mode: "identity", seats: 3 }, "identity takes 4 to 8 seats"],
  [{ banned: ["nobody"] }, 'there is no hero "nobody"'],
  [{ banned: HEROES.slice(5) }, "leave 5 heroes, and this game needs 6"],
  [{ mode: "identity", seats: 8, banned: HEROES.slice(21) }, "and this game needs 22"],
  [{ ...against(), mode: "team" }, "team takes 4 seats, not 2"],
  [{ ...fiveWith([]), seats: 6 }, "the setup has 5 seats, not 6"],
  [against({ hero: "nobody" }), 'there is no hero "nobody"'],
  [against({ hero: "lu_meng" }), "appears twice"],
  [against({ hand: [160] }), "not in this game's deck"],
  [against({ hand: [7] }, { deck: [7] }), "card 7 is in two places"],
  [against({ hp: 0 }), "hp must be from 1"],
  [against({ hp: 5 }), "hp must be from 1"],
  [against({ equipment: [0] }), "card 0 (slash) is not equipment"],
  [against({ equipment: [89, 96] }), "the weapon slot has two cards"],
  [against({ judgement: [53] }), "card 53 (duel) is not a delayed trick"],
  [against({ judgement: [87, 88] }), "has lightning twice"],
  [against({ role: "lord" }), "single has no roles"],
  [against({ reserve: ["xu_chu"] }), "single has no heroes in reserve"],
  [fiveWith(["lord", "rebel"]), "the roles must be lord, loyalist, rebel, rebel, renegade"],
  [fiveWith(["rebel", "lord", "rebel", "loyalist", "renegade"], { hp: 5 }), "hp must be from 1"],
])("bad options %$ are refused", (options, message) => {
  expect(duel.options.safeParse(options).error.issues[0].message).toContain(message);
});

test("a setup is laid out as written, at seat 0's play phase", () => {
  const laid = { hp: 2, hand: [0], equipment: [96], judgement: [87], chained: true };
  const table = startTable(against(laid, { deck: [45, 30], discard: [1] }));
  expect(table.view(0)).toMatchObject({ turn: 0, phase: "play", deck: 156, discard: [1], seats: [laid, { hp: 4 }] });
  expect(table.state.deck.slice(0, 2)).toEqual([45, 30]);
});

test("an identity setup with no roles makes seat 0 the lord", () => {
  expect(startTable(fiveWith([], { hp: 5 })).view(null).seats[0]).toMatchObject({ role: "lord", hp: 5, maxHp: 5 });
});

test("a setup is shown only as true", () => {
  expect(duel.shown(duel.options.parse(against({ hand: [0] })))).toEqual({
    mode: "single",
    seats: 2,
    turnSeconds: 30,
    responseSeconds: 8,
    setup: true,
  });
});

test("single, kof, team and landlord are ratable, and not with a setup or a free choice", () => {
  const isRatable = (options) => duel.terms(duel.options.parse(options)).ratable;
  const modes = ["single", "kof", "team", "identity", "landlord", "squad", "hulao"];
  expect(modes.filter((mode) => isRatable({ mode }))).toEqual(["single", "kof", "team", "landlord"]);
  expect([against(), { freeChoice: true }, { mode: "squad", commanders: true }].filter(isRatable)).toEqual([]);
});

test.each(TABLES)("the smallest pool that is allowed opens a game, whatever else is asked: %o", (options) => {
  for (const order of [HEROES, HEROES.toReversed()]) {
    const banned = order
      .map((_, count) => order.slice(0, count))
      .findLast((list) => duel.options.safeParse({ ...options, banned: list }).success);
    for (const freeChoice of [false, true]) {
      const table = startTable(
        { ...options, banned, freeChoice, collection: true },
        { owned: [[], ["yuan_shao", "cao_cao"]] },
      );
      table.playUntil(({ kind }) => kind === "play");
      const heroes = table.state.players.map(({ hero }) => hero).filter((id) => !banned.includes(id));
      expect(new Set(heroes).size).toBe(table.config.seats);
    }
  }
});

test("the catalog has 160 cards, and describes every kind and skill that they name", () => {
  const { cards, kinds, heroes, skills } = Catalog.parse(catalog);
  const typeOf = ({ name }) => kinds.find(({ id }) => id === name).type;
  const counts = ["basic", "trick", "delayed", "equipment"].map(
    (type) => cards.filter((card) => typeOf(card) === type).length,
  );
  expect(counts).toEqual([85, 43, 7, 25]);
  const ids = skills.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(heroes.flatMap((hero) => hero.skills)));
  expect(new Set(ids).size).toBe(ids.length);
});
