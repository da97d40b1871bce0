import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test.each([
  [3, true],
  [2, false],
])("at %i hp, does yicong add to his horse against another's? %s", (hp, reaches) => {
  const { A, C } = scene(
    `gongsun_zan ${hp}, hand slash, equipped chitu`,
    "gan_ning",
    "lu_meng, equipped dilu",
    "huang_gai",
  );
  expect(A.canUse("slash", C)).toBe(reaches);
});

test("he is out of reach as soon as he falls to 2", () => {
  const { A, B } = scene("zhang_fei, hand slash slash", "gongsun_zan 3");
  A.uses("slash", B);
  expect(A.whyNot("slash")).toBe("out_of_range");
});

test("a Slash that is already aimed still hits", () => {
  const { A, B, D } = scene("gan_ning, hand fire_slash", "fu_huanghou, chained", "lu_meng", "gongsun_zan 3, chained");
  A.uses("fire_slash", B);
  B.invokes("qiuyuan", D);
  expect(D.hp).toBe(1);
});
