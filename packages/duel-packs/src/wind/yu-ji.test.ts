import { expect, test } from "vitest";
import { godScene } from "../gods/testing/god-scene.ts";
import { scene } from "../testing/index.ts";

const DOUBT = { choice: "doubt" };

test.each([
  ["undoubted and false", "dodge♦2", false, [3, 0]],
  ["doubted, true and ♥", "slash♥10", true, [2, 0]],
  ["doubted and true", "slash♠7", true, [3, 0]],
  ["doubted and false", "dodge♥2", true, [4, 1]],
  ["doubted, and of another element", "fire_slash♥4", true, [4, 1]],
])("a Slash by guhuo that is %s", (_, card, doubts, outcome) => {
  const { A, B, game } = scene(`yu_ji, hand ${card}`, "gan_ning");
  A.invokes("guhuo", card, { use: "slash" }, B);
  if (doubts) B.chooses(DOUBT);
  expect([B.hp, B.handSize, game.discard]).toEqual([...outcome, card]);
});

test("nobody but he and his partner knows the card until it is turned up, and the partner isn't asked", () => {
  const { A, B, C, D, game } = scene("yu_ji, hand dodge♦2", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("guhuo", "dodge", { use: "windfall" });
  const [laid] = game.events("moved").filter(({ toPile }) => toPile);
  const known = (viewer) => game.events("moved", viewer).find(({ toPile }) => toPile).cards !== undefined;
  expect([laid.cards, ...[A, B, C, D].map(known)]).toEqual([undefined, true, false, false, true]);
  expect([B.asked, C.asked, D.asked].map((asked) => asked.includes("guhuo"))).toEqual([true, true, false]);
});

test("a player with no hp can't doubt", () => {
  const { A, B } = scene("yu_ji, hand slash♠7 dodge♦2", "zhou_tai 1");
  A.uses("slash", B);
  A.invokes("guhuo", "dodge", { use: "windfall" });
  expect([B.hp, B.asked, A.handSize]).toEqual([0, [], 2]);
});

test("weimu doesn't forbid a claim, and a recast can't be claimed", () => {
  const { A, B } = scene("yu_ji, hand duel♠1", "jia_xu");
  expect([A.canUse("duel", B), A.canInvoke("guhuo", "duel", { choice: "recast" })]).toEqual([false, false]);
  A.invokes("guhuo", "duel", { use: "barbarians" });
  expect(B.hp).toBe(2);
});

test("a void Slash is not counted, and spends no Wine", () => {
  const { A, B } = scene("yu_ji, hand wine♠3 dodge♦2 slash♠7", "gan_ning", { deck: "slash♠8" });
  A.uses("wine");
  A.invokes("guhuo", "dodge", { use: "slash" }, B);
  B.chooses(DOUBT);
  A.uses("slash", B);
  expect(B.hp).toBe(2);
});

test("after a void Dodge he may claim another", () => {
  const { A, B } = scene("gan_ning, hand slash♠7", "yu_ji, hand peach♥3 wine♠3");
  A.uses("slash", B);
  B.invokes("guhuo", "wine");
  A.chooses(DOUBT);
  B.invokes("guhuo", "peach");
  expect([B.hp, B.handSize]).toEqual([3, 0]);
});

test("a void Nullify opens the window again for everyone", () => {
  const { A, B, C } = scene("gan_ning, hand windfall", "yu_ji, hand dodge♦2", "lu_meng, hand nullify", "huang_gai");
  A.uses("windfall");
  B.invokes("guhuo", "dodge");
  A.chooses(DOUBT);
  C.uses("nullify");
  expect(A.handSize).toBe(1);
});

test("he can claim a Peach for his own rescue", () => {
  const { A, B } = scene("gan_ning, hand duel", "yu_ji 1, hand dodge♦2");
  A.uses("duel", B);
  B.invokes("guhuo", "dodge", { use: "peach" });
  expect([B.alive, B.hp]).toEqual([true, 1]);
});

test("with the Fan he claims a plain Slash, which then burns", () => {
  const { A, B, game } = scene("yu_ji, hand slash♥10, equipped fan", "gan_ning");
  A.invokes("guhuo", "slash", { via: "fan" }, B);
  expect(B.awaits("guhuo").about.card).toBe("slash");
  B.chooses(DOUBT);
  expect([B.hp, game.events("damaged")]).toMatchObject([2, [{ element: "fire" }]]);
});

test("a claim of Borrowed Sword names the victim before anyone doubts", () => {
  const { A, B, C, game } = scene("yu_ji, hand dodge♦2", "gan_ning, equipped axe", "lu_meng", "huang_gai");
  A.invokes("guhuo", "dodge", { use: "borrowed_sword", with: B }, C);
  expect(game.events("claimed")[0].targets).toEqual([B.seat, C.seat]);
});

test("a target who dies of doubting sets off no weapon", () => {
  const { A, B } = scene("yu_ji, hand slash♥10, equipped double_swords", "zhen_ji 1", "lu_meng", "huang_gai");
  A.invokes("guhuo", "slash", { use: "slash" }, B);
  B.chooses(DOUBT);
  expect([B.alive, A.asked]).toEqual([false, []]);
});

test.each([
  ["wine♠3", 4],
  ["dodge♦2", 3],
])("a card that works keeps its own suit: %s as a Slash on a Renwang Shield", (card, hp) => {
  const { A, B } = scene(`yu_ji, hand ${card}`, "gan_ning, equipped renwang_shield");
  A.invokes("guhuo", card, { use: "slash" }, B);
  expect(B.hp).toBe(hp);
});

test("a void card is neither used nor shed", () => {
  const { A, B, game } = scene("yu_ji, hand slash♣2", "cao_zhi");
  A.invokes("guhuo", "slash", { use: "windfall" });
  B.chooses(DOUBT);
  expect([game.discard, B.asked, game.events("used")]).toEqual(["slash♣2", ["guhuo"], []]);
});

test("a ban looks at the name claimed, with the real card's colour", () => {
  const under = (ban) =>
    scene("yu_ji, hand dodge♦2 wine♠3", "gan_ning", { before: (duel) => duel.mark(duel.at(0), ban) });
  const { A } = under("qianxi_red");
  expect(["dodge", "wine"].map((card) => A.canInvoke("guhuo", card, { use: "windfall" }))).toEqual([false, true]);
  const ribs = under("jilei_basic").A;
  expect(["windfall", "wine"].map((use) => ribs.canInvoke("guhuo", "dodge", { use }))).toEqual([true, false]);
});

test("if he dies while it is doubted, the card is not used", () => {
  const before = (duel) => duel.mark(duel.at(0), "nightmare");
  const { A, B, game } = godScene("yu_ji, hand slash♥10", "shen_guan_yu 1", "lu_meng", "huang_gai", {
    deck: "dodge♦2",
    before,
  });
  A.invokes("guhuo", "slash", { use: "slash" }, B);
  B.chooses(DOUBT);
  expect([A.alive, game.events("used"), game.settled().table]).toEqual([false, [], []]);
});
