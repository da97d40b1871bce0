import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("52. ganglie needs two hand cards", () => {
  const { A, B } = scene("sima_yi, hand slash♠7 dodge♦2, equipped chitu♥5", "xiahou_dun, hand peach♥3", {
    deck: "slash♣3",
  });
  A.uses("slash", B);
  B.invokes("ganglie");
  A.invokes("fankui", "hand");
  expect(A.asked).toEqual(["guicai", "fankui"]);
  expect(hps(A, B)).toEqual([2, 3]);
  expect(A.hand).toBe("dodge♦2 peach♥3");
});

test("53. leiji on each Dodge against wushuang", () => {
  const { A, B } = scene("lu_bu, hand slash♠7", "zhang_jiao, hand dodge♦2 slash♠8", { deck: "dodge♦3 slash♣3" });
  A.uses("slash", B);
  B.uses("dodge♦2");
  B.invokes("leiji", A);
  B.invokes("guidao", "slash♠8");
  B.uses("dodge♦3");
  B.invokes("leiji", A);
  expect(hps(A, B)).toEqual([2, 3]);
  expect(B.hand).toBe("");
});

test("54. Dragon Blade stops at an Empty City", () => {
  const { A, B } = scene(
    "lu_meng, hand slash♠7 slash♠8 duel♠1 barbarians♠13, equipped dragon_blade♠5",
    "zhuge_liang, hand dodge♦2",
  );
  A.uses("slash♠7", B);
  B.uses("dodge");
  expect(A.asked).toEqual([]);
  expect(A.whyNot("duel")).toBe("protected");
  A.uses("barbarians");
  expect(B.hp).toBe(2);
});

test("55. tieqi leaves no request, so no Eight Trigrams", () => {
  const { A, B } = scene("ma_chao, hand slash♠7", "gan_ning, hand dodge♦2, equipped eight_trigrams♣2", {
    deck: "peach♥3",
  });
  A.uses("slash", B);
  A.invokes("tieqi");
  expect(B.asked).toEqual([]);
  expect(B.hp).toBe(3);
});

test("55. tieqi does not get past Renwang Shield", () => {
  const { A, B } = scene("ma_chao, hand slash♠7", "gan_ning, hand dodge♦2, equipped renwang_shield♣2", {
    deck: "peach♥3",
  });
  A.uses("slash", B);
  A.invokes("tieqi");
  expect(B.hp).toBe(4);
});

test("56. a tied pindian bans using Slashes, but not playing them", () => {
  const { A, B } = scene("taishi_ci, hand slash♠7 slash♠8 duel♠1", "gan_ning, hand dodge♦7 slash♣3");
  A.invokes("tianyi", B);
  A.chooses("slash♠7");
  B.chooses("dodge♦7");
  expect(A.whyNot("slash")).toBe("forbidden");
  A.uses("duel", B);
  B.plays("slash");
  A.plays("slash♠8");
  expect(B.hp).toBe(3);
});

test("57. a played Slash forfeits keji", () => {
  const { A, B } = scene("lu_meng 1, hand duel♠1 slash♠7 dodge♦2 dodge♦3 dodge♦4", "gan_ning, hand slash♣3");
  A.uses("duel", B);
  B.plays("slash");
  A.plays("slash");
  expect(B.hp).toBe(3);
  A.endsPlay();
  expect(A.awaits("discard").about.count).toBe(2);
  expect(A.asked).not.toContain("keji");
});

test("58. liuli uses Da Qiao's range", () => {
  const { A, B, C, D } = scene(
    "lu_meng, hand wine♠3 slash♠7",
    "da_qiao, hand dodge♦2, equipped chitu♥5",
    "zhang_fei",
    "huang_gai",
  );
  A.uses("wine");
  A.uses("slash", B);
  const [byDodge, byHorse] = B.awaits("liuli").options;
  expect([facesOf(byDodge.cards.from), byDodge.targets.from]).toEqual(["dodge♦2", [C.seat, D.seat]]);
  expect([facesOf(byHorse.cards.from), byHorse.targets.from]).toEqual(["chitu♥5", [C.seat]]);
  B.invokes("liuli", "chitu", C);
  expect(hps(B, C)).toEqual([3, 2]);
});

test("59. lijian cannot be nullified", () => {
  const { A, B, C, game } = scene("diao_chan, hand dodge♦2", "cao_cao, hand nullify♠11 slash♣3", "lu_bu", "huang_gai");
  A.invokes("lijian", "dodge", { with: C }, B);
  B.plays("slash");
  expect(B.asked).toEqual(["respond", "respond"]);
  expect(game.events("damaged")).toMatchObject([{ seat: B.seat, source: C.seat, hp: 3 }]);
});

test("60. shensu twice", () => {
  const { A, B } = scene(
    "xiahou_yuan, hand chitu♥5, judgement indulgence♠6",
    "gan_ning, equipped renwang_shield♣2 dilu♣5",
    { from: "start" },
  );
  A.invokes("shensu", B);
  A.invokes("shensu", "chitu", B);
  expect(B.hp).toBe(2);
  expect([A.hand, A.judgement]).toEqual(["", "indulgence♠6"]);
});
