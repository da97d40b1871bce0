import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("holding draws three, and he is not even asked for a Slash, but can discard one", () => {
  const { A, B, game } = scene("cao_zhang 2, hand slash♠7 duel", "gan_ning, hand slash", {
    from: "start",
    deck: "dodge dodge dodge",
  });
  A.invokes("jiangchi", { choice: "hold" });
  expect([A.handSize, A.whyNot("slash")]).toEqual([5, "forbidden"]);
  A.uses("duel", B);
  B.plays("slash");
  expect([A.hp, A.asked.includes("respond")]).toEqual([1, false]);
  A.endsPlay();
  A.chooses("slash dodge dodge");
  expect(game.discard).toContain("slash♠7");
});

test("charging draws one, for two Slashes at any distance", () => {
  const { A, C } = scene("cao_zhang, hand slash slash slash", "gan_ning", "lu_meng", "huang_gai", { from: "start" });
  A.invokes("jiangchi", { choice: "charge" });
  A.uses("slash", C);
  A.uses("slash", C);
  expect([C.hp, A.handSize, A.whyNot("slash")]).toEqual([2, 2, "limit_reached"]);
});
