import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test.each([
  ["slash♦6", 2],
  ["slash♠7", 1],
])("longyin uncounts his own %s, and draws only for red", (card, held) => {
  const { A, B } = scene(`guan_ping, hand ${card} slash♠8 dodge`, "gan_ning");
  A.uses(card, B);
  A.invokes("longyin", "dodge");
  expect([A.handSize, A.canUse("slash♠8", B), A.asked]).toEqual([held, true, ["longyin"]]);
});

test("a follow-up of another's leaves the count as it is, but he draws", () => {
  const { A, B, C } = scene(
    "gan_ning, hand slash♠7 slash♦6 slash♠8, equipped dragon_blade",
    "lu_meng, hand dodge",
    "guan_ping, hand axe",
    "huang_gai",
  );
  A.uses("slash♠7", B);
  B.uses("dodge");
  A.uses("slash♦6");
  C.invokes("longyin", "axe");
  expect([C.handSize, A.whyNot("slash")]).toEqual([1, "limit_reached"]);
});

test("a Slash outside its user's play phase is not heard", () => {
  const { A, B } = scene("guan_ping, hand borrowed_sword dodge", "gan_ning, hand slash, equipped axe");
  A.uses("borrowed_sword", { with: B }, A);
  B.uses("slash");
  expect(A.asked).not.toContain("longyin");
});
