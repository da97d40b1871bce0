import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("under xiangle an unpaid Slash has no effect, is counted, and is not dodged", () => {
  const { A, B } = scene("gan_ning, hand slash♠7 slash♠8, equipped dragon_blade", "liu_shan");
  A.uses("slash♠7", B);
  expect([B.hp, A.asked, A.whyNot("slash")]).toEqual([3, ["xiangle"], "limit_reached"]);
});

test("its user is asked with any hand card, and pays afresh for a Dragon Blade's next", () => {
  const { A, B } = scene("gan_ning, hand slash♠7 slash♠8 wine duel, equipped dragon_blade", "liu_shan, hand dodge");
  A.uses("slash♠7", B);
  A.chooses("wine");
  B.uses("dodge");
  A.uses("slash♠8");
  expect([B.hp, A.asked]).toEqual([3, ["xiangle", "dragon_blade", "xiangle"]]);
});

test("fangquan gives an extra turn after his discard phase, and then play goes on from him", () => {
  const { A, B, D, game } = scene("liu_shan 1", "gan_ning", "lu_meng", "huang_gai", {
    from: "start",
    deck: "dodge♦2 dodge♦3",
  });
  A.invokes("fangquan");
  A.chooses("dodge♦2");
  A.invokes("fangquan", "dodge♦3", D);
  expect([game.turn, D.handSize, game.view().extraAfter]).toEqual([D.seat, 2, A.seat]);
  D.endsPlay();
  expect([game.turn, game.view().round, game.view().extraAfter]).toEqual([B.seat, 2, undefined]);
});

test("a player who is face down spends the extra turn on turning face up", () => {
  const { A, B, D, game } = scene("liu_shan", "gan_ning", "lu_meng", "huang_gai", {
    from: "start",
    deck: "dodge♦2",
    before: (duel) => (duel.at(3).faceDown = true),
  });
  A.invokes("fangquan");
  A.invokes("fangquan", "dodge♦2", D);
  expect([game.turn, D.faceDown, D.handSize]).toEqual([B.seat, false, 0]);
});

test("it is not offered once Indulgence has taken the phase", () => {
  const { A } = scene("liu_shan, judgement indulgence", "gan_ning", { from: "start", deck: "slash♠7" });
  expect(A.asked).toEqual([]);
});

test.each([
  [3, [4, 4, true]],
  [2, [3, 3, false]],
])("ruoyu awakens on a tie, even unwounded: another has %i hp", (hp, outcome) => {
  const { A } = scene("lord liu_shan", `rebel gan_ning ${hp}`, "loyalist lu_meng", "renegade huang_gai", {
    mode: "identity",
    from: "start",
  });
  expect([A.hp, A.maxHp, A.skills.includes("jijiang")]).toEqual(outcome);
});
