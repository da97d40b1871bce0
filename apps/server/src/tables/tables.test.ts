import { expect, test } from "vitest";
import { DAY, MINUTE } from "../platform/calendar.ts";
import { ONE_BLOW, quickWin, seatAll, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";
import { setWallClock } from "../testing/time.ts";
import { sweepSeats } from "./seat-keeper.ts";

const hall = useHall();

const look = async (table) => (await (await hall.visitor()).request("table.watch", { table })).table;
const lobby = async () => (await (await hall.visitor()).request("lobby.join")).tables;
const sitters = ({ seats }) => seats.map((sitter) => sitter && (sitter.user?.id ?? sitter.bot));
const TEAM = { options: { mode: "team" } };

test("the lobby always has one empty table, and whoever sits there is its host", async () => {
  const emptyTables = async () => (await lobby()).filter(({ host }) => host === null);
  const [spare] = await emptyTables();
  const person = await hall.person();
  const { table } = await person.request("table.sit", { table: spare.id, seat: 1 });
  expect([table.host, sitters(table)]).toEqual([person.id, [null, person.id]]);
  expect((await emptyTables()).map(sitters)).toEqual([[null, null]]);
});

test("those in the lobby hear of tables that come and go; others and private tables stay out of it", async () => {
  const [browser, host, hermit] = await hall.people(3);
  await browser.request("lobby.join");
  const hidden = await seatAll([hermit], { private: true });
  const table = await seatAll([host]);
  await browser.heard("lobby.update", ({ tables }) => tables.some(({ id }) => id === table));
  await host.request("table.leave", { table });
  await browser.heard("lobby.update", ({ removed }) => removed.includes(table));
  expect(JSON.stringify([browser.pushes, await lobby()])).not.toContain(hidden);
  expect(await host.got("lobby.update")).toEqual([]);
  expect((await look(hidden)).host).toBe(hermit.id);
});

test("a table that waits for a player is listed before newer ones that rest between games", async () => {
  const [host, winner, loser] = await hall.people(3);
  const waiting = await seatAll([host]);
  const { table: resting } = await quickWin([winner, loser]);
  const order = async () => (await lobby()).map(({ id }) => id).filter((id) => [waiting, resting].includes(id));
  await expect.poll(order, { timeout: 20_000 }).toEqual([waiting, resting]);
  await loser.request("table.leave", { table: resting });
  await expect.poll(order, { timeout: 20_000 }).toEqual([resting, waiting]);
});

test("one of five gets a contested seat", async () => {
  const [host, ...rivals] = await hall.people(6);
  const table = await seatAll([host]);
  const outcomes = await Promise.all(rivals.map((rival) => refusal(rival.request("table.sit", { table, seat: 1 }))));
  expect(outcomes.toSorted()).toEqual(["accepted", ...Array(4).fill("seat_taken")]);
  expect(await refusal(rivals[0].request("table.sit", { table, seat: 2 }))).toBe("invalid_request");
});

test("an account sits at one table, however many tabs try at once", async () => {
  const [wanderer, ...hosts] = await hall.people(5);
  const tables = await Promise.all(hosts.map((host) => seatAll([host])));
  await Promise.all(tables.map(async (table) => (await hall.secondTab(wanderer)).request("table.sit", { table })));
  const seats = (await Promise.all(tables.map(look))).flatMap(sitters);
  expect(seats.filter((id) => id === wanderer.id)).toHaveLength(1);
});

test("two people can swap tables at the same moment", async () => {
  const [one, other, ...hosts] = await hall.people(4);
  const tables = [await seatAll([hosts[0], one], TEAM), await seatAll([hosts[1], other], TEAM)];
  for (let swap = 1; swap <= 6; swap++) {
    await Promise.all(
      [one, other].map((person, index) => person.request("table.sit", { table: tables[(index + swap) % 2] })),
    );
  }
  expect(sitters(await look(tables[0]))).toContain(one.id);
});

test("the host's role passes to whoever has sat longest, and the table goes with the last person", async () => {
  const [host, early, late] = await hall.people(3);
  const table = await seatAll([host], TEAM);
  await early.request("table.sit", { table, seat: 3 });
  await late.request("table.sit", { table, seat: 1 });
  await host.request("table.addBot", { table, seat: 2, level: "easy" });
  await host.request("table.leave", { table });
  await late.heard("table.update", (push) => push.table.host === early.id);
  for (const person of [early, late]) await person.request("table.leave", { table });
  await late.heard("table.closed");
  expect(await refusal(look(table))).toBe("not_found");
});

test("a lost connection keeps seat and role for ten minutes", async () => {
  const [host, guest] = await hall.people(2);
  const table = await seatAll([host, guest]);
  const { platform, store } = hall.inside;
  host.connection.close();
  await until(() => !platform.presence.isOnline(host.id));
  async function after(minutes) {
    await hall.db.tableSeat.updateMany({
      where: { tableId: table },
      data: { seenAt: new Date(Date.now() - minutes * MINUTE) },
    });
    await sweepSeats(platform, store);
    return look(table);
  }
  expect((await after(10)).host).toBe(host.id);
  const later = await after(11);
  expect([later.host, sitters(later)]).toEqual([guest.id, [null, guest.id]]);
});

test("a seat that was last seen by a clock a year ahead is kept no longer than any other", async () => {
  const [host, other] = await hall.people(2);
  const table = await seatAll([host, other]);
  const { platform, store } = hall.inside;
  host.connection.close();
  await until(() => !platform.presence.isOnline(host.id));
  await hall.db.tableSeat.update({ where: { userId: host.id }, data: { seenAt: new Date(Date.now() + 365 * DAY) } });
  await sweepSeats(platform, store);
  expect((await store.show(table)).host).toBe(host.id);
  setWallClock(Date.now() + 11 * MINUTE);
  await sweepSeats(platform, store);
  expect(sitters(await store.show(table))).toEqual([null, other.id]);
});

test("tables, seats and hosts survive a restart", async () => {
  const pair = await hall.people(2);
  const table = await seatAll(pair);
  const before = await look(table);
  await hall.restart();
  expect(await look(table)).toEqual(before);
  expect((await hall.secondTab(pair[1])).connection.greeting.table).toBe(table);
});

test("a removed player is told, and can neither sit nor write there until the host lets them back", async () => {
  const [host, guest] = await hall.people(2);
  const table = await seatAll([host, guest]);
  await host.request("table.remove", { table, seat: 1 });
  await guest.heard("table.update", (push) => push.table.seats[1] === null && push.table.removed === 1);
  await guest.request("table.watch", { table });
  const tries = async () => [
    await refusal(guest.request("chat.send", { channel: `table:${table}`, text: "let me in" })),
    await refusal(guest.request("table.sit", { table })),
  ];
  expect(await tries()).toEqual(["forbidden", "forbidden"]);
  await host.request("table.readmit", { table });
  expect(await tries()).toEqual(["accepted", "accepted"]);
});

test.each([
  ["setup", async () => ({ game: "duel", options: { setup: ONE_BLOW } }), { turnSeconds: 30 }],
  [
    "bank",
    async (host) => {
      const file = new Blob(["peach,桃\nplum,李\npear,梨\napricot,杏\n"]);
      const { id } = await host.call("POST /wordlists", { query: { name: "fruit.csv" }, file });
      return { game: "quiz", options: { challenge: "live", bank: id, form: "word_meaning" } };
    },
    { seconds: 30 },
  ],
])("saving the options as the table shows them keeps the hidden %s", async (hidden, planOf, change) => {
  const host = await hall.person();
  const { table } = await host.request("table.create", await planOf(host));
  const stored = async () => (await hall.inside.store.load(table.id)).options;
  const before = await stored();
  expect(table.options[hidden]).not.toEqual(before[hidden]);
  await host.request("table.configure", { table: table.id, options: { ...table.options, ...change } });
  expect(await stored()).toMatchObject({ ...before, ...change });
});

test("with fewer seats, people close up and bots make way; options never unseat a person", async () => {
  const [host, guest, third] = await hall.people(3);
  const table = await seatAll([host, third], TEAM);
  await guest.request("table.sit", { table, seat: 3 });
  await host.request("table.addBot", { table, seat: 2, level: "easy" });
  const configure = (options) => host.request("table.configure", { table, options });
  expect(await refusal(configure({ mode: "single" }))).toBe("invalid_request");
  expect(await refusal(configure({ mode: "team", turnSeconds: 0 }))).toBe("forbidden");
  await third.request("table.leave", { table });
  expect(sitters((await configure({ mode: "kof" })).table)).toEqual([host.id, guest.id]);
});

test("a table with no clock is for one person and bots", async () => {
  const [host, guest] = await hall.people(2);
  const table = await seatAll([host], { options: { turnSeconds: 0 } });
  expect(await refusal(guest.request("table.sit", { table }))).toBe("forbidden");
  await host.request("table.addBot", { table, seat: 1, level: "normal" });
  const { match } = await host.request("table.start", { table });
  expect(await host.sync(match)).toMatchObject({ info: { rated: false }, prompt: { deadline: null } });
});

test("a table shows a setup only as such", async () => {
  const table = await seatAll(await hall.people(2), { options: { setup: ONE_BLOW } });
  expect(await look(table)).toMatchObject({ options: { setup: true }, rated: false });
});

test("a rated game doesn't start while the opponent is offline, and an unrated one may", async () => {
  const [host, guest] = await hall.people(2);
  const table = await seatAll([host, guest]);
  guest.connection.close();
  await until(() => !hall.inside.platform.presence.isOnline(guest.id));
  expect(await refusal(host.request("table.start", { table }))).toBe("not_ready");
  await host.request("table.configure", { table, options: {}, rated: false });
  expect(await refusal(host.request("table.start", { table }))).toBe("accepted");
});

test("a private table stays private", async () => {
  const host = await hall.person();
  const table = await seatAll([host], { private: true });
  expect((await host.request("table.configure", { table, options: {}, private: false })).table.private).toBe(true);
});

test("a larger game goes on without someone who left, and is no longer theirs", async () => {
  const people = await hall.people(4);
  const { table, match } = await startDuel(people, TEAM);
  await people[3].request("table.leave", { table });
  expect((await look(table)).match).toBe(match);
  expect((await hall.secondTab(people[3])).connection.greeting.matches).toEqual([]);
});

test("a latecomer who left a running round gets their own seat back", async () => {
  const [host, pupil, latecomer] = await hall.people(3);
  const options = { challenge: "live", bank: "grade1", form: "word_meaning", seconds: 120 };
  const table = (await host.request("table.create", { game: "quiz", options })).table.id;
  await pupil.request("table.sit", { table });
  const { match } = await host.request("table.start", { table });
  await latecomer.request("table.sit", { table });
  expect((await latecomer.sync(match)).seat).toBe(2);
  await latecomer.request("table.leave", { table });
  await latecomer.request("table.sit", { table });
  expect(sitters(await look(table))).toContain(latecomer.id);
  expect(await latecomer.sync(match)).toMatchObject({ seat: 2, view: { left: [] } });
});

test("a table starts one match, however often the host presses", async () => {
  const pair = await hall.people(2);
  const table = await seatAll(pair);
  const outcomes = await Promise.all([0, 1, 2].map(() => refusal(pair[0].request("table.start", { table }))));
  expect(outcomes.toSorted()).toEqual(["accepted", "in_match", "in_match"]);
  expect(await hall.db.match.count({ where: { tableId: table } })).toBe(1);
});

test("a player can't drift off to another table during a match, but may leave and so resign", async () => {
  const pair = await hall.people(2);
  const { table, match } = await startDuel(pair);
  expect(await refusal(seatAll([pair[1]]))).toBe("in_match");
  expect(await refusal(pair[0].request("table.remove", { table, seat: 1 }))).toBe("in_match");
  await pair[1].request("table.leave", { table });
  expect((await pair[0].sync(match)).result.winners).toEqual([0]);
  expect(sitters(await look(table))).toEqual([pair[0].id, null]);
});

test("the table stays together after a game, and plays again once both ask", async () => {
  const pair = await hall.people(2);
  const { table, match } = await quickWin(pair);
  expect(await look(table)).toMatchObject({ match: null, lastMatch: match });
  expect(await pair[1].request("table.rematch", { table })).toEqual({ match: null });
  await pair[0].heard("table.update", (push) => push.table.seats[1]?.ready);
  const again = await pair[0].request("table.rematch", { table });
  await pair[1].heard("match.started", (push) => push.match === again.match);
  expect(await look(table)).toMatchObject({ match: again.match, seats: [{ ready: false }, { ready: false }] });
});

test("a live round's table stays its teacher's when they leave, so no pupil gets to host classmates", async () => {
  const [teacher, ...pupils] = await hall.people(3);
  const options = { challenge: "live", bank: "grade1", form: "word_meaning" };
  const table = (await teacher.request("table.create", { game: "quiz", options })).table.id;
  for (const pupil of pupils) await pupil.request("table.sit", { table });
  await teacher.request("table.leave", { table });
  expect(await refusal(pupils[0].request("table.start", { table }))).toBe("forbidden");
  for (const pupil of pupils) await refusal(pupil.request("table.rematch", { table }));
  expect(await look(table)).toMatchObject({ host: teacher.id, match: null });
  await teacher.request("table.sit", { table });
  expect(await refusal(teacher.request("table.start", { table }))).toBe("accepted");
});
