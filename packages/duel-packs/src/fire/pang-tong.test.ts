import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("lianhuan uses or recasts a ♣ hand card", () => {
  const { A, B } = scene("pang_tong, hand slash♣3 duel♣1 slash♠7", "gan_ning", { deck: "peach♥3" });
  expect(A.canInvoke("lianhuan", "slash♠7", B)).toBe(false);
  A.invokes("lianhuan", "slash♣3", A, B);
  A.invokes("lianhuan", "duel", { choice: "recast" });
  expect([B.chained, A.hand]).toEqual([true, "slash♠7 peach♥3"]);
});

test("niepan comes in his own turn to rescue, and may follow a Peach", () => {
  const { A, B } = scene(
    "lu_meng, hand wine slash dodge, equipped qinggang_sword",
    "pang_tong 1, chained, hand peach, equipped silver_lion",
  );
  A.uses("wine");
  A.uses("slash", B);
  A.declines("rescue");
  B.uses("peach");
  B.invokes("niepan");
  expect([B.hp, B.chained, B.handSize]).toEqual([3, false, 3]);
});

test("niepan stays spent in later turns", () => {
  const { A, B } = scene("lu_meng, hand slash", "pang_tong 1");
  A.uses("slash", B);
  B.invokes("niepan");
  A.endsPlay();
  expect(B.player.marks).toEqual({ niepan: 1 });
});

test("niepan is once a game", () => {
  const { A, B } = scene("zhang_fei, hand slash slash slash slash", "pang_tong 1", { deck: "duel♠1 duel♣1 duel♦1" });
  A.uses("slash", B);
  B.invokes("niepan");
  A.uses("slash", B);
  A.uses("slash", B);
  A.uses("slash", B);
  expect([B.alive, B.offered]).toEqual([false, ["niepan"]]);
});

test("niepan gets nothing from a discarded Silver Lion, even with room for a fourth hp", () => {
  const { A, B } = scene(
    "rebel lu_meng, hand slash",
    "lord pang_tong 1, equipped silver_lion",
    "rebel xu_chu",
    "loyalist gan_ning",
    "renegade huang_gai",
  );
  A.uses("slash", B);
  B.invokes("niepan");
  expect([B.hp, B.player.maxHp]).toEqual([3, 4]);
});
