import { expect, test } from "vitest";
import { hps } from "../testing/index.ts";
import { godScene } from "./testing/god-scene.ts";

const raging = (more) => ({ before: (duel) => duel.mark(duel.at(0), "rage", more) });

test("kuangbao starts with two, and counts each point dealt or taken, spread too", () => {
  const { A, B } = godScene("shen_lu_bu, chained, hand wine fire_slash", "gan_ning, chained");
  A.uses("wine");
  A.uses("fire_slash", B);
  expect(A.marks.rage).toBe(2 + 2 + 2 * 2);
});

test.each([
  ["rage", [1, 5]],
  ["hp", [2, 4]],
])("wumou costs %s for an instant trick, and a loss of hp earns no Rage", (choice, left) => {
  const { A } = godScene("shen_lu_bu, hand windfall", "gan_ning");
  A.uses("windfall");
  A.chooses({ choice });
  expect([A.marks.rage, A.hp]).toEqual(left);
});

test("a Nullify counts, and neither a delayed trick nor a recast", () => {
  const { A, B } = godScene("shen_lu_bu, hand indulgence iron_chain nullify", "gan_ning, hand windfall", {
    deck: "dodge♦2 peach♥3",
  });
  A.uses("indulgence", B);
  A.chooses("iron_chain", { choice: "recast" });
  expect(A.asked).toEqual([]);
  A.endsPlay();
  A.uses("nullify");
  expect(A.awaits("wumou").options).toHaveLength(2);
});

test("with no Rage he loses the hp, and the trick goes on if he dies", () => {
  const { A, B, game } = godScene("shen_lu_bu 1, hand barbarians", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("wuqian", B);
  A.uses("barbarians");
  expect([A.alive, B.hp, game.events("damaged")[0].source]).toEqual([false, 3, undefined]);
});

test("wuqian switches off their armour, and lends wushuang against everyone for the turn", () => {
  const { A, B, D } = godScene(
    "shen_lu_bu, hand slash♠7 slash♠8, equipped crossbow",
    "gan_ning, equipped vine_armor",
    "lu_meng",
    "huang_gai, hand dodge",
  );
  A.invokes("wuqian", B);
  A.uses("slash♠7", B);
  A.uses("slash♠8", D);
  D.uses("dodge");
  expect(hps(B, D)).toEqual([3, 3]);
  A.endsPlay();
  expect([A.skills.includes("wushuang"), B.marks]).toEqual([false, {}]);
});

test("armour that is off does nothing as it leaves, and bazhen is off too", () => {
  const { A, B } = godScene("shen_lu_bu, hand dismantle", "gan_ning 2, equipped silver_lion", raging(1));
  A.invokes("wuqian", B);
  A.uses("dismantle", B);
  A.chooses({ choice: "rage" });
  expect([B.equipped, B.hp]).toEqual(["", 2]);
  const second = godScene("shen_lu_bu, hand slash", "wolong");
  second.A.invokes("wuqian", second.B);
  second.A.uses("slash", second.B);
  expect(second.B.asked).toEqual([]);
});

test("shenfen goes round three times, earns Rage, and turns him over", () => {
  const { A, B, C, D } = godScene(
    "shen_lu_bu",
    "guo_jia, equipped axe",
    "lu_meng, hand wine♠3 wine♠9 wine♣3 wine♣9 wine♦9",
    "huang_gai",
    raging(4),
  );
  A.invokes("shenfen");
  B.invokes("yiji");
  C.chooses("wine♠3 wine♠9 wine♣3 wine♣9");
  expect([...hps(B, C, D), B.handSize, B.equipped, C.hand, A.marks.rage, A.faceDown]).toEqual([
    2,
    3,
    3,
    0,
    "",
    "wine♦9",
    3,
    true,
  ]);
});
