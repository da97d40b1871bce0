import { MatchFeed } from "@taoyuan/client";
import { reduce } from "@taoyuan/protocol/duel";
import { afterEach, expect, test, vi } from "vitest";
import { DAY, MINUTE, SECOND } from "../platform/calendar.ts";
import { ONE_BLOW, play, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { letPass, setWallClock, useTestTime } from "../testing/time.ts";
import { RECONNECT_MS } from "./clock.ts";

const hall = useHall();
afterEach(() => vi.restoreAllMocks());

/** People whose sockets keep real time, in a hall whose matches keep a clock that the test can put forward. */
async function peopleOnTestTime(count) {
  const people = await hall.people(count);
  useTestTime();
  return people;
}

const skip = (ms) => letPass(hall, ms);
const ending = async (person) => (await person.heard("match.update", ({ result }) => result)).result;
const awayAs = (person, seats) =>
  person.heard("match.status", ({ status }) => String(status.away.map(({ seat }) => seat)) === String(seats));

test("updates say when the match's clock began only as that changes, and a feed keeps up with it", async () => {
  const pair = await peopleOnTestTime(2);
  // A hitch of this machine's would move the clock too.
  const { uptime } = hall.inside.matches;
  const runFor = uptime.runFor.bind(uptime);
  vi.spyOn(uptime, "runFor").mockImplementation(() => runFor(DAY));
  const { match } = await startDuel(pair);
  const feed = new MatchFeed(pair[0].connection, match, reduce);
  await play(pair, match, { moves: 3 });
  hall.inside.matches.setPaused(true);
  const before = await pair[0].sync(match);
  skip(5 * SECOND);
  hall.inside.matches.setPaused(false);
  await play(pair, match, { moves: 3 });
  const { clock } = await pair[0].sync(match);
  feed.close();
  expect(clock - before.clock).toBeGreaterThanOrEqual(5 * SECOND);
  expect(feed.position.clock).toBe(clock);
  const told = (await pair[0].got("match.update")).flatMap((update) => update.clock ?? []);
  expect(told).toEqual([before.clock, before.clock, clock]);
});

test("a clock that runs out takes the default, and a player who keeps timing out forfeits", async () => {
  const pair = await peopleOnTestTime(2);
  const setup = { seats: [ONE_BLOW.seats[0], { hero: "zhao_yun", hand: [] }] };
  const { match } = await startDuel(pair, { options: { turnSeconds: 30, setup } });
  const first = await pair[0].sync(match);
  skip(first.prompt.deadline - Date.now() - 10 * SECOND);
  expect((await pair[0].sync(match)).seq).toBe(first.seq);
  for (let step = 0; step < 30; step++) {
    const { prompt, result } = await pair[1].sync(match);
    if (result) break;
    const { min = 0, from = [] } = prompt?.options.at(-1).cards ?? {};
    const option = prompt?.options.find(({ id }) => id === "pass") ?? prompt?.options.at(-1);
    if (prompt)
      await pair[1].act(match, { prompt: prompt.id, option: option.id, cards: option.cards && from.slice(0, min) });
    else skip(31 * SECOND);
  }
  expect(await ending(pair[1])).toEqual({ winners: [1], reason: "timeout" });
});

test("someone who stays away forfeits, and the other's clock is not touched", async () => {
  const [stayer, leaver] = await peopleOnTestTime(2);
  const { match } = await startDuel([stayer, leaver]);
  const { prompt } = await stayer.sync(match);
  leaver.connection.close();
  const { status } = await awayAs(stayer, [1]);
  skip(status.away[0].until - Date.now() - 20 * SECOND);
  expect(await stayer.sync(match)).toMatchObject({ prompt, result: null });
  skip(20 * SECOND);
  expect(await ending(stayer)).toEqual({ winners: [0], reason: "abandoned" });
});

test("a return clears the countdown, and closing one of two tabs starts none", async () => {
  const [stayer, leaver] = await peopleOnTestTime(2);
  const { match } = await startDuel([stayer, leaver]);
  leaver.connection.close();
  await awayAs(stayer, [1]);
  skip(MINUTE);
  const tabs = [await hall.secondTab(leaver), await hall.secondTab(leaver)];
  await awayAs(stayer, []);
  tabs[0].connection.close();
  for (let step = 0; step < 40; step++) {
    skip(3 * SECOND);
    await tabs[1].request("ping");
  }
  expect(await stayer.sync(match)).toMatchObject({ result: null, status: { away: [] } });
});

test("after an outage that cut both off, the first one back doesn't win at once", async () => {
  const pair = await peopleOnTestTime(2);
  const { match } = await startDuel(pair);
  for (const person of pair) person.connection.close();
  await expect.poll(() => pair.some(({ id }) => hall.inside.platform.presence.isOnline(id))).toBe(false);
  skip(3 * MINUTE);
  const { result, status } = await (await hall.secondTab(pair[0])).sync(match);
  expect(result).toBeNull();
  expect(status.away[0].until).toBeGreaterThan(Date.now() + MINUTE);
});

test("an offer of a draw outlasts a quick move, but can't be saved for later", async () => {
  const pair = await peopleOnTestTime(2);
  const { match } = await startDuel(pair);
  await pair[0].request("match.draw", { match });
  await play(pair, match, { moves: 1 });
  expect((await pair[1].sync(match)).status.drawOffers).toEqual([0]);
  skip(21 * SECOND);
  await play(pair, match, { moves: 1 });
  await pair[1].request("match.draw", { match });
  expect(await pair[1].sync(match)).toMatchObject({ result: null, status: { drawOffers: [1] } });
});

test("a game with no clock waits a day for its one person", async () => {
  const [person] = await peopleOnTestTime(1);
  const { match } = await person.request("match.start", {
    game: "duel",
    options: { turnSeconds: 0, setup: ONE_BLOW },
    bots: "easy",
  });
  const look = () =>
    hall.inside.matches.send(match, { kind: "sync", viewer: { userId: null, watching: null }, since: 0 });
  person.connection.close();
  await expect.poll(async () => (await look()).status.away).toEqual([{ seat: 0, until: null }]);
  skip(DAY - 10 * MINUTE);
  expect((await look()).result).toBeNull();
  skip(10 * MINUTE);
  await expect.poll(async () => (await look()).result?.reason).toBe("abandoned");
});

test("among more than two, a bot stands in after one timeout and gives the seat back", async () => {
  const [sleeper, ...others] = await peopleOnTestTime(4);
  const { match } = await startDuel([...others, sleeper], { options: { mode: "team" } });
  await play(others, match, { moves: 3 });
  skip(601 * SECOND);
  const standIn = async () => Boolean((await others[0].sync(match)).view.seats[3].standIn);
  await expect.poll(standIn).toBe(true);
  const actsOfSleeper = async () =>
    (await hall.db.journalRow.findMany({ where: { matchId: match } })).filter(({ input }) => input.seat === 3).length;
  while (!(await actsOfSleeper())) await play(others, match, { moves: 1 });
  await sleeper.request("match.return", { match });
  expect(await standIn()).toBe(false);
});

test("downtime is not on the clock, and a restart leaves time to reconnect", async () => {
  const pair = await hall.people(2);
  const { match } = await startDuel(pair, { options: { turnSeconds: 5, responseSeconds: 5 } });
  const { prompt } = await pair[0].sync(match);
  await hall.inside.close();
  setWallClock(Date.now() + DAY);
  const reopenedAt = Date.now();
  await hall.open(hall.settings);
  const back = await (await hall.secondTab(pair[0])).sync(match);
  expect(back.prompt.id).toBe(prompt.id);
  expect(back.prompt.deadline).toBeGreaterThanOrEqual(reopenedAt + RECONNECT_MS);
});
