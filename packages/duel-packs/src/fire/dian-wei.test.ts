import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("qiangxi costs 1 hp, can't be answered, and is once a phase", () => {
  const { A, B } = scene("dian_wei", "gan_ning, hand dodge nullify");
  A.invokes("qiangxi", B);
  expect(hps(A, B)).toEqual([3, 3]);
  expect(B.asked).toEqual([]);
  expect(A.canInvoke("qiangxi", B)).toBe(false);
});

test("an equipped weapon that pays for it gives no range", () => {
  const { A, B, C } = scene("dian_wei, hand crossbow, equipped axe", "gan_ning", "lu_meng", "huang_gai");
  expect([A.canInvoke("qiangxi", "axe", C), A.canInvoke("qiangxi", "axe", B)]).toEqual([false, true]);
  A.invokes("qiangxi", "crossbow", C);
  expect(hps(A, C)).toEqual([4, 3]);
});

test("if paying kills him, the damage has no source", () => {
  const { A, B, game } = scene("dian_wei 1", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("qiangxi", B);
  expect(A.alive).toBe(false);
  expect(game.events("damaged")).toMatchObject([{ seat: B.seat, source: undefined }]);
});
