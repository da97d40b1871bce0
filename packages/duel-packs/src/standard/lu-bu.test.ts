import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("one Dodge is spent in vain against wushuang, and the damage is still 1", () => {
  const { A, B } = scene("lu_bu, hand slash", "gan_ning, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  expect([B.hp, B.hand]).toEqual([3, ""]);
});

test("if the first request fails there is no second", () => {
  const { A, B } = scene("lu_bu, hand slash", "gan_ning, hand dodge dodge");
  A.uses("slash", B);
  expect(B.asked).toEqual(["respond"]);
});

test("Eight Trigrams is offered for each request", () => {
  const { A, B } = scene("lu_bu, hand slash", "gan_ning, equipped eight_trigrams", { deck: "peach♥3 peach♥4" });
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  B.invokes("eight_trigrams");
  expect(B.hp).toBe(4);
});

test("the second request comes even if he has died meanwhile", () => {
  const { A, B } = scene("lu_bu 2, hand slash", "zhang_jiao, hand dodge", "gan_ning", "huang_gai", { deck: "slash♠8" });
  A.uses("slash", B);
  B.uses("dodge");
  B.invokes("leiji", A);
  expect([A.alive, B.hp]).toEqual([false, 2]);
});

test("in his Duel the other needs two Slashes each time, and he one", () => {
  const { A, B } = scene("lu_bu, hand duel slash", "gan_ning, hand slash slash slash");
  A.uses("duel", B);
  B.plays("slash");
  B.plays("slash");
  A.plays("slash");
  B.plays("slash");
  expect(hps(A, B)).toEqual([4, 3]);
});

test("his Barbarians needs only one card", () => {
  const { A, B } = scene("lu_bu, hand barbarians", "gan_ning, hand slash");
  A.uses("barbarians");
  B.plays("slash");
  expect(B.hp).toBe(4);
});

test("hujia is offered for each request", () => {
  const { A, B, C } = scene(
    "rebel lu_bu, hand slash",
    "lord cao_cao",
    "loyalist xu_chu, hand dodge dodge",
    "rebel gan_ning",
    "renegade huang_gai",
  );
  A.uses("slash", B);
  for (const _ of ["first", "second"]) {
    B.invokes("hujia");
    C.plays("dodge");
  }
  expect([B.hp, C.hand]).toEqual([5, ""]);
});

test("jijiang is offered for each request", () => {
  const { A, B, C } = scene(
    "rebel lu_bu, hand duel",
    "lord liu_bei",
    "loyalist zhang_fei, hand slash slash",
    "rebel gan_ning",
    "renegade huang_gai",
  );
  A.uses("duel", B);
  for (const _ of ["first", "second"]) {
    B.invokes("jijiang");
    C.plays("slash");
  }
  expect(hps(A, B)).toEqual([3, 5]);
});
