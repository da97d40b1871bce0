import { expect, test } from "vitest";
import { hps, scene } from "../testing/plain.ts";

test("Dismantle discards a card from any of the three zones, at any distance", () => {
  const { A, C } = scene(
    "soldier, hand dismantle dismantle dismantle dismantle",
    "archer",
    "scout, hand peach, equipped axe, judgement lightning",
    "rider",
  );
  A.uses("dismantle", C);
  A.chooses("lightning");
  A.uses("dismantle", C);
  A.chooses("hand");
  A.uses("dismantle", C);
  expect([C.hand, C.equipped, C.judgement]).toEqual(["", "", ""]);
  expect(A.whyNot("dismantle")).toBe("no_target");
});

test("Dismantle does nothing if the target spent its last card in the window", () => {
  const { A, B, game } = scene("soldier, hand dismantle nullify", "archer, hand nullify");
  A.uses("dismantle", B);
  B.uses("nullify");
  A.uses("nullify");
  expect(A.asked).not.toContain("dismantle");
  expect(game.events("cancelled")).toEqual([]);
});

test("Snatch reaches distance 1, and takes equipment into the hand", () => {
  const { A, B, C } = scene("soldier, hand snatch", "archer, hand peach, equipped axe", "scout, hand dodge", "rider");
  expect(A.canUse("snatch", C)).toBe(false);
  A.uses("snatch", B);
  A.chooses("axe");
  expect([A.hand, A.equipped, B.equipped]).toEqual(["axe♦5", "", ""]);
});

test("only the two hands see a card that is snatched from a hand", () => {
  const { A, B, C, game } = scene(
    "lord soldier, hand snatch",
    "rebel archer, hand peach♥3",
    "rebel scout",
    "loyalist rider",
    "renegade guard",
  );
  A.uses("snatch", B);
  const gain = (viewer) => game.events("moved", viewer).find(({ reason }) => reason === "gain");
  expect([A, B, C, undefined].map((viewer) => gain(viewer).cards?.length)).toEqual([1, 1, undefined, undefined]);
});

test("Windfall draws two", () => {
  const { A } = scene("soldier, hand windfall", "archer", { deck: "slash♠7 dodge♦2" });
  A.uses("windfall");
  expect(A.hand).toBe("slash♠7 dodge♦2");
});

test("Peach Garden heals each wounded player", () => {
  const { A, B, C, D } = scene("soldier 2, hand peach_garden", "archer 1", "scout", "rider 3");
  A.uses("peach_garden");
  expect(hps(A, B, C, D)).toEqual([3, 2, 4, 4]);
});

test("Peach Garden can be used when nobody is wounded", () => {
  const { A, B } = scene("soldier, hand peach_garden", "archer, hand nullify");
  A.uses("peach_garden");
  expect(B.asked).toEqual([]);
});

test("Harvest gives each player a card in turn, and the last has no choice", () => {
  const { A, B } = scene("soldier, hand harvest", "archer", { deck: "peach♥4 slash♠7" });
  A.uses("harvest");
  A.chooses("slash");
  expect([A.hand, B.hand]).toEqual(["slash♠7", "peach♥4"]);
  expect(B.asked).toEqual([]);
});

test("Iron Chain flips one or two players, who may include its user", () => {
  const { A, B, C } = scene("soldier, hand iron_chain", "archer, chained", "scout", "rider");
  expect(A.canUse("iron_chain", A, B, C)).toBe(false);
  A.uses("iron_chain", A, B);
  expect([A.chained, B.chained, C.chained]).toEqual([true, false, false]);
});
