import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("as the target he only draws, in time to dodge", () => {
  const { A, B } = scene("gan_ning, hand slash", "cao_ang", { deck: "dodge" });
  A.uses("slash", B);
  B.invokes("kangkai");
  B.uses("dodge");
  expect(B.hp).toBe(4);
});

test("on his own Slash he gives a card in the open, and a Dodge works", () => {
  const { A, B, game } = scene("cao_ang, hand slash", "gan_ning", { deck: "dodge♦2" });
  A.uses("slash", B);
  A.invokes("kangkai");
  B.uses("dodge");
  expect([B.hp, facesOf(game.events("moved").find(({ reason }) => reason === "give").cards)]).toEqual([4, "dodge♦2"]);
});

test.each([
  ["renwang_shield", "axe", 4],
  ["renwang_shield", "qinggang_sword", 3],
  ["dilu", "crossbow", 3],
])("%s put on against a Slash with the %s leaves %i hp", (gift, weapon, hp) => {
  const { A, B, C } = scene(
    `gan_ning, hand slash♠7, equipped ${weapon}`,
    "lu_meng",
    `cao_ang, equipped ${gift}`,
    "huang_gai",
  );
  A.uses("slash", B);
  C.invokes("kangkai");
  C.chooses(gift);
  B.chooses();
  expect([B.hp, B.equipped]).toEqual([hp, expect.stringContaining(gift)]);
});

test("a target further off gets no help", () => {
  const { A, B, D } = scene("gan_ning, hand slash", "lu_meng", "huang_gai", "cao_ang");
  A.uses("slash", B);
  expect(D.asked).toEqual([]);
});
