import { expect, test } from "vitest";
import { catalog, heroesChosen, heroesOffered, openingHands, scene, startTable } from "../testing/index.ts";

test.each([
  [4, [1, 1, 1, 1], 0],
  [5, [1, 1, 2, 1], 1],
  [6, [1, 1, 3, 1], 1],
  [7, [1, 2, 3, 1], 1],
  [8, [1, 2, 4, 1], 1],
])("%i seats have lord, loyalists, rebels and renegade %j, and the lord has %i more hp", (seats, counts, bonus) => {
  const table = startTable({ mode: "identity", seats });
  table.playUntil(heroesChosen);
  const { players, first } = table.state;
  const holders = (role) => players.filter((player) => player.role === role).length;
  expect(["lord", "loyalist", "rebel", "renegade"].map(holders)).toEqual(counts);
  const extra = players.map(({ hero, maxHp }) => maxHp - catalog.heroes.find(({ id }) => id === hero).hp);
  expect(extra).toEqual(players.map(({ seat }) => (seat === first ? bonus : 0)));
  expect(players[first].role).toBe("lord");
  expect(openingHands(table)).toEqual(Array(seats).fill(4));
});

test("the lord picks first, from the five lords and two others, and the rest then pick knowing it", () => {
  const table = startTable({ mode: "identity", seats: 8, packs: ["standard", "wind", "fire"] });
  const { first } = table.state;
  expect(table.waiting).toEqual([first]);
  const offer = heroesOffered(table.match.prompt(first));
  expect(offer).toEqual([
    "cao_cao",
    "liu_bei",
    "sun_quan",
    "zhang_jiao",
    "yuan_shao",
    expect.any(String),
    expect.any(String),
  ]);

  table.act(first, { option: "0" });
  expect(table.view(null).seats[first]).toMatchObject({
    hero: "cao_cao",
    role: "lord",
    skills: ["jianxiong", "hujia"],
  });
  const dealt = table.waiting.flatMap((seat) => heroesOffered(table.match.prompt(seat)));
  expect(new Set([...dealt, "cao_cao"]).size).toBe(22);
});

test("the first turn draws two", () => {
  const { A } = scene("gan_ning", "lu_meng", "xu_chu", "huang_gai", "guan_yu", { from: "start", round: 1 });
  expect(A.handSize).toBe(2);
});

test("whoever kills a rebel draws three, and the death reveals that role alone", () => {
  const { A, B, game } = scene(
    "rebel lu_meng, hand slash",
    "rebel gan_ning 1",
    "lord xu_chu",
    "loyalist huang_gai",
    "renegade guan_yu",
  );
  A.uses("slash", B);
  expect(A.handSize).toBe(3);
  expect(game.view(B).seats.map(({ role }) => role)).toEqual([undefined, "rebel", "lord", undefined, undefined]);
});

test("only the lord pays for killing a loyalist", () => {
  const { A, B } = scene(
    "rebel lu_meng, hand slash dodge♦2",
    "loyalist gan_ning 1",
    "lord xu_chu",
    "rebel huang_gai",
    "renegade guan_yu",
  );
  A.uses("slash", B);
  expect(A.hand).toBe("dodge♦2");
});

test("the lord's side wins, dead loyalists too, only when the renegade has also fallen, and no reward is drawn", () => {
  const { A, B, D, E, game } = scene(
    "lord zhang_fei, hand slash slash",
    "renegade gan_ning 1",
    "rebel xu_chu, dead",
    "loyalist huang_gai, dead",
    "rebel guan_yu 1",
  );
  A.uses("slash", B);
  expect(game.result).toBeNull();
  A.uses("slash", E);
  expect([game.result.winners, A.hand]).toEqual([[A.seat, D.seat], ""]);
});
