import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("aocai dodges from the deck with no hand, unseen, and leaves the other card", () => {
  const { A, B, game } = scene("gan_ning, hand slash", "zhuge_ke", { deck: "peach♥3 dodge♦2 axe" });
  A.uses("slash", B);
  B.invokes("aocai");
  B.chooses("dodge");
  expect([B.hp, facesOf(game.settled().deck.slice(0, 2)), game.events("peeked", A)[0].cards]).toEqual([
    3,
    "peach♥3 axe♦5",
    undefined,
  ]);
});

test("he is asked even if neither fits, and may then answer another way, but not look again", () => {
  const { A, B } = scene("gan_ning, hand slash", "zhuge_ke, hand dodge", { deck: "peach axe" });
  A.uses("slash", B);
  B.invokes("aocai");
  B.chooses({ choice: "neither" });
  expect(B.awaits("respond").options.map(({ skill }) => skill)).not.toContain("aocai");
  B.uses("dodge");
  expect(B.hp).toBe(3);
});

test("it comes after Eight Trigrams, and afresh for each Dodge against wushuang", () => {
  const { A, B } = scene("lu_bu, hand slash", "zhuge_ke, equipped eight_trigrams", { deck: "dodge dodge" });
  A.uses("slash", B);
  for (let count = 0; count < 2; count++) {
    B.invokes("aocai");
    B.chooses("dodge");
  }
  expect([B.hp, B.asked.slice(0, 3)]).toEqual([3, ["eight_trigrams", "respond", "aocai"]]);
});

test("each Slash of a Duel is a new chance, and keeps its element", () => {
  const { A, B, game } = scene("gan_ning, hand duel slash", "zhuge_ke", { deck: "fire_slash slash" });
  A.uses("duel", B);
  B.invokes("aocai");
  B.chooses("fire_slash");
  A.plays("slash");
  B.invokes("aocai");
  B.chooses("slash");
  expect([A.hp, game.events("played")[0].card]).toEqual([3, "fire_slash"]);
});

test("each asking for rescue is a new chance, and his own may be Wine", () => {
  const { A, B } = scene("gan_ning, hand wine slash", "zhuge_ke 1, hand peach", { deck: "wine axe" });
  A.uses("wine");
  A.uses("slash", B);
  B.declines("respond");
  B.invokes("aocai");
  B.chooses({ choice: "neither" });
  B.uses("peach");
  B.invokes("aocai");
  B.chooses("wine");
  expect(B.hp).toBe(1);
});

test.each([
  ["slash", "fire"],
  ["thunder_slash", "thunder"],
])("with the Fan, a %s from the deck deals %s damage", (card, element) => {
  const { A, B, game } = scene("gan_ning, hand borrowed_sword", "zhuge_ke, equipped fan", { deck: card });
  A.uses("borrowed_sword", { with: B }, A);
  B.invokes("aocai", { via: "fan" });
  B.chooses(card);
  expect(game.events("damaged")[0].element).toBe(element);
});

test("it is not for his own turn", () => {
  const { A, B } = scene("zhuge_ke, hand duel", "gan_ning, hand slash");
  A.uses("duel", B);
  B.plays("slash");
  expect(A.asked).toEqual([]);
});

test.each([true, false])("duwu costs their hp in cards, and an hp once they are dying (rescued: %s)", (rescued) => {
  const { A, B, D } = scene(
    "zhuge_ke, hand dodge dodge dodge dodge",
    "gan_ning 2, hand peach",
    "lu_meng",
    "huang_gai 1",
  );
  expect(A.canInvoke("duwu", "dodge", B)).toBe(false);
  A.invokes("duwu", "dodge dodge", B);
  expect(hps(A, B)).toEqual([3, 1]);
  A.invokes("duwu", "dodge", B);
  if (rescued) B.uses("peach");
  expect([A.hp, B.alive, A.canInvoke("duwu", "dodge", D)]).toEqual([2, rescued, false]);
});

test("range is measured without the cost", () => {
  const { A, C } = scene("zhuge_ke, hand dodge dodge, equipped axe", "gan_ning", "lu_meng 2", "huang_gai");
  expect([A.canInvoke("duwu", "dodge axe", C), A.canInvoke("duwu", "dodge dodge", C)]).toEqual([false, true]);
});
