import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

function weighing() {
  const cast = scene("gan_ning, hand slash♠7", "cao_chong", { deck: "dodge♦2 dodge♦3 dodge♦8 slash♦13" });
  cast.A.uses("slash", cast.B);
  cast.B.invokes("chengxiang");
  return cast;
}

test("chengxiang takes cards up to 13 in all, and discards the rest", () => {
  const { B, game } = weighing();
  B.chooses("dodge♦8");
  expect(facesOf(B.awaits("chengxiang").options[0].cards.from)).toBe("dodge♦2 dodge♦3");
  B.chooses("dodge♦2");
  B.chooses("dodge♦3");
  expect([B.hand, game.discard]).toEqual(["dodge♦8 dodge♦2 dodge♦3", "slash♦13 slash♠7"]);
});

test.each(["slash♦13", "dodge♦2"])("he must take one, and may stop at %s", (card) => {
  const { B } = weighing();
  expect(B.awaits("chengxiang").options).toHaveLength(1);
  B.chooses(card);
  expect(B.hand).toBe(card);
});

test("renxin stops any amount, and turns him over either way", () => {
  const { A, B, C } = scene(
    "zhang_fei, hand wine slash slash",
    "gan_ning 1",
    "cao_chong, hand axe, equipped dilu",
    "lu_meng",
  );
  A.uses("wine");
  A.uses("slash", B);
  C.invokes("renxin", "axe");
  expect([B.hp, C.faceDown]).toEqual([1, true]);
  A.uses("slash", B);
  C.invokes("renxin", "dilu");
  expect([B.hp, C.faceDown]).toEqual([1, false]);
});

test.each([
  ["gan_ning", 1, true],
  ["gan_ning", 2, false],
  ["zhang_chunhua", 1, false],
])("with any card, is he asked when %s hits a player at %i hp? %s", (hero, hp, asked) => {
  const { A, B, C } = scene(`${hero}, hand slash`, `huang_gai ${hp}`, "cao_chong, hand dodge", "lu_meng");
  A.uses("slash", B);
  expect(C.asked.includes("renxin")).toBe(asked);
});
