import { limits } from "@taoyuan/protocol";
import { emptyView, reduce } from "@taoyuan/protocol/quiz";
import { afterEach, expect, test, vi } from "vitest";
import { MINUTE } from "../platform/calendar.ts";
import { useHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";
import { letPass, useTestTime } from "../testing/time.ts";

const hall = useHall();
afterEach(() => vi.restoreAllMocks());

/** Counts the journal's rows that are read from now on. */
function countReads() {
  const sql = hall.inside.platform.prioritySql;
  const query = sql.query.bind(sql);
  const read = { rows: 0 };
  vi.spyOn(sql, "query").mockImplementation(async (statement, values) => {
    const rows = await query(statement, values);
    read.rows += rows.filter((row) => "told" in row).length;
    return rows;
  });
  return read;
}

async function startRound(host, pupils) {
  const options = { challenge: "live", bank: "tang", form: "verse", seconds: 120, hostPlays: false };
  const table = (await host.request("table.create", { game: "quiz", options })).table.id;
  for (const pupil of pupils) await pupil.request("table.sit", { table });
  return { table, ...(await host.request("table.start", { table })) };
}

test("a sync reads only the rows that it tells of, even after a restart", async () => {
  const ann = await hall.person();
  const { match } = await ann.request("match.start", { game: "minesweeper", options: { width: 50, height: 50 } });
  for (let n = 0; n < 301; n++) await ann.act(match, { type: "flag", n, x: 0, y: 0, on: n % 2 === 0 });
  const whole = await ann.sync(match);
  expect(whole.events).toHaveLength(302);
  await hall.restart();
  await until(() => hall.inside.matches.load.running);
  const back = await hall.secondTab(ann);

  const read = countReads();
  const syncFrom = (since) => back.request("match.sync", { match, since });
  for (const since of [whole.seq, whole.seq + 5]) {
    expect(await syncFrom(since)).toMatchObject({ seq: whole.seq, view: whole.view, events: [] });
  }
  expect(read.rows).toBe(0);
  expect((await syncFrom(whole.seq - 3)).events).toEqual(whole.events.slice(-3));
  expect(read.rows).toBe(3);
  expect((await syncFrom(0)).events).toEqual(whole.events);
  expect(read.rows).toBe(whole.seq);
  await back.request("match.resign", { match });
});

test("a class that syncs at once shares one read, during its round and after it, and each sees only their own", async () => {
  const [host, latecomer, ...pupils] = await hall.people(7);
  useTestTime();
  const { match, table } = await startRound(host, pupils);
  for (let step = 1; step < 6; step += 2) {
    await host.act(match, { command: "next", step });
    for (const [place, pupil] of pupils.entries()) {
      const { prompt } = await pupil.sync(match);
      await pupil.act(match, { prompt: prompt.id, option: prompt.options[place % 4].id });
    }
  }
  await latecomer.request("table.sit", { table });
  await host.act(match, { command: "pause" });
  letPass(hall, MINUTE); // by which time nothing is kept

  const read = countReads();
  async function expectOneRead() {
    read.rows = 0;
    const [late, ...syncs] = await Promise.all([latecomer, ...pupils].map((each) => each.sync(match)));
    expect(read.rows).toBe(late.seq);
    for (const { seat, view, events } of [late, ...syncs]) expect(view).toEqual(events.reduce(reduce, emptyView(seat)));
    for (const [place, pupil] of pupils.entries()) {
      expect(syncs[place].events).toEqual((await pupil.got("match.update")).flatMap(({ events }) => events));
    }
  }
  await expectOneRead();
  await host.request("match.resign", { match });
  await expectOneRead();
});

test("a seat's moves are bounded in any game, across a restart, and its limit stops nobody else", async () => {
  const [host, pupil] = await hall.people(2);
  const { match } = await startRound(host, [pupil]);
  await host.act(match, { command: "pause" });
  await host.act(match, { command: "next", step: 1 });
  for (const command of ["pause", "resume"]) await host.act(match, { command });

  // As if the host had gone on so, until two moves were left.
  const last = { where: { matchId: match }, orderBy: { seq: "desc" }, take: 2 };
  const [resumed, paused] = await hall.db.journalRow.findMany(last);
  const more = Array.from({ length: limits.moves - 6 }, (_, place) => {
    const row = place % 2 ? resumed : paused;
    return { ...row, seq: resumed.seq + 1 + place, input: { ...row.input, at: resumed.input.at } };
  });
  await hall.db.journalRow.createMany({ data: more });

  await hall.restart();
  await until(() => hall.inside.matches.load.running);
  const [hostAgain, pupilAgain] = [await hall.secondTab(host), await hall.secondTab(pupil)];
  for (const command of ["pause", "resume"]) await hostAgain.act(match, { command });
  expect(await refusal(hostAgain.act(match, { command: "pause" }))).toBe("limit_reached");
  const { prompt } = await pupilAgain.sync(match);
  await pupilAgain.act(match, { prompt: prompt.id, option: prompt.options[0].id });
  await hostAgain.request("match.resign", { match });
  expect((await pupilAgain.sync(match)).result.reason).toBe("stopped");
});
