import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("tiandu doesn't change the result, and its Dodge can answer the same Slash", () => {
  const { A, B } = scene("lu_bu, hand slash", "guo_jia, equipped eight_trigrams", { deck: "dodge♦2" });
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  B.invokes("tiandu");
  B.uses("dodge♦2");
  expect(B.hp).toBe(3);
});

test("he has the judgement card before Lightning strikes", () => {
  const { A } = scene("guo_jia, judgement lightning", "lu_meng", { from: "start", deck: "wine♠3" });
  A.invokes("tiandu");
  A.uses("wine♠3");
  expect(A.hp).toBe(1);
});

test("yiji shares out the top two cards, which only giver and receiver see", () => {
  const { A, B, C, game } = scene(
    "lord lu_meng, hand slash",
    "rebel guo_jia, hand duel♠1",
    "rebel gan_ning",
    "loyalist huang_gai",
    "renegade xu_chu",
    { deck: "peach♥3 dodge♦2" },
  );
  A.uses("slash", B);
  B.invokes("yiji");
  expect(facesOf(B.awaits("yiji").options[0].cards.from)).toBe("peach♥3 dodge♦2");
  B.chooses("dodge", C);
  expect([B.hand, C.hand]).toEqual(["duel♠1 peach♥3", "dodge♦2"]);
  const gift = (viewer) => game.events("moved", viewer).find(({ reason }) => reason === "give");
  expect([A, B, C].map((viewer) => gift(viewer).cards?.length)).toEqual([undefined, 1, 1]);
});

test("declining yiji for one point does not forfeit the next, and it needs no source", () => {
  const { A } = scene("guo_jia 3, hand peach, judgement lightning", "lu_meng", { from: "start", deck: "slash♠9" });
  A.uses("peach");
  A.declines("yiji");
  A.invokes("yiji");
  A.invokes("yiji");
  expect(A.handSize).toBe(4 + 2);
});
