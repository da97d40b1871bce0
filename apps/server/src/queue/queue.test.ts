import { describe, expect, test } from "vitest";
import { useHall } from "../testing/hall.ts";
import { until } from "../testing/person.ts";
import { pairUp } from "./pairing.ts";
import { BOT_OFFER_MS } from "./queue.ts";

describe("pairing", () => {
  const waiting = (userId, rating, mode = "single") => ({ userId, rating, mode, since: new Date(0) });
  const pairs = (queue, seconds) =>
    pairUp(queue, seconds * 1000, () => true).map((two) => two.map(({ userId }) => userId).join(""));

  test("takes the closest rating in the same mode", () => {
    expect(pairs([waiting("a", 1500), waiting("b", 1590), waiting("c", 1500, "kof"), waiting("d", 1480)], 0)).toEqual([
      "ad",
    ]);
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

  test("forgets someone who has gone", async () => {
    const [gone, present] = await hall.people(2);
    await join(gone);
    gone.connection.close();
    await until(() => !hall.inside.platform.presence.isOnline(gone.id));
    await hall.db.queueEntry.updateMany({ data: { since: new Date(Date.now() - 10_000) } });
    await join(present);
    await expect.poll(() => hall.db.queueEntry.findMany()).toMatchObject([{ userId: present.id }]);
  });
});
