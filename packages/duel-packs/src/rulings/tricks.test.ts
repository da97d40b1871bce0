import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("19. Nullify covers one target", () => {
  const { A, B, C, D } = scene("lu_meng, hand barbarians♠7", "gan_ning, hand nullify♠11", "zhang_fei", "huang_gai");
  A.uses("barbarians");
  B.declines("nullify");
  B.uses("nullify");
  expect(hps(B, C, D)).toEqual([3, 4, 3]);
});

test("20. Nullify on Nullify, with jizhi", () => {
  const { A, B } = scene("huang_yueying, hand windfall♥7", "gan_ning, hand nullify♠11", {
    deck: "nullify♣12 slash♠7 slash♠8 slash♠9",
  });
  A.uses("windfall");
  A.invokes("jizhi");
  A.declines("nullify");
  B.uses("nullify");
  A.uses("nullify");
  A.invokes("jizhi");
  expect(A.hand).toBe("slash♠7 slash♠8 slash♠9");
});

test("21. a taken card keeps resolving", () => {
  const { A, B, C, D } = scene("lu_meng, hand barbarians♠7", "cao_cao, hand nullify♠11", "zhu_rong", "huang_gai");
  A.uses("barbarians");
  B.invokes("jianxiong");
  expect(B.awaits("nullify").about.target).toBe(D.seat);
  expect(B.asked).toEqual(["nullify", "respond", "jianxiong", "nullify"]);
  expect(hps(B, C, D)).toEqual([3, 4, 3]);
  expect([B.hand, C.hand]).toEqual(["nullify♠11 barbarians♠7", ""]);
});

test("22. Borrowed Sword on oneself, declined", () => {
  const { A, B } = scene("lu_meng, hand borrowed_sword♣12 slash♠7", "gan_ning, hand slash♣3, equipped axe♦5");
  A.uses("borrowed_sword", { with: B }, A);
  expect(A.hand).toBe("slash♠7 axe♦5");
  expect(A.canUse("slash", B)).toBe(true);
});

test("22. Borrowed Sword on oneself, obeyed", () => {
  const { A, B } = scene("lu_meng, hand borrowed_sword♣12 slash♠7", "gan_ning, hand slash♣3, equipped axe♦5");
  A.uses("borrowed_sword", { with: B }, A);
  B.uses("slash");
  expect([A.hp, B.equipped]).toEqual([3, "axe♦5"]);
  expect(A.canUse("slash", B)).toBe(true);
});

test("23. Borrowed Sword needs a legal victim", () => {
  const { A } = scene("zhuge_liang, hand borrowed_sword♣12", "gan_ning, hand slash♣3, equipped axe♦5");
  expect(A.whyNot("borrowed_sword")).toBe("no_target");
});

test("23. with another card in hand he is one", () => {
  const { A, B } = scene("zhuge_liang, hand borrowed_sword♣12 dodge♦2", "gan_ning, hand slash♣3, equipped axe♦5");
  expect(A.canUse("borrowed_sword", { with: B }, A)).toBe(true);
});

test("24. Fire Attack matches suit, not colour", () => {
  const { A, B } = scene("lu_meng, hand fire_attack♥2 dodge♦3 peach♥3", "cao_cao, hand slash♥10");
  A.uses("fire_attack", B);
  expect(facesOf(A.awaits("fire_attack").options[0].cards.from)).toBe("peach♥3");
  A.chooses("peach");
  B.invokes("jianxiong");
  expect([B.hp, B.hand]).toEqual([3, "slash♥10 fire_attack♥2"]);
});

test("25. recasting is not using", () => {
  const { A, B } = scene("huang_yueying, hand iron_chain♣10", "gan_ning, hand nullify♠11", { deck: "slash♠7" });
  A.chooses("iron_chain", { choice: "recast" });
  expect([A.asked, B.asked]).toEqual([[], []]);
  expect(A.hand).toBe("slash♠7");
});

test("26. Harvest with a Nullify", () => {
  const { A, B, game } = scene("lu_meng, hand harvest♥3", "gan_ning, hand nullify♠11", { deck: "peach♥4 slash♠7" });
  A.uses("harvest");
  expect(facesOf(game.session.duel.table)).toBe("harvest♥3 peach♥4 slash♠7");
  B.uses("nullify");
  B.chooses("peach");
  expect([A.hand, B.hand]).toEqual(["", "peach♥4"]);
  expect(game.discard).toContain("slash♠7");
});

test("27. Peach Garden skips the unwounded", () => {
  const { A, B } = scene("lu_meng 3, hand peach_garden♥1", "gan_ning, hand nullify♠11 peach♥3");
  A.uses("peach_garden");
  expect(B.awaits("nullify").about.target).toBe(A.seat);
  expect(B.asked).toEqual(["nullify"]);
  expect(hps(A, B)).toEqual([4, 4]);
});

test("28. wushuang works in a Duel that he did not start", () => {
  const { A, B, game } = scene("gan_ning, hand duel♠1 slash♠7", "lu_bu, hand slash♣3");
  A.uses("duel", B);
  B.plays("slash");
  A.plays("slash");
  expect(game.events("damaged")).toMatchObject([{ seat: A.seat, source: B.seat, hp: 3 }]);
  expect(game.discard).toBe("slash♣3 slash♠7 duel♠1");
});
