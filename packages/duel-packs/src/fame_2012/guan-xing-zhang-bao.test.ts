import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

const BROTHERS = "guan_xing_zhang_bao, hand slash♠7 slash♠8 dodge♦2";

test("a hit by fuhun lends wusheng and paoxiao for the turn", () => {
  const { A, B } = scene(BROTHERS, "gan_ning");
  A.invokes("fuhun", "slash slash", B);
  A.invokes("wusheng", "dodge", B);
  A.endsPlay();
  expect([B.hp, A.skills]).toEqual([2, ["fuhun"]]);
});

test("two cards can be played as a Slash", () => {
  const { A, B } = scene("gan_ning, hand barbarians", "guan_xing_zhang_bao, hand dodge peach");
  A.uses("barbarians");
  B.invokes("fuhun", "dodge peach");
  expect(B.hp).toBe(4);
});

test("the Serpent Spear's Slash earns nothing", () => {
  const { A, B } = scene(`${BROTHERS}, equipped serpent_spear`, "gan_ning");
  A.invokes("serpent_spear", "slash slash", B);
  expect([B.hp, A.skills]).toEqual([3, ["fuhun"]]);
});

test("nor does damage that the Ice Sword prevents", () => {
  const { A, B } = scene(`${BROTHERS}, equipped ice_sword`, "gan_ning, hand peach");
  A.invokes("fuhun", "slash slash", B);
  A.invokes("ice_sword", "hand");
  expect(A.skills).toEqual(["fuhun"]);
});

test("nor a hit in another's turn", () => {
  const { A, B } = scene("gan_ning, hand borrowed_sword", `${BROTHERS}, equipped axe`);
  A.uses("borrowed_sword", { with: B }, A);
  B.invokes("fuhun", "slash slash");
  expect([A.hp, B.skills]).toEqual([3, ["fuhun"]]);
});
