import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("yongsi counts the kingdoms afresh, takes equipment, and comes before the hand limit", () => {
  const { A, B } = scene("yuan_shu 1, hand slash, equipped axe", "cao_cao 1", "gan_ning", "lu_meng", {
    from: "start",
    deck: "dodge dodge dodge dodge dodge",
  });
  expect(A.handSize).toBe(6);
  A.uses("slash", B);
  A.endsPlay();
  A.chooses("axe dodge");
  expect(A.awaits("discard").about.count).toBe(3);
});

test("he discards even if he did not draw, as many as he can", () => {
  const { A } = scene("yuan_shu, hand dodge, judgement supply_shortage", "gan_ning", { from: "start", deck: "peach" });
  A.endsPlay();
  expect(A.handSize).toBe(0);
});

const court = (lord, pretender, ...rest) =>
  scene(`lord ${lord}`, `rebel ${pretender}`, "rebel gan_ning", "loyalist lu_meng", "renegade huang_gai", ...rest);

test("weidi copies the lord's skill, with no hp and no word of his role, and the lord can help him", () => {
  const { A, B, C, game } = court("liu_bei, hand slash", "yuan_shu", { turn: 1 });
  expect([B.skills, B.maxHp, game.view(C).seats[1].role]).toEqual([["yongsi", "weidi", "jijiang"], 4, undefined]);
  B.invokes("jijiang", C);
  A.plays("slash");
  expect(C.hp).toBe(3);
});

test("the limits of the two are counted apart", () => {
  const { A, B, C } = scene(
    "lord zhang_jiao",
    "rebel yuan_shu",
    "rebel lu_bu, hand dodge dodge dodge",
    "loyalist lu_meng",
    "renegade huang_gai",
    { turn: 2 },
  );
  C.invokes("huangtian", "dodge", { of: A });
  C.invokes("huangtian", "dodge", { of: B });
  expect([A.handSize, B.handSize, C.canInvoke("huangtian", "dodge")]).toEqual([1, 1, false]);
});

test("without a lord there is nothing to copy", () => {
  expect(scene("yuan_shu", "liu_bei").A.skills).toEqual(["yongsi", "weidi"]);
});
