import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("danlao draws a card in place of a trick with several targets", () => {
  const { A, B, C } = scene("gan_ning, hand barbarians", "yang_xiu", "lu_meng", "huang_gai");
  A.uses("barbarians");
  B.invokes("danlao");
  expect([B.hp, B.handSize, C.hp]).toEqual([3, 1, 3]);
});

test("it is not offered for one target", () => {
  const { A, B } = scene("gan_ning, hand barbarians", "yang_xiu");
  A.uses("barbarians");
  expect(B.asked).toEqual(["jilei"]);
});

test("his own Harvest counts, and leaves a card over", () => {
  const { A, B, game } = scene("yang_xiu, hand harvest♥3", "gan_ning", { deck: "axe dodge♦2 peach♥4" });
  A.uses("harvest");
  A.invokes("danlao");
  B.chooses("peach");
  expect([A.hand, game.discard]).toEqual(["axe♦5", "harvest♥3 dodge♦2"]);
});

test("jilei's bans add up, and leave equipped cards free", () => {
  const { A, B } = scene("guan_yu, hand duel duel slash♠7 dodge, equipped chitu", "yang_xiu");
  A.uses("duel", B);
  B.invokes("jilei", { choice: "basic" });
  expect([A.whyNot("slash"), A.canInvoke("wusheng", "dodge", B)]).toEqual(["forbidden", false]);
  A.invokes("wusheng", "chitu", B);
  B.invokes("jilei", { choice: "trick" });
  expect([A.whyNot("duel"), A.marks.jilei_basic]).toEqual(["forbidden", 1]);
});

test("the source discards what they can, and keeps the rest unshown", () => {
  const { A, B, game } = scene("gan_ning 1, hand slash dodge dodge dodge axe", "yang_xiu");
  A.uses("slash", B);
  B.invokes("jilei", { choice: "basic" });
  A.endsPlay();
  A.chooses("axe");
  expect([A.handSize, game.turn, game.events("shown")]).toEqual([3, 1, []]);
});

test("a banned card is no cost, but others can discard it", () => {
  const { A, B, D } = scene("sun_quan, hand slash dodge♦2 duel", "yang_xiu", "lu_meng", "wang_yi");
  A.uses("slash", B);
  B.invokes("jilei", { choice: "basic" });
  expect(A.canInvoke("zhiheng", "dodge")).toBe(false);
  A.uses("duel", D);
  D.invokes("zhenlie");
  expect(A.handSize).toBe(0);
});
