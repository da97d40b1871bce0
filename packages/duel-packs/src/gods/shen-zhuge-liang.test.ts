import { expect, test } from "vitest";
import { hps } from "../testing/index.ts";
import { godScene } from "./testing/god-scene.ts";

const deck = "dodge♦2 dodge♦3 dodge♦4 dodge♦5 dodge♦6 dodge♦7 dodge♦8";

test("qixing gives seven Stars that only he sees, and a swap at the start", () => {
  const { A, D, game } = godScene("shen_zhuge_liang, hand slash♠7 slash♠8", "gan_ning", "lu_meng", "huang_gai", {
    deck,
  });
  A.invokes("qixing", "slash♠7");
  A.chooses("dodge♦8");
  expect([A.hand, A.pile("stars").split(" ").at(-1)]).toEqual(["slash♠8 dodge♦8", "slash♠7"]);
  expect([A, D, null].map((viewer) => game.view(viewer).seats[0].piles.stars.cards?.length)).toEqual([
    7,
    undefined,
    undefined,
  ]);
});

test.each([
  ["a draw phase", "", 2],
  ["a skipped one", ", judgement supply_shortage", 1],
])("after %s he is offered a second swap, or none", (_, more, times) => {
  const { A } = godScene(`shen_zhuge_liang, hand slash♠7${more}`, "gan_ning", {
    deck: `${deck} peach♥3`,
    from: "start",
  });
  expect(A.asked.filter((asked) => asked === "qixing")).toHaveLength(times);
});

/** He ends his turn and calls this weather on these actors, and it is then B's turn. */
function calling(skill, whom, ...seats) {
  const actors = godScene(...seats, { deck });
  actors.A.endsPlay();
  const stars = deck.split(" ").slice(0, whom.length).join(" ");
  actors.A.invokes(skill, stars, ...[...whom].map((name) => actors[name]));
  return actors;
}

test.each([
  ["", 2],
  [", equipped vine_armor", 1],
  [", equipped silver_lion", 3],
])("kuangfeng adds 1 to fire damage%s", (armor, hp) => {
  const { B, C } = calling(
    "kuangfeng",
    "C",
    "shen_zhuge_liang",
    "gan_ning, hand fire_slash",
    `lu_meng${armor}`,
    "huang_gai",
  );
  B.uses("fire_slash", C);
  expect(C.hp).toBe(hp);
});

test("and to fire that spreads", () => {
  const { B, C, D } = calling(
    "kuangfeng",
    "D",
    "shen_zhuge_liang",
    "gan_ning, hand fire_slash",
    "lu_meng, chained",
    "huang_gai, chained",
  );
  B.uses("fire_slash", C);
  expect(hps(C, D)).toEqual([3, 2]);
});

test("dawu stops all damage but thunder, to each player chosen, and no loss of hp", () => {
  const { A, B, C } = calling(
    "dawu",
    "AC",
    "shen_zhuge_liang",
    "jia_xu, hand fire_slash slash♠7 thunder_slash, equipped crossbow",
    "lu_meng",
    "huang_gai",
  );
  B.uses("fire_slash", A);
  B.uses("slash♠7", C);
  expect([...hps(A, C), A.pile("stars").split(" ").length]).toEqual([3, 4, 5]);
  B.uses("thunder_slash", A);
  B.invokes("luanwu");
  expect(hps(A, C)).toEqual([1, 3]);
});

test("it lasts through a turn that he misses, and ends as he starts one", () => {
  const { A, B } = calling("dawu", "A", "shen_zhuge_liang", "gan_ning");
  A.player.faceDown = true;
  B.endsPlay();
  expect(A.marks).toHaveProperty("fog");
  B.endsPlay();
  expect(A.marks).toEqual({});
});

test("or at once if he dies", () => {
  const { A, B, D } = calling("dawu", "D", "shen_zhuge_liang 1", "gan_ning, hand slash", "lu_meng", "huang_gai");
  B.uses("slash", A);
  expect([A.alive, D.marks, A.pile("stars")]).toEqual([false, {}, ""]);
});
