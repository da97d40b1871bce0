import { describe, expect, test } from "vitest";
import { DAY } from "../platform/calendar.ts";
import { seatAll } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";
import { setWallClock } from "../testing/time.ts";
import { FILL_GRACE_MS, fullTables, tablesToFill } from "./pairing.ts";
import { BOT_OFFER_MS, PLACE_KEPT_MS } from "./queue.ts";

describe("pairing", () => {
  const waiting = (userId, rating, mode = "single") => ({ userId, rating, mode, since: new Date(0) });
  const seating = { now: 0, seatsOf: (mode) => (mode === "landlord" ? 3 : 2), mayMeet: () => true };
  const names = (tables) => tables.map((table) => table.map(({ userId }) => userId).join(""));
  const pairs = (queue, seconds) => names(fullTables(queue, { ...seating, now: seconds * 1000 }));

  test("takes the closest rating in the same mode", () => {
    expect(pairs([waiting("a", 1500), waiting("b", 1590), waiting("c", 1500, "kof"), waiting("d", 1480)], 0)).toEqual([
      "ad",
    ]);
  });

  test("gathers a full table of those who may all meet, or none", () => {
    const queue = [..."abcd"].map((id, place) => waiting(id, 1500 + place, "landlord"));
    const mayMeet = (...two) => two.sort().join("") !== "bc";
    expect([pairs(queue.slice(0, 2), 0), names(fullTables(queue, { ...seating, mayMeet }))]).toEqual([[], ["abd"]]);
  });

  test("fills a table only with those who agreed to bots, once the others have had time to", () => {
    const [agreed, undecided] = [
      { ...waiting("a", 1500, "landlord"), fillSince: new Date(0) },
      waiting("b", 900, "landlord"),
    ];
    const filled = (queue, now) => names(tablesToFill(queue, { ...seating, now }));
    expect([filled([agreed], 0), filled([agreed, undecided], 0), filled([agreed, undecided], FILL_GRACE_MS)]).toEqual([
      ["a"],
      [],
      ["a"],
    ]);
    expect(filled([agreed, { ...undecided, fillSince: new Date(1) }], 1)).toEqual(["ab"]);
  });

  test("widens with waiting", () => {
    const queue = [waiting("a", 1500), waiting("b", 1800)];
    expect([pairs(queue, 9), pairs(queue, 10)]).toEqual([[], ["ab"]]);
  });
});

