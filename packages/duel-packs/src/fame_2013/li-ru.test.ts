import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("juece hurts a player with no hand, at any distance", () => {
  const { A, C } = scene("li_ru", "gan_ning, hand dodge", "lu_meng, equipped dilu", "huang_gai, hand dodge");
  A.endsPlay();
  expect(A.awaits("juece").options[0].targets.from).toEqual([C.seat]);
  A.invokes("juece", C);
  expect(C.hp).toBe(3);
});

test("mieji shows a black trick onto the deck, and takes a trick or two other cards", () => {
  const { A, B, game } = scene("li_ru, hand indulgence♠6 windfall", "gan_ning, hand duel♦1 dodge, equipped axe");
  expect(A.canInvoke("mieji", "windfall", B)).toBe(false);
  A.invokes("mieji", "indulgence", B);
  B.chooses("dodge axe");
  expect([B.hand, facesOf(game.settled().deck.slice(0, 1))]).toEqual(["duel♦1", "indulgence♠6"]);
  expect(facesOf(game.events("moved").find(({ to }) => to === "deck").cards)).toBe("indulgence♠6");
});

test("they are asked even with one answer, which must be paid in full", () => {
  const { A, B } = scene("li_ru, hand duel♠1", "gan_ning, hand windfall dodge");
  A.invokes("mieji", "duel", B);
  expect(B.awaits("mieji").options.map(({ choice }) => choice)).toEqual(["trick"]);
});

test("with one card they lose it", () => {
  const { A, B } = scene("li_ru, hand duel♠1", "gan_ning, hand dodge");
  A.invokes("mieji", "duel", B);
  expect([B.handSize, B.asked]).toEqual([0, []]);
});

test("fencheng asks for more each time, and for one again after damage", () => {
  const { A, B, C, D } = scene(
    "li_ru",
    "gan_ning, hand dodge dodge",
    "lu_meng, hand slash slash",
    "huang_gai, equipped axe",
  );
  A.invokes("fencheng");
  B.chooses("dodge dodge");
  D.chooses("axe");
  expect([hps(B, C, D), C.asked, A.canInvoke("fencheng")]).toEqual([[4, 2, 4], [], false]);
});

test("its fire spreads before the next player chooses", () => {
  const { A, C, game } = scene("li_ru", "gan_ning, chained", "lu_meng, chained, hand dodge", "huang_gai");
  A.invokes("fencheng");
  C.awaits("fencheng");
  expect(game.session.duel.at(C.seat).hp).toBe(2);
});
