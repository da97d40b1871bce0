import { setTimeout as sleep } from "node:timers/promises";
import { MatchFeed } from "@taoyuan/client";
import { reduce } from "@taoyuan/protocol/duel";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DAY, MINUTE, SECOND } from "../platform/calendar.ts";
import { randomAction, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { sweep } from "../testing/minesweeper.ts";
import { until } from "../testing/person.ts";
import { letPass, setWallClock, stall, useTestTime } from "../testing/time.ts";

const hall = useHall();
afterEach(() => vi.restoreAllMocks());

const rowsOf = (matchId) => hall.db.journalRow.findMany({ where: { matchId }, orderBy: { seq: "asc" } });
const start = async (person, game, options) => (await person.request("match.start", { game, options })).match;
const clockMoved = (person, from, by) => person.heard("match.update", ({ clock }) => clock - from >= by);

/** Keeps the journal's batches waiting until the returned function is called. */
function holdCommits() {
  const sql = hall.inside.platform.prioritySql;
  const query = sql.query.bind(sql);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = { commits: 0, release };
  vi.spyOn(sql, "query").mockImplementation(async (statement, values) => {
    if (statement.name === "append" && ++held.commits) await released;
    return query(statement, values);
  });
  return held;
}

describe.each([
  ["back an hour", -60 * MINUTE],
  ["a month ahead", 30 * DAY],
])("a wall clock that steps %s", (_, step) => {
  test("neither stops nor expires a turn's clock, and a client's countdown stays true", async () => {
    const pair = await hall.people(2);
    useTestTime();
    const { match } = await startDuel(pair, { options: { turnSeconds: 300 } });
    const { connection } = pair[0];
    const feed = new MatchFeed(connection, match, reduce);
    const { seq, clock } = await until(() => feed.position);
    const left = () => feed.position.prompt.deadline - connection.now();
    setWallClock(Date.now() + step);
    expect(left()).toBeGreaterThan(200 * SECOND);
    await until(() => Math.abs(feed.position.clock - clock - step) < MINUTE);
    expect(left()).toBeGreaterThan(200 * SECOND);
    expect(left()).toBeLessThan(301 * SECOND);
    expect((await pair[0].sync(match)).seq).toBe(seq);
    feed.close();

    letPass(hall, 300 * SECOND);
    await expect.poll(async () => (await rowsOf(match))[seq]?.input.type).toBe("timeout");
  });

  test("is no part of a minesweeper time", async () => {
    const ann = await hall.person();
    useTestTime();
    const match = await start(ann, "minesweeper", { width: 16, height: 16, mines: 40 });
    await sweep(ann, match, 1);
    setWallClock(Date.now() + step);
    letPass(hall, 100 * SECOND);
    await sweep(ann, match);
    const { own } = await ann.call("GET /leaderboards/scores", { query: { board: "minesweeper:intermediate" } });
    expect(own.detail.ms).toBeGreaterThanOrEqual(100 * SECOND);
    expect(own.detail.ms).toBeLessThan(200 * SECOND);
  });
});

test("a stall runs out no turn and no absence, and both countdowns are put back", async () => {
  const [stayer, leaver] = await hall.people(2);
  useTestTime();
  const { match } = await startDuel([stayer, leaver], { options: { turnSeconds: 60 } });
  leaver.connection.close();
  await stayer.heard("match.status", ({ status }) => status.away.length);
  const before = await stayer.sync(match);
  stall(10 * MINUTE);
  const { prompt } = await clockMoved(stayer, before.clock, 9 * MINUTE);
  expect(prompt.id).toBe(before.prompt.id);
  expect(prompt.deadline - Date.now()).toBeGreaterThan(30 * SECOND);
  await stayer.heard("match.status", ({ status }) => status.away[0]?.until > Date.now() + MINUTE);
  expect(await stayer.sync(match)).toMatchObject({ seq: before.seq, result: null });
});

test.each([
  ["held", (sql, ms) => sql.transaction((tx) => tx.query(`LOCK TABLE "JournalRow"`).then(() => sleep(ms)))],
  [
    "down",
    async (_, ms) => {
      const down = vi.spyOn(hall.inside.platform.prioritySql, "query").mockImplementation(async (statement) => {
        // The lease would only complain.
        if (statement.name.startsWith("lease")) return [{}];
        throw new Error("connection refused");
      });
      await sleep(ms);
      down.mockRestore();
    },
  ],
])("a puzzle's time stands still while the database is %s, though nobody moves", async (_, disturb) => {
  const ann = await hall.person();
  const match = await start(ann, "minesweeper", {});
  const { clock } = await ann.sync(match);
  await disturb(hall.inside.platform.sql, 1600);
  expect((await clockMoved(ann, clock, SECOND)).events).toEqual([]);
});

test("a prompt that waited for its commit arrives with its time", async () => {
  const pair = await hall.people(2);
  useTestTime();
  const { match } = await startDuel(pair, { options: { turnSeconds: 60, responseSeconds: 60 } });
  const before = await pair[0].sync(match);
  const held = holdCommits();
  const acted = hall.inside.matches.send(match, {
    kind: "act",
    userId: pair[0].id,
    action: randomAction(before.prompt),
  });
  await until(() => held.commits);
  letPass(hall, 90 * SECOND);
  held.release();
  const { seq } = await acted;
  const updates = await Promise.all(pair.map((person) => person.heard("match.update", (each) => each.seq === seq)));
  const prompt = updates.find((update) => update.prompt).prompt;
  expect(prompt.deadline - Date.now()).toBeGreaterThan(30 * SECOND);
  expect((await pair[0].sync(match)).seq).toBe(seq);
});

test("a pupil's speed counts from when the answer arrived, not from when its turn came", async () => {
  const [host, ...pupils] = await hall.people(4);
  const options = { challenge: "live", bank: "tang", form: "verse", seconds: 120, hostPlays: false };
  const table = (await host.request("table.create", { game: "quiz", options })).table.id;
  for (const pupil of pupils) await pupil.request("table.sit", { table });
  const { match } = await host.request("table.start", { table });
  await host.act(match, { command: "next", step: 1 });
  const { prompt, seq } = await pupils[0].sync(match);

  const held = holdCommits();
  const action = { prompt: prompt.id, option: prompt.options[0].id };
  const answers = pupils.map(({ id }) => hall.inside.matches.send(match, { kind: "act", userId: id, action }));
  await until(() => held.commits);
  await sleep(300);
  held.release();
  await Promise.all(answers);
  const [first, , last] = (await rowsOf(match)).slice(seq).map(({ input }) => input.at);
  expect(last - first).toBeLessThan(200);
});

test("while the bus is down, a clock stands only if its player can't reach this node", async () => {
  const [near, far] = await hall.people(2);
  useTestTime();
  const matches = await Promise.all([near, far].map((person) => start(person, "twentyfour", { seconds: 60 })));
  far.connection.close();
  await until(() => !hall.inside.platform.presence.isOnline(far.id));
  const down = vi.spyOn(hall.inside.platform.bus, "isUp").mockReturnValue(false);
  await until(() => down.mock.calls.length > 20);
  letPass(hall, 61 * SECOND);
  await near.heard("match.update", ({ result }) => result?.reason === "timeout");
  down.mockRestore();
  const back = await hall.secondTab(far);
  await expect.poll(async () => (await back.sync(matches[1])).prompt?.deadline).toBeGreaterThan(Date.now());
});
