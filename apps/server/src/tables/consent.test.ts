import { describe, expect, onTestFinished, test } from "vitest";
import { DAY } from "../platform/calendar.ts";
import { ONE_BLOW, quickWin, seatAll } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal } from "../testing/person.ts";
import { sweepSeats } from "./seat-keeper.ts";

const hall = useHall();

const look = (table) => hall.inside.store.show(table);
const start = (host, table) => refusal(host.request("table.start", { table }));
const FAST = { mode: "single", turnSeconds: 15 };

describe("a rated game", () => {
  test("needs the other player's consent again after each game", async () => {
    const [host, other] = await hall.people(2);
    const { table } = await quickWin([host, other]);
    expect(await start(host, table)).toBe("not_ready");
    await other.request("table.rematch", { table });
    expect(await start(host, table)).toBe("accepted");
  });

  test.each([
    ["the host changes the options", ({ host, table }) => host.request("table.configure", { table, options: FAST })],
    [
      "the player starts a game alone",
      ({ other }) => other.request("match.start", { game: "duel", options: {}, bots: "easy" }),
    ],
    ["the player takes it back", ({ other, table }) => other.request("table.rematch", { table, agree: false })],
  ])("loses its consent when %s", async (_, change) => {
    const [host, other] = await hall.people(2);
    const table = await seatAll([host, other]);
    await other.request("table.rematch", { table });
    await change({ host, other, table });
    expect((await look(table)).seats[1]).toMatchObject({ agreed: false, ready: false });
    expect(await start(host, table)).toBe("not_ready");
    expect(await host.request("table.rematch", { table })).toEqual({ match: null });
    expect((await other.request("table.rematch", { table })).match).toEqual(expect.any(String));
  });

  test("keeps its consent when the options are saved unchanged", async () => {
    const [host, other] = await hall.people(2);
    const table = await seatAll([host, other]);
    await host.request("table.configure", { table, options: (await look(table)).options, rated: true });
    expect(await start(host, table)).toBe("accepted");
  });

  test("has no consent from someone who answered options that had just been changed", async () => {
    const [host, other] = await hall.people(2);
    const table = await seatAll([host]);
    const { version } = await look(table);
    await host.request("table.configure", { table, options: FAST });
    const seated = await other.request("table.sit", { table, version });
    expect(await start(host, table)).toBe("not_ready");
    expect(await refusal(other.request("table.rematch", { table, version }))).toBe("not_ready");
    await other.request("table.rematch", { table, version: seated.table.version });
    expect(await start(host, table)).toBe("accepted");
  });

  test("has no consent from someone who sat down to an unrated one", async () => {
    const [guest, other] = [await hall.guest(), await hall.person()];
    const table = await seatAll([guest, other]);
    await other.request("table.rematch", { table });
    const host = await hall.secondTab({
      ...guest,
      ...(await guest.call("POST /me/password", { body: { password: PASSWORD } })),
    });
    await other.heard("table.update", (push) => push.table.rated && push.table.seats[1]);
    expect(await start(host, table)).toBe("not_ready");
    expect(await host.request("table.rematch", { table })).toEqual({ match: null });
  });

  test("isn't started by a rematch that was asked of someone else", async () => {
    const [host, first, second] = await hall.people(3);
    const { table } = await quickWin([host, first]);
    await host.request("table.rematch", { table });
    await first.request("table.leave", { table });
    await second.request("table.sit", { table });
    expect(await second.request("table.rematch", { table })).toEqual({ match: null });
  });
});

test("the host alone starts an unrated game", async () => {
  const pair = await hall.people(2);
  expect(await start(pair[0], (await quickWin(pair, { rated: false })).table)).toBe("accepted");
});

describe("a rematch that can't start can be asked for again", () => {
  test("once the hall reopens", async () => {
    const [admin, ...pair] = [await hall.admin(), ...(await hall.people(2))];
    const { table } = await quickWin(pair);
    const serve = (service) => admin.call("PATCH /admin/settings", { body: { service } });
    onTestFinished(() => serve("open"));
    await pair[0].request("table.rematch", { table });
    await serve("draining");
    expect(await refusal(pair[1].request("table.rematch", { table }))).toBe("no_new_games");
    expect((await look(table)).seats).toMatchObject([{ ready: true }, { ready: false }]);
    await serve("open");
    expect((await pair[1].request("table.rematch", { table })).match).toEqual(expect.any(String));
  });

  test("once the table is full", async () => {
    const host = await hall.person();
    const table = await seatAll([host]);
    expect(await refusal(host.request("table.rematch", { table }))).toBe("not_ready");
    expect((await look(table)).seats[0].ready).toBe(false);
  });
});

describe("a table says that it is rated only if its next game counts", () => {
  async function expectLabel(host, table, unrated) {
    expect(await look(table)).toMatchObject({ rated: !unrated, unrated });
    const { match } = await host.request("table.start", { table });
    expect((await host.sync(match)).info.rated).toBe(!unrated);
  }

  test.each([
    [null, async (host) => seatAll([host, await hall.person()])],
    ["casual", async (host) => seatAll([host, await hall.person()], { rated: false })],
    ["options", async (host) => seatAll([host, await hall.person()], { options: { setup: ONE_BLOW } })],
    ["guest", async (host) => seatAll([host, await hall.guest()])],
    [
      "bot",
      async (host) =>
        (await host.request("table.addBot", { table: await seatAll([host]), seat: 1, level: "easy" })).table.id,
    ],
  ])("and otherwise why not: %s", async (unrated, lay) => {
    const host = await hall.person();
    await expectLabel(host, await lay(host), unrated);
  });

  test("which it doesn't from two people's tenth game until a day has passed", async () => {
    const pair = await hall.people(2);
    let table;
    for (let game = 0; game < 10; game++) ({ table } = await quickWin(pair));
    expect((await look(table)).unrated).toBe("played_enough");
    table = await seatAll(pair);
    expect((await look(table)).unrated).toBe("played_enough");

    const yesterday = new Date(Date.now() - DAY);
    await hall.db.matchPlayer.updateMany({
      where: { userId: { in: pair.map(({ id }) => id) } },
      data: { endedAt: yesterday },
    });
    await hall.db.table.update({ where: { id: table }, data: { playedEnoughUntil: yesterday } });
    await sweepSeats(hall.inside.platform, hall.inside.store);
    expect(await start(pair[0], table)).toBe("not_ready");
    await pair[1].request("table.rematch", { table });
    await expectLabel(pair[0], table, null);
  });
});
