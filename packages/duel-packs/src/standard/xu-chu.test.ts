import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("luoyi draws one fewer, and adds 1 to Slashes and Duels but not Barbarians", () => {
  const { A, B, C, D } = scene("xu_chu, hand slash duel barbarians", "gan_ning", "lu_meng", "huang_gai", {
    from: "start",
  });
  A.invokes("luoyi");
  expect(A.handSize).toBe(4);
  A.uses("slash", B);
  A.uses("duel", C);
  A.uses("barbarians");
  expect(hps(B, C, D)).toEqual([1, 1, 3]);
});

test("a Duel that he loses deals him only 1", () => {
  const { A, B } = scene("xu_chu, hand duel", "gan_ning, hand slash", { from: "start" });
  A.invokes("luoyi");
  A.uses("duel", B);
  B.plays("slash");
  expect(A.hp).toBe(3);
});

test("in the first turn he draws nothing and still has the bonus", () => {
  const { A, B } = scene("xu_chu, hand slash", "gan_ning", { from: "start", round: 1 });
  A.invokes("luoyi");
  A.uses("slash", B);
  expect([A.hand, B.hp]).toEqual(["", 2]);
});
