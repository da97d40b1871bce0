import { distance } from "@taoyuan/duel/pack";
import { expect, test } from "vitest";
import { hps } from "../testing/index.ts";
import { godScene } from "./testing/god-scene.ts";

test("wushen makes his ♥ cards plain Slashes of any reach, within the limit", () => {
  const { A, C, game } = godScene(
    "shen_guan_yu, hand fire_slash♥4 peach♥3 slash♠7",
    "gan_ning",
    "lu_meng",
    "huang_gai",
  );
  expect([A.canUse("slash♠7", C), A.canUse("peach")]).toEqual([false, false]);
  A.uses("fire_slash", C);
  expect([game.events("damaged")[0].element, A.whyNot("peach")]).toEqual(["normal", "limit_reached"]);
});

test("a ♥ Dodge doesn't dodge, a ♥ Peach doesn't rescue him, and a ♥ horse still works", () => {
  const { A, B } = godScene(
    "gan_ning, hand slash, equipped axe",
    "shen_guan_yu 1, hand dodge♥2 peach♥3, equipped zhuahuang",
  );
  expect(distance(A.player.powers[0].duel, A.player, B.player)).toBe(2);
  A.uses("slash", B);
  expect([B.offered, B.alive]).toEqual([[], false]);
});

test("a Slash that is asked of him reaches any distance if it is ♥", () => {
  const { A, B } = godScene("jia_xu, equipped dilu", "shen_guan_yu, hand dodge♥2 slash♠7");
  A.invokes("luanwu");
  expect(B.awaits("luanwu").options[0].cards.from).toHaveLength(1);
  B.uses("dodge♥2", A);
  expect(hps(A, B)).toEqual([2, 5]);
});

test.each([
  ["dodge♦2", false],
  ["peach♥3", true],
  ["peach_garden", true],
])("wuhun counts the blow that kills him, and on %s his killer lives: %s", (deck, lives) => {
  const { A, B, game } = godScene("gan_ning, hand slash peach♥4", "shen_guan_yu 1", "lu_meng", "huang_gai", { deck });
  A.uses("slash", B);
  expect([A.alive, A.marks.nightmare, game.events("dying").length]).toEqual([lives, undefined, 1]);
  expect(game.events("died").slice(1)).toMatchObject(lives ? [] : [{ killer: undefined }]);
});

test("he chooses among those with the most Nightmares", () => {
  const before = (duel) => [2, 3].map((seat) => duel.mark(duel.at(seat), "nightmare", 2));
  const { A, B, C, D } = godScene("gan_ning, hand slash", "shen_guan_yu 1", "lu_meng", "huang_gai", {
    deck: "dodge♦2",
    before,
  });
  A.uses("slash", B);
  expect(B.awaits("wuhun").options).toMatchObject([{ targets: { from: [C.seat, D.seat] } }]);
  B.chooses(D);
  expect([A.alive, D.alive]).toEqual([true, false]);
});

test("if his death ends the game, nobody judges", () => {
  const { A, B, game } = godScene("gan_ning, hand slash", "shen_guan_yu 1");
  A.uses("slash", B);
  expect([game.result.winners, game.events("judged")]).toEqual([[A.seat], []]);
});
