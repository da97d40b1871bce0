import { describe, expect, test } from "vitest";
import { catalog, heroesChosen, heroesOffered, openingHands, scene, startTable } from "../testing/index.ts";

const LANDLORD = { mode: "landlord" };
const FROM_START = { ...LANDLORD, from: "start" };

/** Each number is a bid, and 0 a pass. `order` is the seats as they are asked. */
function bidding(bids, options) {
  const table = startTable({ ...LANDLORD, ...options });
  const order = [0, 1, 2].map((step) => (table.waiting[0] + step) % 3);
  for (const [place, bid] of bids.entries()) {
    const { options } = table.match.prompt(order[place]);
    table.act(order[place], { option: bid ? options.find(({ choice }) => choice === `bid_${bid}`).id : "pass" });
  }
  return { table, order };
}

describe("the opening", () => {
  test("each player bids with three heroes in sight, which nobody else sees", () => {
    const table = startTable(LANDLORD);
    const offers = [0, 1, 2].map((seat) => table.view(seat).seats[seat].offer);
    expect(new Set(offers.flat()).size).toBe(9);
    expect(table.view(1).seats.map(({ offer }) => offer?.length)).toEqual([undefined, 3, undefined]);
    expect(table.match.prompt(table.waiting[0])).toMatchObject({ kind: "mode", about: { ask: "bid" } });
  });

  test("anyone may be asked first, and no hero is left out", () => {
    const firsts = Array.from({ length: 30 }, (_, seed) => startTable(LANDLORD, { seed }).waiting[0]);
    expect(new Set(firsts).size).toBe(3);
    expect(catalog.modes.find(({ id }) => id === "landlord").leftOut).toEqual([]);
  });

  test("a bid is public, and the next must be higher", () => {
    const { table, order } = bidding([2, 0]);
    expect(order.map((seat) => table.view(null).seats[seat].said)).toEqual(["bid_2", "no_bid", undefined]);
    expect(table.match.prompt(order[2]).options.map(({ id, choice }) => choice ?? id)).toEqual(["bid_3", "pass"]);
  });

  test.each([
    [[1, 2, 0], 1, 2],
    [[0, 0, 1], 2, 1],
    [[1, 3], 1, 3],
    [[0, 0, 0], 0, 1],
  ])("the bids %j make the one asked in place %i landlord, at a stake of %i", (bids, place, stake) => {
    const { table, order } = bidding(bids);
    expect(table.match.prompt(order[place]).kind).toBe("hero");
    table.playUntil(heroesChosen);
    const { seats, first, turn } = table.view(null);
    expect(order.map((seat) => seats[seat].role)).toEqual(
      order.map((_, at) => (at === place ? "landlord" : "peasant")),
    );
    expect([first, turn, seats[first].marks.stake]).toEqual([order[place], order[place], stake]);
  });

  test("the landlord picks from two more heroes, in secret, and has one more hp and two more skills", () => {
    const { table, order } = bidding([0, 3]);
    const offers = order.map((seat) => heroesOffered(table.match.prompt(seat)));
    expect([offers.map(({ length }) => length), new Set(offers.flat()).size]).toEqual([[3, 5, 3], 11]);
    expect(offers[1].slice(2)).toEqual(table.events(order[1], "heroes_offered")[0].heroes);
    table.act(order[0], { option: "0" });
    expect(table.view(order[2]).seats[order[0]]).toMatchObject({ hero: null, picked: undefined });
    table.playUntil(heroesChosen);
    const { hero, hp, maxHp, skills } = table.state.at(order[1]);
    const printed = catalog.heroes.find(({ id }) => id === hero).hp;
    expect([hp, maxHp, skills.slice(-2)]).toEqual([printed + 1, printed + 1, ["feiyang", "bahu"]]);
    expect(openingHands(table).slice(0, 3)).toEqual([4, 4, 4]);
    expect(order.map((seat) => table.view(order[0]).seats[seat].hand !== undefined)).toEqual([true, false, false]);
  });

  test("turns and rounds go from the landlord, while people keep their seats", () => {
    const { table, order } = bidding([0, 3], { packs: ["standard"] });
    while (table.state.round < 2) table.timeOut();
    const turns = table.events(null, "turn_began").map(({ seat, round }) => [seat, round]);
    expect(turns).toEqual([
      [order[1], 1],
      [order[2], 1],
      [order[0], 1],
      [order[1], 2],
    ]);
  });

  test("a timeout passes, and a bot stands in", () => {
    const { table, order } = bidding([]);
    table.timeOut();
    expect([table.view(null).seats[order[0]].said, table.match.hasStandIn(order[0])]).toEqual(["no_bid", true]);
  });

  test("gods choose a kingdom before any card is drawn", () => {
    const { table } = bidding([3], { packs: ["gods", "standard"], freeChoice: true });
    const [seat] = table.waiting;
    const { id } = table.match.prompt(seat).options.find(({ hero }) => hero === "shen_guan_yu");
    table.act(seat, { option: id });
    table.playUntil(({ kind }) => kind === "kingdom");
    expect([table.waiting.includes(seat), table.state.at(seat).hand]).toEqual([true, []]);
  });

  test("with a free choice, the landlord picks first, from every hero", () => {
    const { table, order } = bidding([0, 3], { freeChoice: true });
    expect(table.waiting).toEqual([order[1]]);
    expect(heroesOffered(table.match.prompt(order[1]))).toEqual(table.config.heroes);
  });
});

