// The options that change how a game opens: a chosen role, a redraw and a swap.
import { describe, expect, test } from "vitest";
import { duel, heroesChosen, startTable } from "../testing/index.ts";

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const optionWith = (table, seat, choice) => table.match.prompt(seat).options.find((each) => each.choice === choice);

test.each([{ redraw: true }, { swap: true }, { mode: "landlord", role: "peasant" }])("%j is never rated", (options) => {
  expect(duel.terms(duel.options.parse(options)).ratable).toBe(false);
});

describe("a chosen role", () => {
  test.each([
    ...["lord", "loyalist", "rebel", "renegade"].map((role) => ["identity", role]),
    ["landlord", "landlord"],
    ["landlord", "peasant"],
  ])("in %s, %s is granted, and the cast stays whole", (mode, role) => {
    const casts = SEEDS.map((seed) => {
      const table = startTable({ mode, role }, { seed });
      const {
        players,
        first,
        mode: { cast },
      } = table.state;
      const roles = players.map((player) => player.role);
      expect([roles[0], roles[first], roles.toSorted()]).toEqual([
        role,
        cast(roles.length)[0],
        cast(roles.length).toSorted(),
      ]);
      return roles.join();
    });
    if (role !== "landlord") expect(new Set(casts).size).toBeGreaterThan(1);
  });

  test("is for one person, and isn't shown", () => {
    const options = duel.options.parse({ mode: "identity", role: "rebel" });
    expect([duel.terms(options).onePerson, "role" in duel.shown(options)]).toEqual([true, false]);
  });

  test.each([
    [{ mode: "single", role: "lord" }, "can't be chosen in this game"],
    [{ mode: "identity", role: "peasant" }, "must be one of lord, loyalist, rebel, renegade"],
  ])("%j is refused", (options, message) => {
    expect(duel.options.safeParse(options).error.issues).toMatchObject([{ path: ["role"], message }]);
  });
});

describe("a redraw", () => {
  function dealt(seed) {
    const table = startTable({ redraw: true, packs: ["standard"] }, { seed });
    table.playUntil(({ kind }) => kind === "redraw");
    return { table, hands: table.state.players.map(({ hand }) => hand) };
  }
  const drawnBy = (table, seat) => table.events(seat, "moved").filter(({ toSeat }) => toSeat === seat);

  test("gives as many other cards, once, and shows them to nobody else", () => {
    const { table, hands } = dealt(1);
    table.act(0, { option: optionWith(table, 0, "redraw").id });
    table.act(1, { option: optionWith(table, 1, "keep").id });
    const [, { cards }] = drawnBy(table, 0);
    expect(cards).toHaveLength(4);
    expect(cards).not.toEqual(hands[0]);
    expect(table.view(1).seats[1].hand).toEqual(expect.arrayContaining(hands[1]));
    expect(table.events(1, "moved").filter(({ reason }) => reason === "redraw")).toEqual([
      expect.objectContaining({ fromSeat: 0, count: 4, cards: undefined }),
    ]);
    table.playUntil();
    expect(table.events(null, "asked").filter(({ kind }) => kind === "redraw")).toHaveLength(1);
  });

  test("shuffles the old hand into the deck", () => {
    const places = SEEDS.map((seed) => {
      const { table, hands } = dealt(seed);
      for (const seat of [0, 1]) table.act(seat, { option: optionWith(table, seat, "redraw").id });
      return table.state.deck.indexOf(hands[0][0]);
    });
    expect(new Set(places).size).toBeGreaterThan(8);
  });

  test("is declined by a clock that runs out", () => {
    const { table } = dealt(1);
    table.timeOut();
    expect(table.events(null, "moved").filter(({ reason }) => reason === "redraw")).toEqual([]);
  });
});

describe("a swap", () => {
  test("replaces one hero with one that nobody was offered, once and in secret", () => {
    const table = startTable({ swap: true });
    const [mine, theirs] = [0, 1].map((seat) => table.view(seat).seats[seat].offer);
    table.act(0, { option: optionWith(table, 0, "swap").id });
    table.act(1, { option: "0" });
    const { options } = table.match.prompt(0);
    const [fresh, ...kept] = options.map(({ hero }) => hero);
    expect([kept, options.some(({ choice }) => choice), table.match.prompt(1)]).toEqual([mine.slice(1), false, null]);
    expect([...mine, ...theirs]).not.toContain(fresh);
    expect(JSON.stringify(table.events(1))).not.toContain(`"${fresh}"`);
    table.act(0, { option: "0" });
    expect(table.view(null).seats.map(({ hero }) => hero)).toEqual([fresh, theirs[0]]);
  });

  test("is not offered unless there is a hero to spare for everyone", () => {
    const { heroes } = startTable({ packs: ["standard"] }).config;
    const offered = (left) =>
      optionWith(startTable({ swap: true, packs: ["standard"], banned: heroes.slice(left) }), 0, "swap");
    expect([offered(7), offered(8)]).toEqual([undefined, expect.anything()]);
  });

  test.each(["team", "identity", "landlord", "hulao"])("in %s, no hero enters twice", (mode) => {
    for (const seed of SEEDS) {
      const table = startTable({ mode, swap: true, packs: ["standard"] }, { seed });
      table.playUntil(heroesChosen);
      expect(table.events(null, "heroes_offered")).toEqual([]);
      expect(new Set(table.state.players.map(({ hero }) => hero)).size).toBe(table.config.seats);
    }
  });
});
