import { describe, expect, test } from "vitest";
import { DAY } from "../platform/calendar.ts";
import { earnedWin, ONE_BLOW, passATurnEach, play, quickWin, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { rate } from "./glicko2.ts";
import { ratedRecord, reviewProvisional } from "./ratings.ts";
import { recordScores } from "./scores.ts";

test("Glicko-2 gives the worked example of Glickman's paper", () => {
  const { rating, deviation, volatility } = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.02);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.02);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test("a rating is provisional while its deviation is over 110, which it grows to while its owner is away", () => {
  const provisional = (deviation, daysAway) =>
    ratedRecord({ rating: 1700, deviation, volatility: 0.06, playedAt: new Date(Date.now() - daysAway * DAY) })
      .provisional;
  expect([provisional(109, 0), provisional(111, 0), provisional(60, 100), provisional(60, 365)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

describe("the standings", () => {
  const hall = useHall();
  const standings = (person, query) => person.call("GET /leaderboards/duel", { query });

  test("list players from their first rated game", async () => {
    const [winner, loser, idler] = await hall.people(3);
    const { match } = await earnedWin([winner, loser]);
    expect(await standings(idler)).toMatchObject({
      entries: [
        { rank: 1, name: winner.name, rating: 1662, provisional: true, wins: 1, losses: 0, draws: 0 },
        { rank: 2, name: loser.name, rating: 1338, provisional: true, wins: 0, losses: 1, draws: 0 },
      ],
      own: null,
    });
    const { ratings } = await idler.call("GET /matches/:id/rewards", { params: { id: match } });
    expect(ratings).toContainEqual({ user: loser.id, before: 1500, after: 1338 });
    expect(await idler.call("GET /users/:id", { params: { id: winner.id } })).toMatchObject({
      rank: 1,
      ratings: [{ rating: 1662 }],
    });
  });

  test.each([
    ["an unrated table", { rated: false }],
    ["a setup", { options: { setup: ONE_BLOW } }],
    ["a free choice of hero", { options: { freeChoice: true } }],
  ])("ignore %s", async (_, plan) => {
    const pair = await hall.people(2);
    await earnedWin(pair, plan);
    expect(await pair[0].call("GET /me")).toMatchObject({ rating: 1500, wins: 0 });
  });

  test("take points from someone who gives up before each side has had a turn, and give the other none", async () => {
    const [farmer, ...stooges] = await hall.people(4);
    for (const stooge of stooges) await quickWin([farmer, stooge]);
    expect(await farmer.call("GET /me")).toMatchObject({ rating: 1500, wins: 0, xp: 0, coins: 0 });
    expect(await stooges[0].call("GET /me")).toMatchObject({ rating: 1338, losses: 1 });
    for (const period of ["all", "week"]) expect((await standings(farmer, { period })).own).toBeNull();
  });

  test("count an agreed draw only once each side has had a turn", async () => {
    const pair = await hall.people(2);
    for (const earned of [0, 1]) {
      const { match } = await startDuel(pair);
      if (earned) await passATurnEach(pair, match);
      for (const person of pair) await person.request("match.draw", { match });
      expect((await pair[0].call("GET /me")).draws).toBe(earned);
    }
  });

  test("list the provisional after the settled, among them whoever has been away for a year", async () => {
    const [viewer, veteran, lucky] = await hall.people(3);
    for (const other of [veteran, lucky]) {
      await viewer.call("PUT /friends/:id", { params: { id: other.id } });
      await other.call("PUT /friends/:id", { params: { id: viewer.id } });
    }
    const settled = { rating: 1400, deviation: 60, volatility: 0.06, playedAt: new Date() };
    await hall.db.rating.create({ data: { userId: veteran.id, ...settled } });
    await earnedWin([lucky, veteran]);
    async function expectOrder(...people) {
      for (const period of ["all", "week"]) {
        const { entries } = await standings(viewer, { scope: "friends", period });
        expect(entries.map(({ id }) => id)).toEqual(people.map(({ id }) => id));
      }
      const rank = async ({ id }) => (await viewer.call("GET /users/:id", { params: { id } })).rank;
      expect(await rank(people[0])).toBeLessThan(await rank(people[1]));
    }
    await expectOrder(veteran, lucky);

    await hall.db.rating.update({
      where: { userId: veteran.id },
      data: { playedAt: new Date(Date.now() - 400 * DAY) },
    });
    await reviewProvisional(hall.inside.platform.sql, hall.inside.platform.calendar);
    await expectOrder(lucky, veteran);
  });

  test("come in pages that agree with each viewer's own rank, ties included", async () => {
    const viewer = await hall.person();
    const ids = Array.from({ length: 120 }, (_, n) => `${"2z"[n % 2]}ranked${n}`);
    await hall.db.user.createMany({ data: ids.map((id) => ({ id, name: id, nameKey: id, lookKey: id })) });
    const rating = (userId, rating) => ({
      userId,
      rating,
      deviation: 80,
      volatility: 0.06,
      playedAt: new Date(),
      provisional: false,
    });
    await hall.db.rating.createMany({
      data: [...ids.map((id, n) => rating(id, n < 60 ? 2000 : 1800)), rating(viewer.id, 1800)],
    });

    const pages = await Promise.all([1, 2, 3].map((page) => standings(viewer, { page })));
    const all = pages.flatMap(({ entries }) => entries);
    expect(pages.map(({ more }) => more)).toEqual([true, true, false]);
    expect(all.map(({ rank }) => rank)).toEqual(Array.from({ length: await hall.db.rating.count() }, (_, n) => n + 1));
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(pages[0].own).toEqual(all.find(({ id }) => id === viewer.id));
  });

  test("can be narrowed to friends, and to this week's gains", async () => {
    const [viewer, friend, stranger] = await hall.people(3);
    await viewer.call("PUT /friends/:id", { params: { id: friend.id } });
    await friend.call("PUT /friends/:id", { params: { id: viewer.id } });
    await earnedWin([friend, stranger]);
    await hall.db.weeklyRating.updateMany({ where: { userId: friend.id }, data: { week: "2001-01-01" } });
    await earnedWin([stranger, viewer]);

    expect(await standings(viewer, { scope: "friends" })).toMatchObject({
      entries: [{ id: friend.id }, { id: viewer.id }],
      own: { rank: 2 },
    });
    const { rating } = await viewer.call("GET /me");
    expect((await standings(viewer, { scope: "friends", period: "week" })).entries).toMatchObject([
      { id: viewer.id, gain: rating - 1500, losses: 1 },
    ]);
  });

  test("count ten games a day between the same two, after which they earn neither rating nor coins", async () => {
    const pair = await hall.people(2);
    for (let game = 0; game < 10; game++) await earnedWin(pair);
    const before = await pair[0].call("GET /me");
    await play(pair, (await startDuel(pair)).match);
    expect(await pair[0].call("GET /me")).toMatchObject({
      wins: 10,
      losses: 0,
      rating: before.rating,
      coins: before.coins,
    });

    await hall.db.matchPlayer.updateMany({
      where: { userId: pair[0].id },
      data: { endedAt: new Date(Date.now() - DAY) },
    });
    await earnedWin(pair);
    expect((await pair[0].call("GET /me")).wins).toBe(11);
  });

  test("a hall of fame keeps each player's best run, and the earlier of equals leads", async () => {
    const [first, second] = await hall.people(2);
    const runs = [
      [first, 5],
      [first, 9],
      [second, 9],
      [first, 7],
    ];
    for (const [moment, [{ id }, score]] of runs.entries()) {
      const seats = [{ userId: id, standing: { record: { board: "trial", score, detail: { moment } } } }];
      await recordScores(hall.inside.platform.sql, { id: "none", at: new Date(moment), seats });
    }
    const own = expect.objectContaining({ rank: 2, id: second.id });
    expect(await second.call("GET /leaderboards/scores", { query: { board: "trial" } })).toEqual({
      entries: [{ rank: 1, id: first.id, name: first.name, detail: { moment: 1 }, at: 1 }, own],
      own,
      more: false,
    });
  });
});
