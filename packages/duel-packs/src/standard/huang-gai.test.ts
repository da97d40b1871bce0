import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("kurou trades 1 hp for two cards, as often as he likes, and is no damage", () => {
  const { A, game } = scene("huang_gai, chained", "gan_ning");
  A.invokes("kurou");
  A.invokes("kurou");
  expect([A.hp, A.handSize, game.events("damaged")]).toEqual([2, 4, []]);
});

test("a death by kurou has no killer and draws nothing", () => {
  const { A, game } = scene(
    "rebel huang_gai 1",
    "lord gan_ning",
    "rebel lu_meng",
    "loyalist xu_chu",
    "renegade guan_yu",
  );
  A.invokes("kurou");
  expect(game.events("died")).toMatchObject([{ seat: A.seat, killer: undefined }]);
  expect(A.hand).toBe("");
});
