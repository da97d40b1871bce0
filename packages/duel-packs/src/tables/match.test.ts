import { describe, expect, test } from "vitest";
import { cardBox, startTable } from "../testing/index.ts";

const HEROES = ["gan_ning", "zhang_fei", "guan_yu", "zhao_yun"];

/** Seat 0's play phase, with one string of hand cards a seat. */
function tableOf(hands, options = {}, extras = {}) {
  const box = cardBox();
  const seats = hands.map((hand, seat) => ({ hero: HEROES[seat], hand: box(hand) }));
  const { openHands, ...rest } = options;
  return startTable({ mode: hands.length === 2 ? "single" : "team", setup: { seats, openHands }, ...rest }, extras);
}

function useFirstCard(table) {
  table.act(0, { option: "0", cards: table.state.at(0).hand.slice(0, 1) });
}

const refusal = (code) => expect.objectContaining({ name: "Refusal", code });

describe("clocks", () => {
  test("each prompt gets the turn clock, and a window the short one", () => {
    const table = tableOf(["windfall dodge", "dodge"]);
    expect(table.match.prompt(0).deadline).toBe(30_000);
    table.now = 1000;
    useFirstCard(table);
    expect([table.match.prompt(1).deadline, table.view(null).waiting.seconds]).toEqual([9000, 8]);
  });

  test("the short clock is never longer than the turn's, and with no clock there is neither", () => {
    for (const [turnSeconds, wakeAt] of [
      [5, 5000],
      [0, null],
    ]) {
      const table = tableOf(["windfall", "dodge"], { turnSeconds });
      useFirstCard(table);
      expect(table.match.wakeAt()).toBe(wakeAt);
    }
  });

  test("one seat's pass tells nobody, and leaves the others' prompt and clock as they were", () => {
    const table = tableOf(["windfall dodge", "dodge"]);
    useFirstCard(table);
    const prompt = table.match.prompt(1);
    table.now = 3000;
    expect(table.act(0, { option: "pass" })).toEqual([]);
    expect(table.match.prompt(1)).toEqual(prompt);
  });

  test("a timeout is refused before it is due", () => {
    const table = tableOf(["", ""]);
    table.now = 29_999;
    expect(() => table.apply({ type: "timeout" })).toThrow(refusal("illegal_action"));
  });

  test("a timeout passes where it can, and otherwise gives the least", () => {
    const table = tableOf(["slash slash dodge dodge peach", ""]);
    table.timeOut();
    expect(table.match.prompt(0).kind).toBe("discard");
    table.timeOut();
    expect([table.state.at(0).hand.length, table.state.at(1).hp, table.waiting]).toEqual([4, 4, [1]]);
  });

  test("hero choice times out only for the one who hasn't picked", () => {
    const table = startTable({});
    const { hero } = table.match.prompt(0).options[2];
    table.act(0, { option: "2" });
    table.timeOut();
    expect(table.events(null, "timed_out")).toEqual([{ type: "timed_out", seat: 1 }]);
    expect(table.view(null).seats[0].hero).toBe(hero);
  });
});

describe("with two players", () => {
  /** Seat 1 answers, and seat 0 lets `count` prompts run out. */
  function idle(table, count) {
    for (let missed = 0; missed < count; missed++) {
      while (table.waiting[0] === 1) {
        const { id, cards } = table.match.prompt(1).options.at(-1);
        table.act(1, { option: id, cards: cards?.from.slice(0, cards.min) });
      }
      table.timeOut();
    }
  }

  test("three timeouts in a row forfeit", () => {
    const table = tableOf(["", ""]);
    idle(table, 2);
    expect([table.match.result(), table.match.hasStandIn(0)]).toEqual([null, false]);
    idle(table, 1);
    expect(table.match.result()).toEqual({ winners: [1], reason: "timeout" });
  });

  test("any answer of one's own starts the count again", () => {
    const table = tableOf(["slash slash dodge dodge peach", ""]);
    idle(table, 1);
    table.act(0, { option: "0", cards: table.state.at(0).hand.slice(0, 1) });
    idle(table, 2);
    expect(table.match.result()).toBeNull();
  });

  test("a pass that a client could send by itself doesn't", () => {
    const table = tableOf(["dodge", "windfall"]);
    idle(table, 1);
    table.act(1, {
      option: table.match.prompt(1).options.find(({ use }) => use === "windfall").id,
      cards: table.state.at(1).hand.slice(0, 1),
    });
    table.act(0, { option: "pass" });
    idle(table, 2);
    expect(table.match.result()).toEqual({ winners: [1], reason: "timeout" });
  });

  test("lapsed windows don't count, and are not told", () => {
    const table = tableOf(["windfall windfall windfall", "dodge"]);
    for (let count = 0; count < 3; count++) {
      useFirstCard(table);
      table.timeOut();
    }
    expect([table.match.result(), table.events(null, "timed_out")]).toEqual([null, []]);
  });

  test.each(["resigned", "abandoned"])("a player who has %s loses, and then nothing more is accepted", (reason) => {
    const table = tableOf(["slash", "dodge"]);
    table.apply({ type: "resign", seat: 1, reason });
    expect([table.match.result(), table.match.prompt(0), table.match.wakeAt()]).toEqual([
      { winners: [0], reason },
      null,
      null,
    ]);
    expect(table.view(null).seats.map(({ hand }) => hand.length)).toEqual([1, 1]);
    expect(() => table.apply({ type: "act", seat: 0, action: { prompt: 1, option: "pass" } })).toThrow(
      refusal("stale_prompt"),
    );
  });

  test("a draw can be agreed", () => {
    const table = tableOf(["", ""]);
    table.apply({ type: "draw" });
    expect(table.match.result()).toEqual({ winners: [], reason: "agreed" });
  });
});

