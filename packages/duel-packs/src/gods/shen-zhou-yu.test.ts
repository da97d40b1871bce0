import { expect, test } from "vitest";
import { hps } from "../testing/index.ts";
import { godScene } from "./testing/god-scene.ts";

const FOUR = "slash♠7 peach♥3 slash♣2 dodge♦2";
function pays(actor) {
  for (const card of FOUR.split(" ")) actor.chooses(card);
}

test.each([
  ["heal", [2, 4]],
  ["hurt", [0, 4]],
])("qinyin after two discards: %s, beginning with him", (choice, left) => {
  const { A, B } = godScene("shen_zhou_yu 1, hand dodge♦2 dodge♦3 dodge♦4", "gan_ning");
  A.endsPlay();
  A.chooses("dodge♦2 dodge♦3");
  A.invokes("qinyin", { choice });
  expect(hps(A, B)).toEqual(left);
});

test("those whom it kills have no killer, and one discard is too few", () => {
  const { A, game } = godScene("shen_zhou_yu 2, hand dodge♦2 dodge♦3 dodge♦4 dodge♦5", "gan_ning 1");
  A.endsPlay();
  A.chooses("dodge♦2 dodge♦3");
  A.invokes("qinyin", { choice: "hurt" });
  expect(game.events("died")).toMatchObject([{ seat: 1, killer: undefined }]);
  const one = godScene("shen_zhou_yu 1, hand dodge♦2 dodge♦3", "gan_ning").A;
  one.endsPlay();
  one.chooses("dodge♦2");
  expect(one.asked).toEqual(["discard"]);
});

test("a small yeyan is free and once a game, and each share spreads before the next", () => {
  const { A, B, C, D } = godScene("shen_zhou_yu", "gan_ning, chained", "lu_meng, chained", "huang_gai");
  expect(A.canInvoke("yeyan", { choice: "two" }, B)).toBe(false);
  A.invokes("yeyan", A, B, C);
  expect([...hps(A, B, C, D), A.canInvoke("yeyan", B)]).toEqual([3, 3, 2, 4, false]);
});

test("a great one costs four suits and 3 hp", () => {
  const { A, B, C } = godScene(`shen_zhou_yu, hand ${FOUR}`, "gan_ning", "lu_meng", "huang_gai");
  A.invokes("yeyan", { choice: "two_one", with: C }, B);
  pays(A);
  expect([...hps(A, B, C), A.hand]).toEqual([1, 3, 2, ""]);
});

test("if he dies of paying, the damage has no source", () => {
  const { A, B, game } = godScene(`shen_zhou_yu 3, hand ${FOUR}`, "gan_ning", "lu_meng", "huang_gai");
  A.invokes("yeyan", { choice: "three" }, B);
  pays(A);
  expect([A.alive, game.events("damaged")]).toMatchObject([false, [{ amount: 3, source: undefined }]]);
});
