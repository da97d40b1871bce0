import { describe, expect, test } from "vitest";
import { startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";

const seenBy = (people) => Promise.all(people.map(async (each) => (await each.got("chat.gesture")).length));

describe("a gesture", () => {
  const hall = useHall();

  async function table() {
    const [watcher, ...players] = await hall.people(4);
    const { match, table } = await startDuel(players, { options: { mode: "landlord" } });
    await watcher.request("table.watch", { table });
    const gesture = (person, fields) => refusal(person.request("chat.gesture", { match, ...fields }));
    return { players, watcher, match, gesture };
  }

  test("reaches each player and watcher once", async () => {
    const { players, watcher, match, gesture } = await table();
    await gesture(players[1], { gesture: "flower", at: 2 });
    expect(await watcher.heard("chat.gesture")).toMatchObject({ match, gesture: "flower", from: 1, at: 2 });
    await Promise.all(players.map((each) => each.heard("chat.gesture")));
    expect(await seenBy([...players, watcher])).toEqual([1, 1, 1, 1]);
  });

  test("passes by those whom a block parts, and nobody else sees a throw at them", async () => {
    const { players, watcher, gesture } = await table();
    const [ann, bob, cat] = players;
    for (const blocker of [bob, watcher]) await blocker.call("PUT /blocks/:id", { params: { id: ann.id } });
    await gesture(ann, { gesture: "egg", at: 1 });
    await gesture(ann, { gesture: "hurry" });
    await cat.heard("chat.gesture");
    expect(await seenBy([ann, bob, cat, watcher])).toEqual([2, 0, 1, 0]);
  });

  test("is refused to the muted, to watchers, long after the end, and without a fitting target", async () => {
    const { players, watcher, match, gesture } = await table();
    const [ann, bob] = players;
    for (const fields of [
      { gesture: "egg" },
      { gesture: "egg", at: 0 },
      { gesture: "egg", at: 3 },
      { gesture: "hello", at: 1 },
    ])
      expect(await gesture(ann, fields)).toBe("invalid_request");
    expect(await gesture(watcher, { gesture: "hello" })).toBe("forbidden");
    await (await hall.admin()).call("POST /admin/users/:id/mute", { params: { id: bob.id }, body: { minutes: 5 } });
    expect(await gesture(bob, { gesture: "hello" })).toBe("muted");
    for (const player of players) await player.request("match.resign", { match });
    expect(await gesture(ann, { gesture: "good_game" })).toBe("accepted");
    await hall.db.match.update({ where: { id: match }, data: { endedAt: new Date(0) } });
    expect(await gesture(ann, { gesture: "good_game" })).toBe("stale_prompt");
  });
});

describe("with rate limits", () => {
  const hall = useHall({ RATE_LIMIT: "on" });

  test("a seventh gesture is refused, as is a fourth challenge to one stranger", async () => {
    const [ann, bob] = await hall.people(2);
    async function inTurn(times, type, fields) {
      const outcomes = [];
      while (outcomes.length < times) outcomes.push(await refusal(ann.request(type, fields)));
      return outcomes.slice(-2);
    }
    expect(await inTurn(4, "friend.challenge", { user: bob.id, game: "duel", options: {} })).toEqual([
      "accepted",
      "rate_limited",
    ]);
    const { match } = await startDuel([ann, bob]);
    expect(await inTurn(7, "chat.gesture", { match, gesture: "egg", at: 1 })).toEqual(["accepted", "rate_limited"]);
  });
});
