import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("41. rescue starts from the current player", () => {
  const { A, B, C, D, game } = scene(
    "lu_meng, hand wine♠3 slash♠7 peach♥3",
    "gan_ning 1, hand wine♣3",
    "zhang_fei, hand peach♥4 wine♣9",
    "huang_gai, hand peach♥6",
  );
  A.uses("wine");
  A.uses("slash", B);
  B.declines("respond");
  expect(game.session.waiting).toEqual([A.seat]);
  B.uses("wine");
  C.uses("peach");
  expect(B.hp).toBe(1);
  expect(C.offered).toEqual(["peach"]);
  expect(D.asked).toEqual([]);
});

test("42. dying comes before yiji", () => {
  const { A, B } = scene("lu_meng, hand wine♠3 slash♠7", "guo_jia 2, hand peach♥3");
  A.uses("wine");
  A.uses("slash", B);
  B.uses("peach");
  B.invokes("yiji");
  B.invokes("yiji");
  expect([B.hp, B.handSize]).toEqual([1, 4]);
});

test("42. unrescued, he dies without it", () => {
  const { A, B } = scene("lu_meng, hand wine♠3 slash♠7", "guo_jia 2, hand peach♥3");
  A.uses("wine");
  A.uses("slash", B);
  expect(B.alive).toBe(false);
  expect(B.asked).not.toContain("yiji");
});

test("43. kurou at 1 hp draws after the rescue, whose Wine gives no bonus", () => {
  const { A, B, game } = scene("huang_gai 1, hand wine♠3 wine♣3", "gan_ning", { deck: "slash♠7 peach♥3" });
  A.invokes("kurou");
  expect(facesOf(game.session.duel.at(A.seat).hand)).toBe("wine♠3 wine♣3");
  A.uses("wine♠3");
  expect([A.hp, A.hand]).toEqual([1, "wine♣3 slash♠7 peach♥3"]);
  A.uses("slash", B);
  expect(B.hp).toBe(3);
});

test("43. the other Wine is still a play action", () => {
  const { A, B } = scene("huang_gai 1, hand wine♠3 wine♣3", "gan_ning", { deck: "slash♠7 peach♥3" });
  A.invokes("kurou");
  A.uses("wine♠3");
  A.uses("wine♣3");
  A.uses("slash", B);
  expect(B.hp).toBe(2);
});

test("44. jijiu does not work in his own turn", () => {
  const { A, B, game } = scene("hua_tuo 1, hand duel♠1 dodge♦2", "gan_ning, hand slash♣3");
  A.uses("duel", B);
  B.plays("slash");
  expect(A.offered).toEqual([]);
  expect(game.result.winners).toEqual([B.seat]);
});

test("45. niepan does not stop the spread", () => {
  const { A, B } = scene(
    "lu_meng, chained, hand wine♠3 fire_slash♥4",
    "pang_tong 1, chained, hand slash♣3, equipped vine_armor♠2, judgement indulgence♠6",
    { deck: "dodge♦2 dodge♦3 dodge♦4" },
  );
  A.uses("wine");
  A.uses("fire_slash", B);
  expect(B.awaits("rescue").about.count).toBe(3);
  B.invokes("niepan");
  expect([B.hand, B.equipped, B.judgement]).toEqual(["dodge♦2 dodge♦3 dodge♦4", "", ""]);
  expect(hps(A, B)).toEqual([1, 3]);
});

test("46. the lord kills a loyalist", () => {
  const { A, B, game } = scene(
    "lord sun_shangxiang 2, hand slash♠7 peach♥3, equipped silver_lion♣1 chitu♥5, judgement lightning♠1",
    "loyalist gan_ning 1",
    "rebel zhang_fei",
    "rebel lu_meng",
    "renegade huang_gai",
  );
  A.uses("slash", B);
  A.invokes("xiaoji");
  A.invokes("xiaoji");
  expect(game.discard).toContain("peach♥3 silver_lion♣1 chitu♥5");
  expect([A.handSize, A.hp, A.judgement]).toEqual([4, 3, "lightning♠1"]);
});

test("47. huoshou takes the reward", () => {
  const { A, B, C, D, E } = scene(
    "lord lu_meng, hand barbarians♠7",
    "rebel gan_ning 1",
    "rebel meng_huo",
    "loyalist zhang_fei",
    "renegade huang_gai",
  );
  A.uses("barbarians");
  expect([B.alive, C.handSize, A.handSize]).toEqual([false, 3, 0]);
  expect(hps(C, D, E)).toEqual([4, 3, 3]);
});

test("48. the renegade kills the lord too early", () => {
  const { A, C, D, E, game } = scene(
    "lord lu_meng 1",
    "loyalist zhang_fei",
    "rebel xu_chu, dead",
    "rebel huang_gai, dead",
    "renegade gan_ning, hand slash♠7",
    { turn: 4 },
  );
  E.uses("slash", A);
  expect(game.result.winners).toEqual([C.seat, D.seat]);
});

test("48. with the loyalist dead, the renegade wins", () => {
  const { A, E, game } = scene(
    "lord lu_meng 1",
    "loyalist zhang_fei, dead",
    "rebel xu_chu, dead",
    "rebel huang_gai, dead",
    "renegade gan_ning, hand slash♠7",
    { turn: 4 },
  );
  E.uses("slash", A);
  expect(game.result.winners).toEqual([E.seat]);
});

test("49. kof: Lightning kills the current hero", () => {
  const { A, B, game } = scene(
    "gan_ning 3, then zhang_fei, hand dodge♦2, judgement indulgence♠6 lightning♠1",
    "lu_meng",
    { mode: "kof", from: "start", deck: "slash♠8" },
  );
  expect(game.discard).toBe("slash♠8 dodge♦2 indulgence♠6 lightning♠1");
  expect(game.events("judged")).toMatchObject([{ cause: "lightning" }]);
  expect([A.player.hero, A.hp, A.handSize]).toEqual(["zhang_fei", 4, 4]);
  expect(game.turn).toBe(B.seat);
});

test("50. kof: the next hero is untouched", () => {
  const { A, B } = scene("zhu_rong, hand slash♠7 slash♠8", "gan_ning 1, then zhang_fei, hand slash♣3", { mode: "kof" });
  A.uses("slash♠7", B);
  expect(A.asked).not.toContain("lieren");
  expect([B.player.hero, B.hp, B.handSize]).toEqual(["zhang_fei", 4, 4]);
  expect(A.hand).toBe("slash♠8");
  expect(A.whyNot("slash")).toBe("limit_reached");
});

test("51. the discard pile goes under a deck that is too short", () => {
  const { A, game } = scene("lu_meng, hand windfall♥7", "gan_ning", { deck: "slash♠7", discard: "dodge♦2", restTo: 1 });
  A.uses("windfall");
  expect(A.hand).toBe("slash♠7 dodge♦2");
  expect(game.result).toBe(null);
});

test("51. with no discard pile either, the game is drawn", () => {
  const { A, game } = scene("lu_meng, hand windfall♥7", "gan_ning", { deck: "slash♠7", restTo: 1 });
  A.uses("windfall");
  expect(game.result).toEqual({ winners: [], reason: "deck_exhausted" });
});
