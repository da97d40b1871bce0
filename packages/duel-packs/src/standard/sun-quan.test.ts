import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("zhiheng exchanges hand and equipped cards once, and Silver Lion heals", () => {
  const { A } = scene("sun_quan 2, hand slash, equipped silver_lion", "gan_ning", { deck: "peach♥3 dodge♦2" });
  A.invokes("zhiheng", "slash silver_lion");
  expect([A.hp, A.hand]).toEqual([3, "peach♥3 dodge♦2"]);
  expect(A.canInvoke("zhiheng", "dodge")).toBe(false);
});

test("jiuyuan doubles another Wu hero's Peach, and not his own or a stranger's", () => {
  const { A, B, C, D, game } = scene(
    "rebel zhang_fei, hand wine slash, equipped guding_blade",
    "lord sun_quan 1",
    "loyalist xu_chu, hand peach",
    "rebel gan_ning, hand peach",
    "renegade huang_gai",
  );
  A.uses("wine");
  A.uses("slash", B);
  C.uses("peach");
  D.uses("peach");
  expect(game.events("healed").map(({ amount }) => amount)).toEqual([1, 2]);
});

test("his own Peach heals 1", () => {
  const { A, B } = scene(
    "rebel zhang_fei, hand slash",
    "lord sun_quan 1, hand peach",
    "loyalist xu_chu",
    "rebel gan_ning",
    "renegade huang_gai",
  );
  A.uses("slash", B);
  B.uses("peach");
  expect(B.hp).toBe(1);
});