describe("the queue", () => {
  const hall = useHall();
  const join = (person, mode = "single") => person.request("queue.join", { game: "duel", options: { mode } });

  test("seats two people at a rated duel of their mode", async () => {
    const pair = await hall.people(2);
    await Promise.all(pair.map((person) => join(person, "kof")));
    const { match } = await pair[1].heard("match.update");
    expect((await pair[0].sync(match)).info).toMatchObject({ rated: true, options: { mode: "kof" } });
    expect(await hall.db.queueEntry.count()).toBe(0);
  });

  test.each([
    ["landlord", 3, true],
    ["team", 4, true],
    ["identity", 5, false],
  ])("gathers a table of %s", async (mode, count, rated) => {
    const people = await hall.people(count);
    await Promise.all(people.map((person) => join(person, mode)));
    const { match } = await people[0].heard("match.update");
    const { info } = await people[0].sync(match);
    expect([info.rated, info.players.map(({ id }) => id).sort()]).toEqual([rated, people.map(({ id }) => id).sort()]);
  });

  test("fills with bots for those who agree, after a wait, and takes nobody else along", async () => {
    const [ann, ben, cat] = await hall.people(3);
    await join(ann, "identity");
    expect(await refusal(ann.request("queue.fill"))).toBe("not_ready");
    await hall.db.queueEntry.updateMany({ data: { since: new Date(Date.now() - BOT_OFFER_MS) } });
    await ann.heard("queue.alone");
    for (const person of [ben, cat]) await join(person, "identity");
    await Promise.all([ann.request("queue.fill"), ann.request("queue.fill")]);
    await ben.heard("queue.alone");
    await ben.request("queue.fill");
    const { match } = await ann.heard("match.update");
    const { info } = await ann.sync(match);
    expect(info.players.map(({ id, bot }) => id ?? bot)).toEqual([ann.id, ben.id, "normal", "normal", "normal"]);
    expect(await hall.db.queueEntry.findMany()).toMatchObject([{ userId: cat.id }]);
    await cat.request("queue.leave");
  });

  test("pairs nobody with themself or someone they blocked, and offers a bot after a while", async () => {
    const [blocker, blocked, third] = await hall.people(3);
    await blocker.call("PUT /blocks/:id", { params: { id: blocked.id } });
    for (const person of [blocked, blocker, await hall.secondTab(blocker)]) await join(person);
    await hall.db.queueEntry.updateMany({ data: { since: new Date(Date.now() - BOT_OFFER_MS) } });
    await Promise.all([blocker, blocked].map((person) => person.heard("queue.alone")));
    expect(await blocker.got("match.started")).toEqual([]);

    await blocked.request("queue.leave");
    await join(third);
    expect((await blocker.heard("match.started")).match).toBe((await third.heard("match.started")).match);
  });

  const placeOf = async (person) => (await hall.secondTab(person)).connection.greeting.queue;
  const lastNews = async (person) => (await person.got("queue.update")).at(-1)?.place;

  test("shows a place alike in every tab, and after a reload", async () => {
    const person = await hall.person();
    const otherTab = await hall.secondTab(person);
    const place = { mode: "kof", alone: false, filling: false, ...(await join(person, "kof")) };
    expect([await lastNews(otherTab), await placeOf(person)]).toEqual([place, place]);
    await otherTab.request("queue.leave");
    expect([await lastNews(person), await placeOf(person)]).toEqual([null, null]);
  });

  test.each([
    ["opens a table", (person) => seatAll([person])],
    ["sits down", async (person) => seatAll([await hall.person(), person])],
    ["starts a game alone", (person) => person.request("match.start", { game: "minesweeper", options: {} })],
  ])("is left by someone who %s", async (_, act) => {
    const person = await hall.person();
    await join(person);
    await act(person);
    expect([await lastNews(person), await placeOf(person)]).toEqual([null, null]);
  });

  test("is emptied when the hall stops taking games", async () => {
    const [admin, person] = [await hall.admin(), await hall.person()];
    await join(person);
    await admin.call("PATCH /admin/settings", { body: { service: "draining" } });
    await person.heard("queue.update", ({ place }) => !place);
    await admin.call("PATCH /admin/settings", { body: { service: "open" } });
    expect(await placeOf(person)).toBeNull();
  });

  test("pairs nobody who is away, and forgets them after half a minute", async () => {
    const [gone, present] = await hall.people(2);
    await join(gone);
    gone.connection.close();
    await until(() => !hall.inside.platform.presence.isOnline(gone.id));
    await join(present);
    await until(() => hall.db.queueEntry.count({ where: { userId: gone.id, awaySince: { not: null } } }));
    await hall.db.queueEntry.update({
      where: { userId: gone.id },
      data: { awaySince: new Date(Date.now() - PLACE_KEPT_MS) },
    });
    await expect.poll(() => hall.db.queueEntry.findMany()).toMatchObject([{ userId: present.id }]);
  });

  test("counts a wait and an absence from now, once the clock has stepped back past their start", async () => {
    await hall.db.queueEntry.deleteMany();
    const gone = await hall.person();
    await join(gone);
    gone.connection.close();
    await until(() => hall.db.queueEntry.count({ where: { awaySince: { not: null } } }));
    setWallClock(Date.now() - DAY);
    const counting = () => ({ since: { lte: new Date() }, awaySince: { lte: new Date() } });
    await until(() => hall.db.queueEntry.count({ where: counting() }));
  });
});
