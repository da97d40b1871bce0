import { expect, test } from "vitest";
import { hps, scene } from "../testing/scene.ts";

test("Dismantle discards a card from any of the three zones, at any distance", () => {
  const { A, C } = scene(
    "lu_meng, hand dismantle dismantle dismantle dismantle",
    "gan_ning",
    "zhang_fei, hand peach, equipped axe, judgement lightning",
    "huang_gai",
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
  const { A, B, game } = scene("lu_meng, hand dismantle nullify", "gan_ning, hand nullify");
  A.uses("dismantle", B);
  B.uses("nullify");
  A.uses("nullify");
  expect(A.asked).not.toContain("dismantle");
  expect(game.events("cancelled")).toEqual([]);
});

test("Snatch reaches distance 1, and takes equipment into the hand", () => {
  const { A, B, C } = scene(
    "lu_meng, hand snatch",
    "gan_ning, hand peach, equipped axe",
    "zhang_fei, hand dodge",
    "huang_gai",
  );
  expect(A.canUse("snatch", C)).toBe(false);
  A.uses("snatch", B);
  A.chooses("axe");
  expect([A.hand, A.equipped, B.equipped]).toEqual(["axe♦5", "", ""]);
});

test("only the two hands see a card that is snatched from a hand", () => {
  const { A, B, C, game } = scene(
    "lord lu_meng, hand snatch",
    "rebel gan_ning, hand peach♥3",
    "rebel zhang_fei",
    "loyalist huang_gai",
    "renegade xu_chu",
  );
  A.uses("snatch", B);
  const gain = (viewer) => game.events("moved", viewer).find(({ reason }) => reason === "gain");
  expect([A, B, C, undefined].map((viewer) => gain(viewer).cards?.length)).toEqual([1, 1, undefined, undefined]);
});

test("Windfall draws two", () => {
  const { A } = scene("lu_meng, hand windfall", "gan_ning", { deck: "slash♠7 dodge♦2" });
  A.uses("windfall");
  expect(A.hand).toBe("slash♠7 dodge♦2");
});

test("Peach Garden heals each wounded player", () => {
  const { A, B, C, D } = scene("lu_meng 2, hand peach_garden", "gan_ning 1", "zhang_fei", "huang_gai 3");
  A.uses("peach_garden");
  expect(hps(A, B, C, D)).toEqual([3, 2, 4, 4]);
});

test("Peach Garden can be used when nobody is wounded", () => {
  const { A, B } = scene("lu_meng, hand peach_garden", "gan_ning, hand nullify");
  A.uses("peach_garden");
  expect(B.asked).toEqual([]);
});

test("Harvest gives each player a card in turn, and the last has no choice", () => {
  const { A, B } = scene("lu_meng, hand harvest", "gan_ning", { deck: "peach♥4 slash♠7" });
  A.uses("harvest");
  A.chooses("slash");
  expect([A.hand, B.hand]).toEqual(["slash♠7", "peach♥4"]);
  expect(B.asked).toEqual([]);
});

test("Iron Chain flips one or two players, who may include its user", () => {
  const { A, B, C } = scene("lu_meng, hand iron_chain", "gan_ning, chained", "zhang_fei", "huang_gai");
  expect(A.canUse("iron_chain", A, B, C)).toBe(false);
  A.uses("iron_chain", A, B);
  expect([A.chained, B.chained, C.chained]).toEqual([true, false, false]);
});
