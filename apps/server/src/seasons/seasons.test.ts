import { limits } from "@taoyuan/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { Calendar, DAY } from "../platform/calendar.ts";
import { earnedWin, ONE_BLOW, quickWin, seatAll } from "../testing/duel.ts";
import { foundGroup, removeFrom } from "../testing/groups.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";
import { finishCounts } from "./counting.ts";

const hall = useHall();

const day = (days) => hall.inside.platform.calendar.day(Date.now() + days * DAY);
const plan = (changes) => ({ name: "春季", firstDay: day(-2), lastDay: day(2), ...changes });
const show = (person, { id }, query) => person.call("GET /seasons/:id", { params: { id }, query });
const change = (person, { id }, body) => person.call("PATCH /seasons/:id", { params: { id }, body });
const table = async (person, season) =>
  (await show(person, season)).entries.map(({ rank, name, points, wins, losses }) => [
    rank,
    name,
    points,
    wins,
    losses,
  ]);

async function name(person, changes) {
  const season = await person.call("POST /seasons", { body: plan(changes) });
  await until(async () => !(await show(person, season)).season.counting);
  return season;
}

test.each([
  ["Asia/Shanghai", "2026-03-01", "2026-02-28T16:00", "2026-03-01T16:00"],
  ["America/New_York", "2026-03-08", "2026-03-08T05:00", "2026-03-09T04:00"],
  ["Pacific/Kiritimati", "2026-01-01", "2025-12-31T10:00", "2026-01-01T10:00"],
])("in %s, %s lasts from %s to %s", (zone, date, start, end) => {
  expect(new Calendar(zone).bounds(date)).toEqual({ start: new Date(`${start}Z`), end: new Date(`${end}Z`) });
});

test("a season counts its own games once each, from before and after it was named, and keeps them when it ends", async () => {
  const [ann, bob, cat] = await hall.people(3);
  const admin = await hall.admin();
  const club = await foundGroup([ann, bob, cat]);
  const group = club.id;
  const tooEarly = await earnedWin([cat, ann], { group });
  await hall.db.match.update({ where: { id: tooEarly.match }, data: { endedAt: new Date(Date.now() - 5 * DAY) } });
  await earnedWin([ann, bob], { group });
  const [season, rated, coming] = [
    await name(ann, { group }),
    await name(ann, { group, rated: true }),
    await name(ann, { group, firstDay: day(2) }),
  ];
  const halls = await name(admin);
  await earnedWin([cat, bob], { group, rated: false });
  await earnedWin([bob, ann]);

  const standings = [
    [1, ann.name, 1, 1, 0],
    [1, cat.name, 1, 1, 0],
    [3, bob.name, 0, 0, 2],
  ];
  expect(await table(bob, season)).toEqual(standings);
  expect(await table(bob, rated)).toEqual([
    [1, ann.name, 1, 1, 0],
    [2, bob.name, 0, 0, 1],
  ]);
  expect(await show(bob, coming)).toMatchObject({ season: { state: "coming" }, entries: [], games: [] });
  expect(await table(await hall.visitor(), halls)).toEqual([
    [1, bob.name, 1, 1, 0],
    [2, ann.name, 0, 0, 1],
  ]);
  expect((await bob.call("GET /seasons")).seasons.map(({ id }) => id)).toEqual([halls.id]);

  // As after a stop in the middle of the count, and on two nodes at once.
  await hall.db.season.updateMany({ data: { counting: true } });
  await Promise.all([finishCounts(hall.inside.platform), finishCounts(hall.inside.platform)]);
  expect(await show(bob, season)).toMatchObject({ season: { counting: false }, own: { rank: 3, losses: 2 } });

  await hall.db.season.update({ where: { id: season.id }, data: { endsAt: new Date() } });
  await earnedWin([bob, cat], { group });
  expect(await refusal(change(ann, season, { lastDay: day(9) }))).toBe("invalid_request");
  expect(await change(ann, season, { name: "去年" })).toMatchObject({ name: "去年", state: "ended" });
  await cat.call("POST /me/deletion", { body: { password: PASSWORD } });
  expect(await table(bob, season)).toEqual(standings.with(1, [1, "", 1, 1, 0]));
  expect(await bob.call("GET /seasons/:id/standings.csv", { params: { id: season.id } })).toBe(
    `\ufeff"名次","玩家","群内名字","积分","胜","负","和"\r\n1,"${ann.name}","",1,1,0,0\r\n1,"已注销的账号","",1,1,0,0\r\n3,"${bob.name}","",0,0,2,0\r\n`,
  );

  await removeFrom(club, ann, bob);
  const { seasons } = await bob.call("GET /me/export");
  expect(seasons.flatMap(({ season }) => season?.id ?? [])).toEqual([halls.id]);
  expect(seasons).toContainEqual({ season: null, game: "duel", points: 0, wins: 0, losses: 2, draws: 0 });
  await ann.call("DELETE /seasons/:id", { params: { id: season.id } });
  expect(await refusal(show(ann, season))).toBe("not_found");
});

