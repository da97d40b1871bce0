import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("qianxun bars Snatch and Indulgence, but not Dismantle or Supply Shortage", () => {
  const { A } = scene("lu_meng, hand snatch indulgence dismantle supply_shortage", "lu_xun, hand dodge");
  expect(["snatch", "indulgence", "dismantle", "supply_shortage"].map((card) => A.whyNot(card))).toEqual([
    "protected",
    "protected",
    undefined,
    undefined,
  ]);
});

test("lianying draws before his card takes effect, so it can be the second Dodge", () => {
  const { A, B } = scene("lu_bu, hand slash", "lu_xun, hand dodge♦2", { deck: "dodge♦3" });
  A.uses("slash", B);
  B.uses("dodge");
  B.invokes("lianying");
  B.uses("dodge♦3");
  expect(B.hp).toBe(3);
});

test("being robbed counts", () => {
  const { A, B } = scene("zhang_liao", "lu_xun, hand dodge", { from: "start", deck: "peach♥3" });
  A.invokes("tuxi", B);
  B.invokes("lianying");
  expect(B.hand).toBe("peach♥3");
});

test("recasting counts, before the recast's own draw", () => {
  const { A } = scene("lu_xun, hand iron_chain", "gan_ning");
  A.chooses("iron_chain");
  A.invokes("lianying");
  expect(A.handSize).toBe(2);
});

test("two cards that go in one move draw one", () => {
  const { A, B } = scene("lu_xun, hand dodge peach, equipped serpent_spear", "gan_ning");
  A.invokes("serpent_spear", "dodge peach", B);
  expect(A.offered).toEqual(["lianying"]);
});

test("losing equipment with an empty hand does not count", () => {
  const { A, B } = scene("lu_meng, hand dismantle", "lu_xun, equipped axe");
  A.uses("dismantle", B);
  expect(B.asked).toEqual([]);
});

test("a pindian card counts", () => {
  const { A, B } = scene("taishi_ci, hand slash♠7", "lu_xun, hand dodge♦2", { deck: "peach♥3" });
  A.invokes("tianyi", B);
  B.invokes("lianying");
  expect(B.hand).toBe("peach♥3");
});

test("qianxun stops neither tuxi nor fankui", () => {
  const raid = scene("zhang_liao", "lu_xun, hand dodge♦2", { from: "start" });
  raid.A.invokes("tuxi", raid.B);
  expect(raid.A.hand).toBe("dodge♦2");

  const { A, B } = scene("lu_xun, hand slash dodge♦2", "sima_yi");
  A.uses("slash", B);
  B.invokes("fankui", "hand");
  expect(B.hand).toBe("dodge♦2");
});
