import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test.each([
  ["peach♥3", { hp: 3, drawn: 0, kept: 2, faceDown: false }],
  ["peach♦12", { hp: 2, drawn: 2, kept: 2, faceDown: false }],
  ["slash♣2", { hp: 2, drawn: 0, kept: 0, faceDown: false }],
  ["slash♠8", { hp: 2, drawn: 0, kept: 2, faceDown: true }],
])("beige on her own damage, with %s, and the source finishes the turn", (deck, outcome) => {
  const { A, B, game } = scene("gan_ning, hand slash♠7 wine, equipped axe", "cai_wenji, hand duel", { deck });
  A.uses("slash", B);
  B.invokes("beige", "duel");
  const kept = A.handSize + A.player.equipment.length;
  expect([{ hp: B.hp, drawn: B.handSize, kept, faceDown: A.faceDown }, game.turn]).toEqual([outcome, A.seat]);
});

test("it comes after the victim's own skills, for spread damage too, and for no other card", () => {
  const { A, B, C, D, game } = scene(
    "cai_wenji, hand fire_slash duel dodge♦2",
    "guo_jia, chained",
    "lu_meng, chained",
    "huang_gai",
  );
  A.uses("fire_slash", B);
  A.uses("duel", D);
  const asks = game.promptsOf(A.seat).filter(({ about }) => about.skill === "beige");
  expect(asks.map(({ about }) => about.target)).toEqual([B.seat, C.seat]);
  const again = scene("cai_wenji, hand slash dodge♦2", "guo_jia");
  again.A.uses("slash", again.B);
  again.B.invokes("yiji");
  expect(again.A.asked).toEqual(["beige"]);
});

test("it can't rescue", () => {
  const { A, B } = scene("cai_wenji, hand slash dodge♦2", "gan_ning 1", "lu_meng", "huang_gai");
  A.uses("slash", B);
  expect([B.alive, A.asked]).toEqual([false, ["rescue"]]);
});

test("duanchang takes all of her killer's skills, the lord's too, and leaves equipment working", () => {
  const { A, B, D } = scene(
    "lord liu_bei, hand slash♠7 slash♠8, equipped crossbow",
    "rebel cai_wenji 1",
    "loyalist lu_meng",
    "renegade huang_gai",
    { mode: "identity" },
  );
  A.uses("slash♠7", B);
  expect([A.skills, A.canUse("slash♠8", D)]).toEqual([[], true]);
});

test("with no killer, or if the game ends, nothing happens", () => {
  const lost = scene("jia_xu", "cai_wenji 1", "lu_meng", "huang_gai");
  lost.A.invokes("luanwu");
  expect([lost.B.alive, lost.A.skills.length]).toEqual([false, 3]);
  const { A, B } = scene("gan_ning, hand slash", "cai_wenji 1");
  A.uses("slash", B);
  expect([B.alive, A.skills]).toEqual([false, ["qixi"]]);
});
