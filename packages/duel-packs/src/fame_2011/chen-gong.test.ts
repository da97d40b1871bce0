import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("mingce gives a card in the open, for a free Slash that is the receiver's", () => {
  const { A, B, C, D, game } = scene("chen_gong, hand slash♠7", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("mingce", "slash", D);
  A.chooses(C);
  D.invokes("mingce");
  expect([C.hp, D.hand, game.events("damaged")[0].source]).toEqual([3, "slash♠7", D.seat]);
  expect(facesOf(game.events("moved", B).at(-1).cards)).toBe("slash♠7");
});

test("a weapon given adds no range, he may be named, and declining draws a card", () => {
  const { A, B, C } = scene("chen_gong, equipped kylin_bow", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("mingce", "kylin_bow", B);
  expect(A.awaits("mingce").options[0].targets.from).toEqual([A.seat, C.seat]);
  A.chooses(A);
  expect([A.hp, B.handSize]).toEqual([3, 2]);
});

test("with nobody to name they draw", () => {
  const { A, B } = scene("chen_gong, hand slash, equipped dilu", "gan_ning");
  A.invokes("mingce", "slash", B);
  expect([B.handSize, B.asked]).toEqual([2, []]);
});

test("zhichi stops Slashes and instant tricks for the turn, good ones too", () => {
  const { A, B } = scene("zhang_fei, hand slash slash duel peach_garden", "chen_gong");
  A.uses("slash", B);
  A.uses("slash", B);
  A.uses("duel", B);
  A.uses("peach_garden");
  expect(B.hp).toBe(2);
  A.endsPlay();
  expect(B.marks).toEqual({});
});

test("skills, spread damage and delayed tricks still reach him", () => {
  const { A, B, D } = scene(
    "dian_wei, hand duel indulgence fire_slash",
    "chen_gong, chained",
    "lu_meng",
    "gan_ning, chained",
    { before: (duel) => Object.assign(duel.at(1), { hp: 4, maxHp: 4 }) },
  );
  A.uses("duel", B);
  A.invokes("qiangxi", B);
  A.uses("fire_slash", D);
  A.uses("indulgence", B);
  expect([B.hp, B.judgement]).toEqual([1, "indulgence♠6"]);
});

test("damage in his own turn does not start it", () => {
  const { A, B } = scene("chen_gong, hand duel windfall", "gan_ning, hand slash");
  A.uses("duel", B);
  B.plays("slash");
  A.uses("windfall");
  expect([A.hp, A.handSize]).toEqual([2, 2]);
});
