import { catalog, rules } from "@taoyuan/duel-packs/testing";
import { expect, test } from "vitest";
import { ONE_BLOW, play, quickWin, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";
import { levelOf, unlocksOf, xpForLevel } from "./progress.ts";

const hall = useHall();

const owned = async (person) =>
  (await person.call("GET /collection")).heroes.filter((hero) => hero.owned).map(({ id }) => id);
const buy = (person, kind, item) => refusal(person.call("POST /collection/purchases", { body: { kind, item } }));

async function personWith(coins) {
  const person = await hall.person();
  await hall.db.purse.create({ data: { userId: person.id, coins } });
  return person;
}

test("each level begins exactly at its experience", () => {
  for (let level = 2; level < 500; level++)
    expect([levelOf(xpForLevel(level) - 1), levelOf(xpForLevel(level))]).toEqual([level - 1, level]);
});

test("no released hero changes its level", () => {
  const released = `
    1 cao_cao xiahou_dun xu_chu liu_bei guan_yu zhang_fei zhao_yun ma_chao sun_quan gan_ning sun_shangxiang lu_bu
    2 sima_yi zhang_liao
    3 guo_jia zhen_ji
    4 zhuge_liang huang_yueying
    5 lu_meng huang_gai
    6 zhou_yu da_qiao
    7 lu_xun hua_tuo
    8 diao_chan xiahou_yuan
    9 dian_wei xu_huang
    10 huang_zhong wei_yan
    11 pang_tong wolong
    12 meng_huo zhu_rong
    13 taishi_ci sun_jian
    14 zhang_jiao pang_de
    15 yan_liang_wen_chou yuan_shao`;
  const unlocks = unlocksOf([...rules.heroes.values()]);
  for (const line of released.trim().split("\n")) {
    const [level, ...heroes] = line.trim().split(" ");
    for (const id of heroes) expect(unlocks).toContainEqual(expect.objectContaining({ id, level: Number(level) }));
  }
});

test("the collection lists every hero once, and a new account owns twelve", async () => {
  const visitor = await hall.visitor();
  const ids = (heroes) => heroes.map(({ id }) => id).sort();
  expect(ids((await visitor.call("GET /collection")).heroes)).toEqual(ids(catalog.heroes));
  expect(await owned(visitor)).toHaveLength(12);
});

test("a first duel pays once, into the ledger, and its level unlocks four heroes", async () => {
  const person = await hall.person();
  const before = await owned(person);
  const { match } = await person.request("match.start", { game: "duel", options: { turnSeconds: 0 }, bots: "random" });
  await play([person], match);
  const { xp, coins, newLevel, unlocked } = await person.call("GET /matches/:id/rewards", { params: { id: match } });
  expect([newLevel, unlocked.length, coins > 0]).toEqual([2, 4, true]);
  expect(await owned(person)).toEqual([...before, ...unlocked]);
  expect(await person.call("GET /me")).toMatchObject({ level: 2, xp, coins });
  expect((await person.call("GET /me/ledger")).entries).toMatchObject([{ kind: "match", subject: match, xp, coins }]);
});

test("resigning before each side has had a turn earns nothing, nor does a setup", async () => {
  const pair = await hall.people(2);
  await quickWin(pair);
  await play(pair, (await startDuel(pair, { options: { setup: ONE_BLOW } })).match);
  for (const person of pair) expect(await person.call("GET /me")).toMatchObject({ xp: 0, coins: 0 });
});

test("simultaneous purchases can't overspend, nor buy one thing twice", async () => {
  const [short, rich] = [await personWith(250), await personWith(1000)];
  const both = await Promise.all(["jade", "porcelain"].map((item) => buy(short, "card_back", item)));
  expect(both.toSorted()).toEqual(["accepted", "not_enough_coins"]);
  const twice = await Promise.all([0, 1].map(() => buy(rich, "card_back", "jade")));
  expect(twice.toSorted()).toEqual(["accepted", "already_owned"]);
  expect((await rich.call("GET /me")).coins).toBe(900);
});

test("coins buy a hero early, and a card back that others then see", async () => {
  const person = await personWith(1000);
  const use = () => refusal(person.call("PUT /collection/card-back", { body: { item: "jade" } }));
  expect([await buy(person, "hero", "nobody"), await buy(person, "hero", "guan_yu"), await use()]).toEqual([
    "not_found",
    "already_owned",
    "forbidden",
  ]);
  await buy(person, "hero", "yuan_shao");
  await buy(person, "card_back", "jade");
  await use();
  expect(await owned(person)).toContain("yuan_shao");
  const opponent = await hall.person();
  expect((await opponent.sync((await startDuel([person, opponent])).match)).info.players[0].cardBack).toBe("jade");
});

test("the collection limits the offer against bots and where the host asks, and never in a rated game", async () => {
  const pair = await hall.people(2);
  const starters = await owned(pair[0]);
  async function offersOthers(start) {
    const offered = [];
    for (let game = 0; game < 6; game++) {
      const { match } = await start();
      offered.push(...(await pair[0].sync(match)).prompt.options.map(({ hero }) => hero));
      await pair[0].request("match.resign", { match });
    }
    return offered.some((hero) => !starters.includes(hero));
  }
  // By chance alone, eighteen offers from the whole pool are all starters less than once in a billion times.
  expect(await offersOthers(() => startDuel(pair, { options: { collection: true } }))).toBe(true);
  expect(await offersOthers(() => startDuel(pair, { rated: false }))).toBe(true);
  expect(await offersOthers(() => startDuel(pair, { rated: false, options: { collection: true } }))).toBe(false);
  expect(await offersOthers(() => pair[0].request("match.start", { game: "duel", options: {}, bots: "easy" }))).toBe(
    false,
  );
});
