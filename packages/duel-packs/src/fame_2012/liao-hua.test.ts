import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("dangxian has a Slash of its own, but shares the turn's Wine, whose bonus carries over", () => {
  const { A, B } = scene("liao_hua, hand slash slash wine wine", "gan_ning", { from: "start" });
  A.uses("slash", B);
  A.uses("wine");
  expect(A.handSize).toBe(2);
  A.endsPlay();
  expect(A.whyNot("wine")).toBe("limit_reached");
  A.uses("slash", B);
  expect(B.hp).toBe(1);
});

test("Indulgence costs him only the ordinary play phase", () => {
  const { A, B, game } = scene("liao_hua, hand slash, judgement indulgence", "gan_ning", {
    from: "start",
    deck: "slash♣2",
  });
  A.uses("slash", B);
  A.endsPlay();
  expect([B.hp, game.turn]).toEqual([3, 1]);
});

test("fuli heals to the number of kingdoms and turns him over, once", () => {
  const { A, B } = scene("zhang_fei, hand wine slash slash slash slash", "liao_hua 1", "cao_cao", "gan_ning");
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("fuli");
  expect([B.hp, B.faceDown]).toEqual([3, true]);
  for (let blow = 0; blow < 3; blow++) A.uses("slash", B);
  expect([B.alive, B.asked]).toEqual([false, ["rescue"]]);
});

test("among his own kingdom it still saves him, and a face-down hero turns face up", () => {
  const { A, B } = scene("zhang_fei, hand slash", "liao_hua 1", {
    before: (duel) => Object.assign(duel.at(1), { faceDown: true }),
  });
  A.uses("slash", B);
  B.invokes("fuli");
  expect([B.hp, B.faceDown]).toEqual([1, false]);
});