describe("with more players", () => {
  test("a bot stands in after one timeout, until the person returns", () => {
    const table = tableOf(["", "", "", ""]);
    table.timeOut();
    expect([table.match.hasStandIn(0), table.view(null).seats[0].standIn]).toEqual([true, "away"]);
    const wakeAt = table.match.wakeAt();
    table.now += 5000;
    table.apply({ type: "return", seat: 0 });
    expect([table.match.hasStandIn(0), table.view(null).seats[0].standIn, table.match.wakeAt()]).toEqual([
      false,
      undefined,
      wakeAt,
    ]);
  });

  test("a lapsed window brings a stand-in too, but never for a bot", () => {
    const table = tableOf(["windfall", "dodge", "dodge", "dodge"], {}, { bots: [null, null, "easy", null] });
    useFirstCard(table);
    table.act(3, { option: "pass" });
    table.timeOut();
    expect([0, 1, 2, 3].map((seat) => table.match.hasStandIn(seat))).toEqual([false, true, false, false]);
  });

  test("who let a window lapse is told to nobody else, unless they are still away at their own turn", () => {
    const table = tableOf(["windfall", "nullify", "nullify", ""]);
    useFirstCard(table);
    table.timeOut();
    table.apply({ type: "return", seat: 2 });
    const toldTo = (viewer) =>
      ["stood_in", "returned"].flatMap((type) => table.events(viewer, type)).map(({ seat }) => seat);
    expect([0, 1, 2, null].map(toldTo)).toEqual([[], [1], [2, 2], []]);
    table.act(0, { option: "pass" });
    expect([table.waiting, toldTo(null)]).toEqual([[1], [1]]);
  });

  test("a seat that is given up stays in the game for good, until no person is left", () => {
    const table = tableOf(["", "", "", ""], {}, { bots: [null, null, "easy", "easy"] });
    table.apply({ type: "resign", seat: 0, reason: "resigned" });
    expect([table.match.result(), table.view(null).seats[0].standIn, table.waiting]).toEqual([null, "left", [0]]);
    expect(() => table.apply({ type: "return", seat: 0 })).toThrow(refusal("forbidden"));
    table.apply({ type: "resign", seat: 1, reason: "resigned" });
    expect(table.match.result()).toEqual({ winners: [], reason: "abandoned" });
  });
});

describe("standing", () => {
  test.each([
    [1, false],
    [2, false],
    [3, true],
  ])("resigning in turn %i counts as played: %s", (turns, played) => {
    const table = startTable({});
    table.playUntil(() => table.events(null, "turn_began").length === turns);
    table.apply({ type: "resign", seat: 0, reason: "resigned" });
    expect(table.match.standing(1)).toEqual({ played, heroes: [table.state.at(1).hero] });
  });

  test("a kof lists each hero that fought", () => {
    const seats = [
      { hero: "zhang_fei", hand: [0], reserve: ["xu_chu"] },
      { hero: "gan_ning", hp: 1, hand: [], reserve: ["guan_yu", "lu_bu"] },
    ];
    const table = startTable({ mode: "kof", setup: { seats } });
    table.act(0, { option: "0", cards: [0], targets: [1] });
    table.apply({ type: "draw" });
    expect([0, 1].map((seat) => table.match.standing(seat).heroes)).toEqual([["zhang_fei"], ["gan_ning", "guan_yu"]]);
  });

  test("a game that ends by the rules counts, except for a seat that was given up", () => {
    const table = startTable({ mode: "team" });
    table.apply({ type: "resign", seat: 2, reason: "resigned" });
    table.playUntil();
    expect([0, 1, 2, 3].map((seat) => table.match.standing(seat).played)).toEqual([true, true, false, true]);
  });

  test("a game from a setup never counts", () => {
    const table = tableOf(["", ""]);
    table.playUntil();
    expect(table.match.standing(0).played).toBe(false);
  });
});

test("with open hands everyone sees every hand, and nobody is asked in vain", () => {
  const table = tableOf(["windfall", "dodge"], { openHands: true });
  useFirstCard(table);
  expect(table.match.prompt(0).kind).toBe("play");
  expect(table.view(null).seats.map(({ hand }) => hand)).toEqual(table.state.players.map(({ hand }) => hand));
});
