import { expect, test } from "vitest";
import { hps, scene } from "../testing/plain.ts";

test("a Slash deals 1 unless it is dodged, and only one fits in a play phase", () => {
  const { A, B } = scene("soldier, hand slash slash", "archer, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  expect([B.hp, B.hand]).toEqual([4, ""]);
  expect(A.whyNot("slash")).toBe("limit_reached");
});

test("each kind of Slash deals its element, and nobody has to dodge", () => {
  const { A, B, game } = scene("scout, hand slash fire_slash thunder_slash", "archer, hand dodge");
  A.uses("slash", B);
  A.uses("fire_slash", B);
  A.uses("thunder_slash", B);
  expect(game.events("damaged").map(({ element }) => element)).toEqual(["normal", "fire", "thunder"]);
});

test("a Slash reaches neighbours only, and never its user", () => {
  const { A, B, C, D } = scene("soldier, hand slash", "archer", "scout", "rider");
  expect([A, B, C, D].map((target) => A.canUse("slash", target))).toEqual([false, true, false, true]);
});

test("the dead don't count toward distance", () => {
  const { A, B, C } = scene("soldier, hand slash", "archer, dead", "scout", "rider");
  expect([A.canUse("slash", B), A.canUse("slash", C)]).toEqual([false, true]);
});

test("anyone with a hand card is asked for a Dodge, and nobody without", () => {
  const { A, B, D } = scene("scout, hand slash slash", "archer, hand duel", "soldier", "rider");
  A.uses("slash", B);
  A.uses("slash", D);
  expect([B.asked, B.offered, D.asked]).toEqual([["respond"], [], []]);
});

test("Dodge and Nullify are never play actions", () => {
  const { A } = scene("soldier, hand dodge nullify", "archer");
  expect([A.whyNot("dodge"), A.whyNot("nullify")]).toEqual(["response_only", "response_only"]);
});

test("a Peach heals its wounded user 1", () => {
  const { A, B } = scene("soldier 3, hand peach peach", "archer 1");
  A.uses("peach");
  expect(hps(A, B)).toEqual([4, 1]);
  expect(A.whyNot("peach")).toBe("not_wounded");
});

test("Wine is once a turn, and adds to the next Slash only", () => {
  const { A, B } = scene("scout, hand wine wine slash slash", "archer");
  A.uses("wine");
  expect(A.whyNot("wine")).toBe("limit_reached");
  A.uses("slash", B);
  expect(B.hp).toBe(2);
  A.uses("slash", B);
  expect(B.hp).toBe(1);
});

test("a played Slash does not spend the Wine", () => {
  const { A, B } = scene("soldier, hand wine duel slash slash", "archer, hand slash");
  A.uses("wine");
  A.uses("duel", B);
  B.plays("slash");
  A.plays("slash");
  expect(B.hp).toBe(3);
  A.uses("slash", B);
  expect(B.hp).toBe(1);
});

test("the Wine ends with the turn", () => {
  const { A, B } = scene("soldier, hand wine slash, equipped axe", "archer, hand borrowed_sword");
  A.uses("wine");
  A.endsPlay();
  B.uses("borrowed_sword", { with: A }, B);
  A.uses("slash");
  expect(B.hp).toBe(3);
});

test("a rescuer is asked again after each card, and cards spent in vain stay spent", () => {
  const { A, B, C, game } = scene(
    "soldier, hand wine slash, equipped guding_blade",
    "archer 1",
    "scout, hand peach peach",
    "rider",
  );
  A.uses("wine");
  A.uses("slash", B);
  C.uses("peach");
  C.uses("peach");
  expect([B.hp, B.alive]).toEqual([0, false]);
  expect(game.discard).toContain("peach♥3 peach♥4");
});

test("one who has declined to rescue is not asked again", () => {
  const { A, B } = scene("soldier, hand wine slash peach", "archer 1, hand peach", "scout", "rider");
  A.uses("wine");
  A.uses("slash", B);
  B.uses("peach");
  expect(A.asked).toEqual(["rescue"]);
  expect(B.alive).toBe(false);
});
