import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("luoying takes any of the clubs that another player sheds", () => {
  const { A, B } = scene("gan_ning 1, hand slash♣2 slash♣3 slash♠7 dodge", "cao_zhi");
  A.endsPlay();
  A.chooses("slash♣2 slash♣3 slash♠7");
  expect(facesOf(B.awaits("luoying").options[0].cards.from)).toBe("slash♣2 slash♣3");
  B.invokes("luoying", "slash♣3");
  expect(B.hand).toMatch(/^slash♣3/);
});

test("luoying takes a judgement card, and one that a retrial replaces", () => {
  const { A, B } = scene("sima_yi, hand slash♣3, judgement indulgence", "cao_zhi", { from: "start", deck: "slash♣2" });
  A.invokes("guicai", "slash♣3");
  B.invokes("luoying", "slash♣2");
  B.invokes("luoying", "slash♣3");
  expect(B.hand).toMatch(/^slash♣2 slash♣3/);
});

test("cards that are used, played, recast, replaced or spent in a pindian are not for luoying", () => {
  const { A, B } = scene(
    "taishi_ci, hand duel♣1 slash♣2 iron_chain♣10 slash♣11 axe, equipped crossbow♣1",
    "cao_zhi, hand slash♠7 dodge♦2",
  );
  A.uses("duel", B);
  B.plays("slash");
  A.plays("slash♣2");
  A.chooses("iron_chain", { choice: "recast" });
  A.uses("axe");
  A.invokes("tianyi", B);
  A.chooses("slash♣11");
  expect(B.asked).not.toContain("luoying");
});

test("nor is a judgement card that its player gains", () => {
  const { A, B } = scene("zhen_ji", "cao_zhi", { from: "start", deck: "slash♣2 dodge♦2" });
  A.invokes("luoshen");
  expect(A.hand).toContain("slash♣2");
  expect(B.asked).toEqual([]);
});

test("jiushi is a Wine for turning over, and he then misses a turn", () => {
  const { A, B, game } = scene("cao_zhi, hand slash wine", "gan_ning");
  A.invokes("jiushi");
  expect(A.whyNot("wine")).toBe("limit_reached");
  A.uses("slash", B);
  expect([A.faceDown, B.hp]).toEqual([true, 2]);
  A.endsPlay();
  B.endsPlay();
  expect([A.faceDown, game.turn]).toEqual([false, B.seat]);
});

test("jiushi rescues him with no cards, and only a later damage turns him back", () => {
  const { A, B } = scene("zhang_fei, hand slash slash", "cao_zhi 1, hand peach");
  A.uses("slash", B);
  B.invokes("jiushi");
  expect([B.hp, B.faceDown, B.asked.includes("jiushi")]).toEqual([1, true, false]);
  A.uses("slash", B);
  expect(B.awaits("rescue").options.map(({ skill }) => skill)).not.toContain("jiushi");
  B.uses("peach");
  B.invokes("jiushi");
  expect(B.faceDown).toBe(false);
});

test("he is asked for his rescue with an empty hand", () => {
  const { A, B } = scene("gan_ning, hand slash", "cao_zhi 1");
  A.uses("slash", B);
  B.invokes("jiushi");
  expect(B.hp).toBe(1);
});
