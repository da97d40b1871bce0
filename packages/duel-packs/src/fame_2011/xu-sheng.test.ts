import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("pojun counts hp after the damage, and comes before the victim's skills", () => {
  const { A, B, game } = scene("xu_sheng, hand slash", "guo_jia");
  A.uses("slash", B);
  A.invokes("pojun");
  expect(game.session.prompt(B.seat).about.skill).toBe("yiji");
  expect([B.handSize, B.faceDown]).toEqual([2, true]);
});

test("a rescued victim draws one, and a face-down one turns face up", () => {
  const { A, B } = scene("xu_sheng, hand slash", "gan_ning 1, hand peach", {
    before: (duel) => Object.assign(duel.at(1), { faceDown: true }),
  });
  A.uses("slash", B);
  B.uses("peach");
  A.invokes("pojun");
  expect([B.handSize, B.faceDown]).toEqual([1, false]);
});

test("they draw five at most", () => {
  const { A, B } = scene("xu_sheng, hand slash", "gan_ning", {
    before: (duel) => Object.assign(duel.at(1), { hp: 8, maxHp: 8 }),
  });
  A.uses("slash", B);
  A.invokes("pojun");
  expect(B.handSize).toBe(5);
});

test("spread damage and tricks do not count", () => {
  const { A, B } = scene("xu_sheng, hand fire_slash duel", "gan_ning, chained", "lu_meng, chained", "huang_gai");
  A.uses("fire_slash", B);
  A.uses("duel", B);
  expect(A.asked).toEqual(["pojun"]);
});
