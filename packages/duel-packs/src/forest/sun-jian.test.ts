import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("yinghun can have a player draw X and discard one", () => {
  const { A, B } = scene("sun_jian 1", "gan_ning, equipped axe", { from: "start" });
  A.invokes("yinghun", { choice: "bless" }, B);
  B.chooses("axe");
  expect([B.handSize, B.equipped]).toEqual([3, ""]);
});

test("or draw one and discard X, which is all if they have too few", () => {
  const { A, B } = scene("sun_jian 1", "gan_ning, equipped axe", { from: "start" });
  A.invokes("yinghun", { choice: "curse" }, B);
  expect([B.hand, B.equipped, B.asked]).toEqual(["", "", []]);
});

test("with X = 1 there is one option", () => {
  const { A } = scene("sun_jian 3", "gan_ning", { from: "start" });
  expect(A.offered).toEqual(["yinghun"]);
});

test("it needs a wound", () => {
  const { A } = scene("sun_jian", "gan_ning", { from: "start" });
  expect(A.asked).toEqual([]);
});