test("giving up at once earns the other nothing, and neither a setup nor a game against a bot counts", async () => {
  const [ann, bob] = await hall.people(2);
  const { id: group } = await foundGroup([ann, bob]);
  const season = await name(ann, { group });
  await quickWin([ann, bob], { group });
  await quickWin([ann, bob], { group, options: { setup: ONE_BLOW } });
  const alone = await seatAll([bob], { group });
  await bob.request("table.fill", { table: alone, level: "easy" });
  await bob.request("match.resign", await bob.request("table.start", { table: alone }));
  expect(await table(ann, season)).toEqual([[1, bob.name, 0, 0, 1]]);
  expect(await table(ann, await name(ann, { group }))).toEqual([[1, bob.name, 0, 0, 1]]);
});

test("dates must make sense, a running season can be stretched but not cut into the past, and few are open", async () => {
  const owner = await hall.person();
  const { id: group } = await foundGroup([owner]);
  for (const dates of [
    { lastDay: day(-4) },
    { lastDay: day(800) },
    { firstDay: "2026-02-30" },
    { firstDay: "0001-01-01" },
  ])
    expect(await refusal(name(owner, { group, ...dates }))).toBe("invalid_request");
  const season = await name(owner, { group, firstDay: day(-9) });
  expect(await refusal(change(owner, season, { lastDay: day(-2) }))).toBe("invalid_request");
  const { lastDay } = await change(owner, season, { lastDay: day(30) });
  const tries = Array.from({ length: limits.seasons.open }, () => refusal(name(owner, { group })));
  expect((await Promise.all(tries)).filter((outcome) => outcome === "limit_reached")).toHaveLength(1);

  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { end } = hall.inside.platform.calendar.bounds(lastDay);
  for (const [at, state] of [
    [end - 1, "running"],
    [end, "ended"],
  ]) {
    vi.setSystemTime(at);
    expect((await show(owner, season)).season.state).toBe(state);
  }
});

test("long standings share places across pages, and their files have every row once", async () => {
  const admin = await hall.admin();
  const season = await name(admin, { firstDay: "2020-01-01", lastDay: "2020-06-30" });
  const ids = Array.from({ length: 520 }, (_, place) => `racer${place}`);
  await hall.db.user.createMany({ data: ids.map((id) => ({ id, name: id, nameKey: id, lookKey: id })) });
  const scores = ids.map((userId, place) => ({ userId, points: 200 - Math.floor(place / 3), played: 200, draws: 0 }));
  await hall.db.seasonScore.createMany({
    data: scores.map((score) => ({ ...score, wins: score.points, seasonId: season.id, game: "minesweeper" })),
  });
  const { game, entries } = await show(admin, season, { page: 2 });
  expect([game, ...entries.slice(0, 3).map(({ rank }) => rank)]).toEqual(["minesweeper", 49, 52, 52]);
  const file = await admin.call("GET /seasons/:id/standings.csv", { params: { id: season.id } });
  expect(file.match(/racer\d+/g)).toEqual(ids);

  const run = { board: "any", matchId: "none", at: new Date() };
  await hall.db.score.createMany({ data: ids.map((userId, ms) => ({ ...run, userId, score: -ms, detail: { ms } })) });
  const fame = await admin.call("GET /leaderboards/scores.csv", { query: { board: "any" } });
  expect(fame.match(/racer\d+/g)).toEqual(ids);
  expect(fame).toContain('\r\n520,"racer519",519,');
});
