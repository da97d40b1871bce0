import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("replacing equipment lets him discard two cards, of any players at any distance", () => {
  const { A, B, C } = scene(
    "ling_tong, hand crossbow, equipped axe",
    "gan_ning, hand dodge dodge",
    "lu_meng, equipped dilu",
    "huang_gai",
  );
  A.uses("crossbow");
  A.invokes("xuanfeng", "dilu", { with: C });
  A.invokes("xuanfeng", "hand", { with: B });
  expect([B.handSize, C.equipped, A.asked.length]).toEqual([1, "", 2]);
});

test("several cards lost in one move are one trigger", () => {
  const { A, B } = scene("wu_guotai 1, hand dodge", "ling_tong, equipped axe dilu");
  A.invokes("ganlu", { with: A }, B);
  expect(B.asked).toEqual(["xuanfeng"]);
});

test.each([
  ["dodge dodge", 2, ["discard", "xuanfeng"]],
  ["dodge", 3, ["discard"]],
])("in his discard phase it takes two cards: %s", (cards, hp, asked) => {
  const { A } = scene(`ling_tong ${hp}, hand dodge dodge dodge dodge`, "gan_ning, hand slash");
  A.endsPlay();
  A.chooses(cards);
  expect(A.asked).toEqual(asked);
});
