import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("leiji follows an Eight Trigrams Dodge, and comes before the Axe", () => {
  const { A, B, game } = scene("lu_meng, hand slash peach wine, equipped axe", "zhang_jiao, equipped eight_trigrams", {
    deck: "dodge♦2 slash♠8",
  });
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  B.invokes("leiji", A);
  A.awaits("axe");
  expect(game.session.duel.at(A.seat).hp).toBe(2);
});

test("a played Dodge counts, and the thunder spreads", () => {
  const { A, B, C } = scene(
    "lu_meng, chained, hand arrows",
    "zhang_jiao, hand dodge",
    "gan_ning, chained, equipped vine_armor",
    "huang_gai",
    { deck: "slash♠8" },
  );
  A.uses("arrows");
  B.plays("dodge");
  B.invokes("leiji", C);
  expect(hps(A, B, C)).toEqual([2, 3, 2]);
});

test("a Dodge that is only discarded does not", () => {
  const { A, B } = scene("lu_meng, hand dismantle", "zhang_jiao, hand dodge");
  A.uses("dismantle", B);
  expect(B.asked).not.toContain("leiji");
});

test("guidao may spend Eight Trigrams on its own judgement, which then fails", () => {
  const { A, B } = scene("lu_meng, hand slash", "zhang_jiao, equipped eight_trigrams", { deck: "peach♥3" });
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  B.invokes("guidao", "eight_trigrams");
  expect([B.hp, B.hand]).toEqual([2, "peach♥3"]);
});

test("huangtian lets another Qun hero give him a Dodge or Lightning, openly, once a phase", () => {
  const { A, B, game } = scene(
    "rebel lu_bu, hand dodge♦2 lightning slash",
    "lord zhang_jiao",
    "rebel lu_meng",
    "loyalist huang_gai",
    "renegade xu_chu",
  );
  expect(["dodge", "lightning", "slash"].map((card) => A.canInvoke("huangtian", card))).toEqual([true, true, false]);
  A.invokes("huangtian", "dodge");
  expect([B.hand, A.canInvoke("huangtian", "lightning")]).toEqual(["dodge♦2", false]);
  expect(facesOf(game.events("moved").at(-1).cards)).toBe("dodge♦2");
});

test("other kingdoms don't get it", () => {
  const { A } = scene(
    "rebel gan_ning, hand dodge",
    "lord zhang_jiao",
    "rebel lu_meng",
    "loyalist huang_gai",
    "renegade xu_chu",
  );
  expect(A.canInvoke("huangtian", "dodge")).toBe(false);
});
