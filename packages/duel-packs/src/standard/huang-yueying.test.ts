import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("jizhi draws once for an instant trick, and keeps the card if it is cancelled", () => {
  const { A, B } = scene("huang_yueying, hand iron_chain", "gan_ning, hand nullify", { deck: "slash♠7" });
  A.uses("iron_chain", A, B);
  A.invokes("jizhi");
  B.uses("nullify");
  expect([A.offered, A.hand]).toEqual([["jizhi"], "slash♠7"]);
});

test("qicai lifts the distance of Snatch and Supply Shortage, and a delayed trick gives no jizhi", () => {
  const { A, C } = scene(
    "huang_yueying, hand snatch supply_shortage slash",
    "gan_ning",
    "lu_meng, equipped dilu",
    "huang_gai",
  );
  expect([A.canUse("snatch", C), A.canUse("slash", C)]).toEqual([true, false]);
  A.uses("supply_shortage", C);
  expect(A.asked).toEqual([]);
});
