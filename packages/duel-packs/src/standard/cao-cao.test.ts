import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("jianxiong gains both cards of a Spear Slash", () => {
  const { A, B } = scene("lu_meng, hand peach♥3 dodge♦2, equipped serpent_spear", "cao_cao");
  A.invokes("serpent_spear", "peach dodge", B);
  B.invokes("jianxiong");
  expect(B.hand).toBe("peach♥3 dodge♦2");
});

test("jianxiong gains his own Duel, and none of the Slashes", () => {
  const { A, B } = scene("cao_cao, hand duel♠1", "gan_ning, hand slash");
  A.uses("duel", B);
  B.plays("slash");
  A.invokes("jianxiong");
  expect(A.hand).toBe("duel♠1");
});

test("jianxiong is not offered for damage with no card", () => {
  const { A, B } = scene("dian_wei", "cao_cao");
  A.invokes("qiangxi", B);
  expect([B.hp, B.asked]).toEqual([3, []]);
});

test("jianxiong works on spread damage", () => {
  const { A, B } = scene("lu_meng, chained, hand fire_attack♥2 dodge♦2", "cao_cao, chained");
  A.uses("fire_attack", A);
  A.chooses("dodge");
  B.invokes("jianxiong");
  expect(B.hand).toBe("fire_attack♥2");
});

test("dying comes first, so the card that felled him can't rescue him", () => {
  const { A, B } = scene("guan_yu, hand peach", "cao_cao 1");
  A.invokes("wusheng", "peach", B);
  expect([B.alive, B.asked]).toEqual([false, []]);
});

test("hujia asks the Wei heroes in order until one plays a Dodge, in any way they can", () => {
  const { A, B, C, D, E, game } = scene(
    "rebel lu_meng, hand slash",
    "lord cao_cao",
    "rebel xu_chu, hand peach",
    "loyalist zhen_ji, hand duel♠1",
    "renegade guo_jia, hand dodge",
  );
  A.uses("slash", B);
  B.invokes("hujia");
  D.invokes("qingguo", "duel");
  expect(B.hp).toBe(5);
  expect([C.asked, E.asked]).toEqual([["hujia"], []]);
  expect(game.discard).toContain("duel♠1");
});

test("a helper of hujia may use their own Eight Trigrams", () => {
  const { A, B, C } = scene(
    "rebel lu_meng, hand arrows",
    "lord cao_cao",
    "rebel xu_chu, equipped eight_trigrams",
    "loyalist gan_ning",
    "renegade huang_gai",
    { deck: "peach♥3" },
  );
  A.uses("arrows");
  B.invokes("hujia");
  C.invokes("eight_trigrams");
  expect(hps(B, C)).toEqual([5, 3]);
});

test("if nobody helps he may dodge by himself, but not ask again", () => {
  const { A, B } = scene(
    "rebel lu_meng, hand slash",
    "lord cao_cao, hand dodge",
    "rebel xu_chu",
    "loyalist gan_ning",
    "renegade huang_gai",
  );
  A.uses("slash", B);
  B.invokes("hujia");
  B.uses("dodge");
  expect([B.hp, B.offered]).toEqual([5, ["dodge", "hujia", "dodge"]]);
});

test("hujia needs another living Wei hero", () => {
  const { A, B } = scene(
    "rebel lu_meng, hand slash",
    "lord cao_cao",
    "rebel xu_chu, dead",
    "loyalist gan_ning",
    "renegade huang_gai",
  );
  A.uses("slash", B);
  expect(B.offered).not.toContain("hujia");
});

test("only the lord has a lord skill", () => {
  const { A, B, game } = scene(
    "lord lu_meng, hand slash",
    "rebel cao_cao",
    "rebel xu_chu",
    "loyalist gan_ning",
    "renegade huang_gai",
  );
  A.uses("slash", B);
  expect(B.offered).not.toContain("hujia");
  expect(game.view().seats[B.seat].skills).toEqual(["jianxiong"]);
});
