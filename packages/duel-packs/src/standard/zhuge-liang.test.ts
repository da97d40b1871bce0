import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("guanxing sees two cards in 1v1, before his delayed tricks", () => {
  const { A, game } = scene("zhuge_liang, judgement indulgence", "gan_ning", {
    from: "start",
    deck: "slash♠7 peach♥3 dodge♦2",
  });
  A.invokes("guanxing");
  A.chooses("peach slash");
  expect([game.turn, A.hand]).toEqual([A.seat, "slash♠7 dodge♦2"]);
});

test("it sees five at most, orders both ends, and others learn only the counts", () => {
  const { A, B, game } = scene(
    "lord zhuge_liang",
    "rebel gan_ning",
    "rebel lu_meng",
    "rebel xu_chu",
    "loyalist huang_gai",
    "renegade guan_yu",
    { from: "start", deck: "slash♠7 peach♥3 dodge♦2 duel♠1 axe♦5 wine♠3" },
  );
  A.invokes("guanxing");
  A.chooses("axe");
  A.chooses("duel slash dodge peach");
  expect(A.hand).toBe("axe♦5 wine♠3");
  expect(facesOf(game.session.duel.deck.slice(-4))).toBe("duel♠1 slash♠7 dodge♦2 peach♥3");
  expect(game.events("arranged", B)).toEqual([{ type: "arranged", seat: A.seat, top: 1, bottom: 4 }]);
});

test("declining to arrange leaves the cards as they lay", () => {
  const { A } = scene("zhuge_liang", "gan_ning", { from: "start", deck: "slash♠7 peach♥3" });
  A.invokes("guanxing");
  expect(A.hand).toBe("slash♠7 peach♥3");
});

test("kongcheng bars Slashes and Duels, but not other damage", () => {
  const { A, B } = scene("dian_wei, hand slash duel arrows", "zhuge_liang");
  expect([A.whyNot("slash"), A.whyNot("duel")]).toEqual(["protected", "protected"]);
  A.uses("arrows");
  A.invokes("qiangxi", B);
  expect(B.hp).toBe(1);
});

test("emptying his hand does not stop an Axe", () => {
  const { A, B } = scene("lu_meng, hand slash peach wine, equipped axe", "zhuge_liang, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  A.invokes("axe", "peach wine");
  expect(B.hp).toBe(2);
});
