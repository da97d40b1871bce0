import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("rende heals once, when the gifts of a phase reach two", () => {
  const { A, B, C, D } = scene("liu_bei 1, hand slash dodge peach duel", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("rende", "slash", B);
  expect(A.hp).toBe(1);
  A.invokes("rende", "dodge", C);
  expect(A.hp).toBe(2);
  A.invokes("rende", "peach duel", D);
  expect([A.hp, D.handSize]).toEqual([2, 2]);
});

test("the heal is lost if he is unwounded at that moment", () => {
  const { A, B, D } = scene("liu_bei, hand slash dodge duel peach wine", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("rende", "slash dodge", B);
  A.uses("duel", B);
  B.plays("slash");
  A.invokes("rende", "peach wine", D);
  expect(A.hp).toBe(3);
});

test("a jijiang Slash is his, with his Wine and limit, and keeps its element", () => {
  const { A, B, C, D, game } = scene(
    "lord liu_bei, hand wine slash",
    "rebel cao_cao",
    "loyalist zhang_fei, hand fire_slash♥4",
    "rebel guan_yu, hand slash",
    "renegade huang_gai",
  );
  A.uses("wine");
  A.invokes("jijiang", B);
  C.plays("fire_slash");
  B.invokes("jianxiong");
  expect(game.events("damaged")).toMatchObject([{ source: A.seat, amount: 2, element: "fire" }]);
  expect([B.hand, D.asked, A.whyNot("slash")]).toEqual(["fire_slash♥4", [], "limit_reached"]);
});

test("a helper may convert, and the Slash keeps its colour", () => {
  const { A, B, C, game } = scene(
    "lord liu_bei",
    "rebel gan_ning, equipped renwang_shield",
    "loyalist zhang_fei, hand duel♠1 snatch♠3, equipped serpent_spear",
    "rebel lu_meng",
    "renegade huang_gai",
  );
  A.invokes("jijiang", B);
  C.invokes("serpent_spear", "duel snatch");
  expect(game.events("unaffected")).toMatchObject([{ skill: "renwang_shield" }]);
});

test("if nobody helps nothing is counted, but it can't be a play action again", () => {
  const { A, B, C } = scene(
    "lord liu_bei, hand slash duel",
    "rebel gan_ning, hand slash",
    "loyalist zhang_fei, hand slash",
    "rebel lu_meng",
    "renegade huang_gai",
  );
  A.invokes("jijiang", B);
  expect([A.canInvoke("jijiang", B), A.canUse("slash", B)]).toEqual([false, true]);
  A.uses("duel", B);
  B.plays("slash");
  A.invokes("jijiang");
  C.plays("slash");
  expect(hps(A, B)).toEqual([5, 3]);
});

test("jijiang never qualifies for the Halberd", () => {
  const { A, B, D } = scene(
    "lord liu_bei, equipped halberd",
    "rebel gan_ning",
    "loyalist zhang_fei",
    "rebel lu_meng",
    "renegade huang_gai",
  );
  expect([A.canInvoke("jijiang", B), A.canInvoke("jijiang", B, D)]).toEqual([true, false]);
});

test("the Fan lights a helper's plain Slash", () => {
  const { A, B, C } = scene(
    "lord liu_bei, equipped fan",
    "rebel gan_ning, equipped vine_armor",
    "loyalist zhang_fei, hand slash",
    "rebel lu_meng",
    "renegade huang_gai",
  );
  A.invokes("jijiang", { via: "fan" }, B);
  C.plays("slash");
  expect(B.hp).toBe(2);
});

test("jijiang needs another living Shu hero", () => {
  const { A, B } = scene(
    "lord liu_bei",
    "rebel gan_ning",
    "loyalist zhang_fei, dead",
    "rebel lu_meng",
    "renegade huang_gai",
  );
  expect(A.canInvoke("jijiang", B)).toBe(false);
});

test("if nobody helps he may play his own Slash, but not ask again for that request", () => {
  const { A, B } = scene(
    "rebel gan_ning, hand barbarians",
    "lord liu_bei, hand slash",
    "loyalist zhang_fei",
    "rebel lu_meng",
    "renegade huang_gai",
  );
  A.uses("barbarians");
  B.invokes("jijiang");
  B.plays("slash");
  expect([B.hp, B.offered]).toEqual([5, ["slash", "jijiang", "slash"]]);
});
