import { expect, test } from "vitest";
import { catalog, EVERY_PACK, heroesChosen, heroesOffered, openingHands, scene, startTable } from "../testing/index.ts";

const offers = (table) => [0, 1].map((seat) => heroesOffered(table.match.prompt(seat)));

test("the pool is every hero but those who need company", () => {
  const { heroes } = startTable({ packs: EVERY_PACK }).config;
  expect(catalog.heroes.map(({ id }) => id).filter((id) => !heroes.includes(id))).toEqual([
    "liu_bei",
    "liu_shan",
    "da_qiao",
    "lu_su",
    "bu_lianshi",
    "zhuge_jin",
    "diao_chan",
    "chen_gong",
    "liu_xie",
  ]);
});

test("each player sees only their own three heroes, and the picks are revealed together", () => {
  const table = startTable({});
  const [mine, theirs] = offers(table);
  expect(new Set([...mine, ...theirs]).size).toBe(6);

  table.act(1, { option: "0" });
  for (const hero of theirs) expect(JSON.stringify(table.events(0))).not.toContain(hero);
  expect(table.view(1).seats[1]).toMatchObject({ offer: theirs, picked: theirs[0], hero: null });
  expect(table.view(0).waiting.seats).toEqual([0]);

  table.act(0, { option: "2" });
  expect(table.view(null).seats.map(({ hero }) => hero)).toEqual([mine[2], theirs[0]]);
  expect(openingHands(table)).toEqual([4, 4]);
});

test("the first player is drawn, and moves first", () => {
  const firsts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const table = startTable({}, { seed });
    table.playUntil(heroesChosen);
    expect(table.events(null, "turn_began")[0].seat).toBe(table.view(null).first);
    return table.view(null).first;
  });
  expect(new Set(firsts)).toEqual(new Set([0, 1]));
});

test("only the first turn of the game draws one fewer", () => {
  const { A, B } = scene("gan_ning", "lu_meng", { from: "start", round: 1 });
  A.endsPlay();
  expect([A.handSize, B.handSize]).toEqual([1, 2]);
});

test("packs and bans narrow the pool", () => {
  const pool = startTable({ packs: ["wind", "forest"], banned: ["wei_yan", "sun_jian"] }).config.heroes;
  expect(pool).toEqual(expect.arrayContaining(["huang_zhong", "meng_huo"]));
  for (const hero of ["wei_yan", "sun_jian", "cao_cao", "dian_wei"]) expect(pool).not.toContain(hero);
});

test("a free choice is made in turn from all that is left", () => {
  const table = startTable({ freeChoice: true });
  const { first } = table.state;
  expect(table.waiting).toEqual([first]);
  const [taken, ...rest] = heroesOffered(table.match.prompt(first));
  expect(rest).toHaveLength(table.config.heroes.length - 1);
  table.act(first, { option: "0" });
  expect(table.view(null).seats[first].hero).toBe(taken);
  expect(heroesOffered(table.match.prompt(1 - first))).toEqual(rest);
});

test("a collection is what its owner is offered, made up to three if it is short", () => {
  const owned = [
    ["guan_yu", "lu_bu", "cao_cao"],
    ["zhao_yun", "liu_bei"],
  ];
  const [mine, theirs] = offers(startTable({ collection: true }, { owned }));
  expect(theirs).toHaveLength(3);
  expect(theirs).toContain("zhao_yun");
  expect(theirs).not.toContain("liu_bei");
  expect(mine.toSorted()).toEqual(owned[0].toSorted());
  expect(startTable({}, { owned }).config.owned).toEqual([null, null]);
});
