import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("a won tianyi gives one more Slash, any distance and one more target", () => {
  const { A, B, C, D } = scene(
    "taishi_ci, hand slash♠7 slash♠8 slash♠9 slash♦13",
    "gan_ning",
    "lu_meng, hand dodge♦2",
    "huang_gai",
  );
  A.uses("slash♠7", B);
  A.invokes("tianyi", C);
  A.chooses("slash♦13");
  expect(A.canUse("slash", B, C, D)).toBe(false);
  A.uses("slash♠8", B, C);
  expect(hps(B, C)).toEqual([2, 3]);
  expect(A.whyNot("slash")).toBe("limit_reached");
});

test("its extra target adds to the Halberd's", () => {
  const { A, B, C, D, E } = scene(
    "lord taishi_ci, hand slash♠7 slash♦13, equipped halberd",
    "rebel gan_ning, hand dodge♦2",
    "rebel lu_meng",
    "loyalist huang_gai",
    "renegade xu_chu",
  );
  A.invokes("tianyi", B);
  A.chooses("slash♦13");
  expect(A.canUse("slash", B, C, D, E)).toBe(true);
});

test("a Crossbow does not lift the ban", () => {
  const { A, B } = scene("taishi_ci, hand slash♠7 dodge♦2, equipped crossbow", "gan_ning, hand slash♦13");
  A.invokes("tianyi", B);
  A.chooses("dodge");
  expect(A.whyNot("slash")).toBe("forbidden");
});

test("neither player sees the other's pindian card first", () => {
  const { A, B, game } = scene("taishi_ci, hand slash♠7 dodge♦2", "gan_ning, hand slash♦13 peach");
  A.invokes("tianyi", B);
  expect(game.session.waiting).toEqual([A.seat, B.seat]);
  const seen = game.view(B);
  A.chooses("dodge");
  expect(game.view(B)).toEqual(seen);
});
