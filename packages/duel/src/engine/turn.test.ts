import { expect, test } from "vitest";
import { scene } from "../testing/scene.ts";

function firstTurnsPhases(game) {
  const events = game.events();
  const nextTurn = events.filter(({ type }) => type === "turn_began")[1];
  const firstTurn = nextTurn ? events.slice(0, events.indexOf(nextTurn)) : events;
  return firstTurn.flatMap(({ type, phase }) => (type === "phase_began" ? phase : []));
}

test("a turn has six phases and draws two", () => {
  const { A, game } = scene("lu_meng", "gan_ning", { from: "start", deck: "slash♠7 dodge♦2" });
  A.endsPlay();
  expect(A.hand).toBe("slash♠7 dodge♦2");
  expect(firstTurnsPhases(game)).toEqual(["draw", "play"]);
});

test("the phases come in order, and each is told if something happens in it", () => {
  const busy = "zhen_ji 1, hand dodge dodge, judgement lightning";
  const { A, game } = scene(busy, "gan_ning", { from: "start", deck: "dodge♦2" });
  A.endsPlay();
  expect(firstTurnsPhases(game)).toEqual(["prepare", "judgement", "draw", "play", "discard"]);

  const late = scene("diao_chan", "gan_ning");
  late.A.endsPlay();
  expect(firstTurnsPhases(late.game)).toEqual(["play", "finish"]);
});

test("the hand is cut down to hp, in one move of exactly the excess", () => {
  const { A } = scene("gan_ning 2, hand slash♠7 dodge♦2 peach♥3 duel♠1", "lu_meng");
  A.endsPlay();
  expect(A.awaits("discard").options).toMatchObject([{ cards: { min: 2, max: 2 } }]);
  A.chooses("slash duel");
  expect(A.hand).toBe("dodge♦2 peach♥3");
});

test("the Slash limit starts afresh each turn", () => {
  const { A, B } = scene("lu_meng, hand slash slash", "gan_ning");
  A.uses("slash", B);
  A.endsPlay();
  B.endsPlay();
  expect(A.canUse("slash", B)).toBe(true);
});

test("turns skip the dead, and a round begins as they pass the first seat", () => {
  const { B, D, game } = scene("lu_meng, dead", "gan_ning", "zhang_fei", "huang_gai", { turn: 3 });
  D.endsPlay();
  expect(game.events("turn_began").at(-1)).toMatchObject({ seat: B.seat, round: 3 });
});

test("the game is drawn when the 50th round ends", () => {
  const { A, B, game } = scene("lu_meng", "gan_ning", { round: 50 });
  A.endsPlay();
  expect(game.result).toBe(null);
  B.endsPlay();
  expect(game.result).toEqual({ winners: [], reason: "round_limit" });
});

test("an empty deck causes nothing until a card is needed", () => {
  const { A, game } = scene("lu_meng, hand windfall", "gan_ning", { deck: "slash♠7 slash♠8", restTo: 1 });
  A.uses("windfall");
  expect([game.view().deck, game.events("reshuffled"), game.result]).toEqual([0, [], null]);
});

test("death discards everything and sets off nothing", () => {
  const { A, B, game } = scene(
    "lu_meng, hand slash",
    "sun_shangxiang 1, chained, hand duel♠1, equipped silver_lion, judgement lightning♠1",
    "zhang_fei",
    "huang_gai",
  );
  A.uses("slash", B);
  expect(game.discard).toContain("duel♠1 silver_lion♣1 lightning♠1");
  expect([B.hp, B.chained]).toEqual([0, false]);
  expect(B.asked).not.toContain("xiaoji");
});

test("the first death that meets an end condition decides the game", () => {
  const { A, B, game } = scene("lu_meng 1, chained, hand fire_slash", "gan_ning 1, chained");
  A.uses("fire_slash", B);
  expect([game.result.winners, A.hp]).toEqual([[A.seat], 1]);
});