describe("the landlord's skills", () => {
  test("bahu draws one and allows a second Slash; there is no first-turn penalty, and no lord skill", () => {
    const { A, B } = scene("cao_cao, hand slash slash slash", "gan_ning", "xu_chu", { ...FROM_START, round: 1 });
    expect([A.handSize, A.skills]).toEqual([6, ["jianxiong", "feiyang", "bahu"]]);
    A.uses("slash", B);
    A.uses("slash", B);
    expect(A.whyNot("slash")).toBe("limit_reached");
  });

  test("feiyang removes one trick of his choice for two hand cards, once", () => {
    const { A, game } = scene("lu_meng, hand dodge dodge, judgement indulgence lightning", "gan_ning", "xu_chu", {
      ...FROM_START,
      deck: "peach slash♥10",
    });
    A.invokes("feiyang", "dodge dodge");
    A.chooses("indulgence");
    expect(game.events("judging").map(({ cause }) => cause)).toEqual(["lightning"]);
    expect(A.asked.filter((label) => label === "feiyang")).toHaveLength(2);
  });

  test("feiyang is not offered with one hand card", () => {
    const { A } = scene("gan_ning, judgement supply_shortage", "lu_meng", "xu_chu", FROM_START);
    expect(A.asked).not.toContain("feiyang");
  });

  test("ruling 1: bahu draws the card that guanxing left on top", () => {
    const { A, game } = scene("zhuge_liang", "gan_ning", "xu_chu", { ...FROM_START, deck: "dodge peach axe" });
    A.invokes("guanxing");
    const { id, cards } = A.awaits("guanxing").options[0];
    const top = cards.from.toReversed();
    game.session.answer(A.seat, { option: id, cards: top });
    expect(game.events("moved", A).find(({ reason }) => reason === "draw").cards).toEqual([top[0]]);
  });

  test("ruling 2: Supply Shortage and tuxi don't stop its draw", () => {
    const starved = scene("lu_meng, judgement supply_shortage", "gan_ning", "xu_chu", {
      ...FROM_START,
      deck: "axe peach♥3",
    });
    expect(starved.A.hand).toMatch(/^axe\S+$/);
    const { A, B } = scene("zhang_liao", "gan_ning, hand dodge", "xu_chu", { ...FROM_START, deck: "axe" });
    A.invokes("tuxi", B);
    expect(A.hand).toMatch(/^axe\S+ dodge\S+$/);
  });

  test("ruling 3: the trick has no window and no judgement, and a skipped phase has no feiyang", () => {
    const { A, B, game } = scene(
      "lu_meng, hand dodge dodge, judgement indulgence",
      "gan_ning, hand nullify",
      "xu_chu",
      FROM_START,
    );
    A.invokes("feiyang", "dodge dodge");
    expect([A.judgement, B.asked, game.events("judging")]).toEqual(["", [], []]);

    const swift = scene("xiahou_yuan, hand dodge dodge, judgement lightning", "gan_ning", "xu_chu", FROM_START);
    swift.A.invokes("shensu", swift.B);
    expect(swift.A.asked).not.toContain("feiyang");
  });

  test("ruling 4: duanchang leaves both", () => {
    const { A, B } = scene("zhang_fei, hand slash", "cai_wenji 1", "xu_chu", LANDLORD);
    A.uses("slash", B);
    expect(A.skills).toEqual(["feiyang", "bahu"]);
  });
});

describe("deaths", () => {
  test.each([
    ["draw", [2, 2]],
    ["heal", [0, 3]],
  ])("the other peasant may %s, and the killer gets nothing", (choice, after) => {
    const { A, B, C } = scene("lu_meng, hand slash", "gan_ning 1", "xu_chu 2", LANDLORD);
    A.uses("slash", B);
    C.chooses({ choice });
    expect([A.handSize, C.handSize, C.hp]).toEqual([0, ...after]);
  });

  test("ruling 5: a peasant who kills the other is rewarded, and can't heal unless wounded", () => {
    const { B, C } = scene("lu_meng", "gan_ning, hand slash", "xu_chu 1", { ...LANDLORD, turn: 1 });
    B.uses("slash", C);
    expect(B.awaits("mode").options.map(({ id, choice }) => choice ?? id)).toEqual(["draw", "pass"]);
  });

  const staked = (stake) => ({ ...LANDLORD, before: (duel) => duel.mark(duel.at(0), "stake", stake) });

  test("the landlord wins twice the stake when both peasants are dead", () => {
    const { A, B, game } = scene("lu_meng, hand slash", "gan_ning 1", "xu_chu, dead", staked(3));
    A.uses("slash", B);
    expect(game.result).toEqual({ winners: [0], reason: "victory", scores: [6, -3, -3] });
  });

  test("the peasants win together, alive or not", () => {
    const { A, B, game } = scene("lu_meng 1", "gan_ning, hand slash", "xu_chu, dead", { ...staked(2), turn: 1 });
    B.uses("slash", A);
    expect(game.result).toEqual({ winners: [1, 2], reason: "victory", scores: [-4, 2, 2] });
  });

  test("a draw scores nothing", () => {
    const { C, game } = scene("lu_meng", "gan_ning", "xu_chu", { ...staked(2), turn: 2, round: 50 });
    C.endsPlay();
    expect(game.result).toEqual({ winners: [], reason: "round_limit", scores: [0, 0, 0] });
  });
});

test("resigning kills nobody and earns nothing, and the last to resign ends the game with no winner", () => {
  const { table } = bidding([3]);
  table.playUntil(() => table.state.round > 1);
  for (const seat of [0, 1]) table.apply({ type: "resign", seat, reason: "resigned" });
  expect([table.match.result(), table.match.hasStandIn(0), table.state.at(0).alive]).toEqual([null, true, true]);
  table.apply({ type: "resign", seat: 2, reason: "resigned" });
  expect(table.match.result()).toEqual({ winners: [], reason: "abandoned", scores: [0, 0, 0] });
  expect(table.match.standing(0).played).toBe(false);
});
