import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test.each([
  ["duel♠1", 1],
  ["slash♦6", 1],
  ["slash♠7", 0],
])("jiang on %s is offered %i times, to its user and to its target, before any answer", (card, times) => {
  const using = scene(`sun_ce, hand ${card}`, "gan_ning");
  using.A.uses(card, using.B);
  expect(using.A.asked).toEqual(Array(times).fill("jiang"));
  const { A, B } = scene(`gan_ning, hand ${card}`, "sun_ce, hand wine");
  A.uses(card, B);
  expect(B.asked.indexOf("jiang")).toBe(times - 1);
});

test("he draws once for a Slash with two targets, and not for one that he plays", () => {
  const { A, B, C } = scene("sun_ce, hand slash♦6, equipped halberd", "gan_ning", "lu_meng", "huang_gai");
  A.uses("slash", B, C);
  A.invokes("jiang");
  expect([A.handSize, A.asked]).toEqual([1, ["jiang"]]);
  const playing = scene("gan_ning, hand barbarians", "sun_ce, hand slash♦6");
  playing.A.uses("barbarians");
  playing.B.plays("slash");
  expect(playing.B.asked).not.toContain("jiang");
});

test("lijian's Duel counts", () => {
  const { A, B, C } = scene("diao_chan, hand dodge", "sun_ce", "lu_meng", "huang_gai");
  A.invokes("lijian", "dodge", { with: B }, C);
  expect(B.asked).toContain("jiang");
});

test("hunzi awakens at 1 hp, and both skills work at once, from the new max hp", () => {
  const { A } = scene("sun_ce 1", "gan_ning", { from: "start" });
  expect(A.awaits("yinghun").about.count).toBe(2);
  A.invokes("yingzi");
  expect([A.maxHp, A.handSize]).toEqual([3, 3]);
  expect(scene("sun_ce 2", "gan_ning", { from: "start" }).A.maxHp).toBe(4);
});

const court = (card, options) =>
  scene(
    "lord sun_ce, hand slash♠7",
    `loyalist gan_ning, hand ${card}`,
    "rebel xu_chu, hand wine",
    "renegade huang_gai",
    { mode: "identity", turn: 1, ...options },
  );

test.each(["dodge♦2", "dodge♦7"])("zhiba gives him both cards unless the Wu hero wins: %s", (card) => {
  const { A, B } = court(card);
  B.invokes("zhiba");
  A.invokes("zhiba");
  expect(A.hand).toBe(`${card} slash♠7`);
});

test("a win takes his card, and other kingdoms have no such action", () => {
  const { A, B } = court("dodge♦8");
  B.invokes("zhiba");
  expect([A.hand, A.asked]).toEqual(["", []]);
  expect(court("dodge♦8", { turn: 2 }).C.canInvoke("zhiba")).toBe(false);
});

test("once awakened he may refuse, which uses up the action", () => {
  const { A, B } = court("dodge♦8", { before: (duel) => duel.mark(duel.at(0), "hunzi") });
  B.invokes("zhiba");
  A.chooses({ choice: "refuse" });
  expect([A.hand, B.canInvoke("zhiba")]).toEqual(["slash♠7", false]);
});
