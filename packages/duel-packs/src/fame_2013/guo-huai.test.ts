import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("jingce counts equipment, a cancelled trick, a Nullify and a converted card", () => {
  const { A, B } = scene("guo_huai, hand serpent_spear duel nullify dodge dodge", "gan_ning, hand nullify nullify");
  A.uses("serpent_spear");
  A.uses("duel", B);
  B.uses("nullify");
  A.uses("nullify");
  B.uses("nullify");
  A.invokes("serpent_spear", "dodge dodge", B);
  A.endsPlay();
  A.invokes("jingce");
  expect(A.handSize).toBe(2);
});

test("played and recast cards do not count", () => {
  const { A, B } = scene("guo_huai 2, hand duel slash iron_chain", "gan_ning, hand slash");
  A.uses("duel", B);
  B.plays("slash");
  A.plays("slash");
  A.chooses("iron_chain", { choice: "recast" });
  A.endsPlay();
  expect(A.asked).not.toContain("jingce");
});
