import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("junxing is answered only by another type", () => {
  const { A, B } = scene("man_chong, hand dodge duel", "gan_ning, hand slash indulgence axe♦5");
  A.invokes("junxing", "dodge duel", B);
  expect(facesOf(B.awaits("junxing").options[0].cards.from)).toBe("axe♦5");
  B.chooses("axe");
  expect([B.faceDown, B.handSize]).toEqual([false, 2]);
});

test("against all three types they are not asked, turn over and draw", () => {
  const { A, B } = scene("man_chong, hand dodge duel axe", "gan_ning, hand slash");
  A.invokes("junxing", "dodge duel axe", B);
  expect([B.asked, B.faceDown, B.handSize]).toEqual([[], true, 4]);
});

test("one with no hand is not asked, and a face-down player turns face up", () => {
  const { A, B } = scene("man_chong, hand dodge", "gan_ning", {
    before: (duel) => Object.assign(duel.at(1), { faceDown: true }),
  });
  A.invokes("junxing", "dodge", B);
  expect([B.asked, B.faceDown, B.handSize]).toEqual([[], false, 1]);
});

test("yuce heals unless the source has another type, and all tricks are one", () => {
  const { A, B } = scene("gan_ning, hand slash indulgence", "man_chong, hand duel");
  A.uses("slash", B);
  B.invokes("yuce", "duel");
  expect([B.hp, B.handSize, A.asked, A.offered]).toEqual([3, 1, ["yuce"], []]);
});

test("a discard of another type stops the healing", () => {
  const { A, B } = scene("gan_ning, hand slash dodge", "man_chong, hand duel");
  A.uses("slash", B);
  B.invokes("yuce", "duel");
  A.chooses("dodge");
  expect(B.hp).toBe(2);
});

test("it cannot rescue him", () => {
  const { A, B } = scene("gan_ning, hand slash", "man_chong 1, hand duel", "lu_meng", "huang_gai");
  A.uses("slash", B);
  expect([B.alive, B.asked.includes("yuce")]).toEqual([false, false]);
});
