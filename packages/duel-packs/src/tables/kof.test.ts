import { expect, test } from "vitest";
import { heroesChosen, heroesOffered, openingHands, scene, startTable } from "../testing/index.ts";

test("ten heroes are drafted one, two, two, two, two, one, starting with the second player", () => {
  const table = startTable({ mode: "kof" });
  expect(table.view(0).draft.map(({ hero }) => hero !== null)).toEqual([
    ...Array(6).fill(true),
    ...Array(4).fill(false),
  ]);
  table.playUntil(heroesChosen);
  const order = table.events(null, "drafted").map(({ seat }) => (seat === table.state.first ? 0 : 1));
  expect(order).toEqual([1, 0, 0, 1, 1, 0, 0, 1, 1, 0]);
  expect(openingHands(table)).toEqual([4, 4]);
});

test("a face-down hero is known only to its picker", () => {
  const table = startTable({ mode: "kof" });
  const [picker] = table.waiting;
  const faceDown = table.match.prompt(picker).options.at(-1);
  expect(faceDown.hero).toBeUndefined();
  table.act(picker, { option: faceDown.id });
  expect(table.view(picker).draft[9]).toEqual({ hero: expect.any(String), faceDown: true, takenBy: picker });
  expect(table.view(1 - picker).draft[9]).toEqual({ hero: null, faceDown: true, takenBy: picker });
});

test("each player secretly lines up three of their five", () => {
  const table = startTable({ mode: "kof" });
  table.playUntil(({ kind }) => kind === "lineup");
  const squad = heroesOffered(table.match.prompt(0));
  expect(squad).toHaveLength(5);
  for (const option of ["4", "0", "0"]) for (const seat of [0, 1]) table.act(seat, { option });
  expect(table.view(0).seats[0]).toMatchObject({ hero: squad[4], reserve: squad.slice(0, 2) });
  expect(table.view(1).seats[0]).toMatchObject({ hero: squad[4], reserve: [null, null] });
});

test("the draft is laid from the heroes that both players own", () => {
  const { heroes } = startTable({ mode: "kof" }).config;
  const table = startTable({ mode: "kof", collection: true }, { owned: [heroes.slice(0, 20), heroes.slice(10)] });
  table.playUntil(heroesChosen);
  const drafted = table.told.flatMap(({ event }) => (event.type === "drafted" ? event.hero : []));
  expect(drafted.toSorted()).toEqual(heroes.slice(10, 20).toSorted());
});

test("the death of the last hero loses the game", () => {
  const { A, B, game } = scene("zhang_fei, hand slash", "gan_ning 1", { mode: "kof" });
  A.uses("slash", B);
  expect(game.result).toEqual({ winners: [A.seat], reason: "victory" });
});

test("when both heroes fall together, the current player's next enters first, and the turn is over", () => {
  const { A, B, game } = scene(
    "lu_meng 1, chained, then xu_chu, hand fire_slash",
    "gan_ning 1, chained, then guan_yu",
    { mode: "kof" },
  );
  A.uses("fire_slash", B);
  expect(game.events("hero_entered").slice(2)).toMatchObject([{ hero: "xu_chu" }, { hero: "guan_yu" }]);
  expect(game.view().seats[A.seat]).toMatchObject({ chained: false, handCount: 4, fallen: ["lu_meng"], reserve: [] });
  expect(game.turn).toBe(B.seat);
});

test("a hero killed by a skill between phases is replaced before the turn goes on", () => {
  const { A, B } = scene("xiahou_yuan, hand chitu", "gan_ning 1, then guan_yu", { mode: "kof", from: "start" });
  A.invokes("shensu", B);
  A.invokes("shensu", "chitu", B);
  expect([B.player.hero, B.hp]).toEqual(["guan_yu", 3]);
});

test.each([
  [50, null],
  [150, { winners: [], reason: "round_limit" }],
])("three heroes have three times the rounds: after round %i the result is %j", (round, result) => {
  const { A, B, game } = scene("gan_ning", "lu_meng", { mode: "kof", round });
  A.endsPlay();
  B.endsPlay();
  expect(game.result).toEqual(result);
});
