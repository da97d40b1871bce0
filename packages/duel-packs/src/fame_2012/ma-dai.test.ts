import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

function ambush(prey, deck = "dodge♦2") {
  const cast = scene("ma_dai, hand slash♠7 duel", prey, { from: "start", deck });
  cast.A.invokes("qianxi");
  return cast;
}

test("under red they are asked for a Dodge and a Peach, and can give neither", () => {
  const { A, B } = ambush("gan_ning 1, hand dodge peach");
  A.uses("slash♠7", B);
  expect([B.asked, B.offered, B.alive]).toEqual([["respond", "rescue"], [], false]);
});

test("under black a Dodge works and a Nullify does not, until the turn ends", () => {
  const { A, B } = ambush("gan_ning, hand dodge nullify♠11", "slash♣2");
  A.uses("slash♠7", B);
  B.uses("dodge");
  A.uses("duel", B);
  expect([B.hp, B.offered]).toEqual([3, ["dodge"]]);
  A.endsPlay();
  expect(B.marks).toEqual({});
});

test("Eight Trigrams and a converted equipped card still work", () => {
  const { A, B } = ambush("guan_yu, hand dodge, equipped eight_trigrams chitu", "dodge♦2 slash slash peach");
  A.uses("slash♠7", B);
  B.invokes("eight_trigrams");
  A.uses("duel", B);
  expect(facesOf(B.awaits("respond").options[0].cards.from)).toBe("chitu♥5");
  expect(B.hp).toBe(3);
});

test("mashu counts for the distance, and with nobody near nothing happens", () => {
  const { A, C } = scene("ma_dai", "gan_ning", "lu_meng", "huang_gai", { from: "start", deck: "dodge" });
  A.invokes("qianxi");
  A.chooses(C);
  expect(C.marks).toEqual({ qianxi_red: 1 });
  expect(ambush("gongsun_zan 2, equipped dilu").B.marks).toEqual({});
});
