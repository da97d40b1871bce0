// One person's flood must not hold up another's game. A flood of frames is in platform/rate-limits.test.ts.
import { expect, test } from "vitest";
import { play, startDuel } from "./testing/duel.ts";
import { useHall } from "./testing/hall.ts";
import { PASSWORD, refusal } from "./testing/person.ts";

const hall = useHall({ RATE_LIMIT: "on" });

/** Sends 20 requests past the limit while two others duel. Gives the flooder, and the outcomes of the other requests. */
async function floodBesideDuel(limit, send) {
  const [flooder, ...pair] = await hall.people(3);
  const { match } = await startDuel(pair);
  // Over several sockets, so that it meets the account's limit and not a socket's.
  const tabs = await Promise.all([0, 1, 2].map(() => hall.secondTab(flooder)));
  let acknowledged = 0;
  const [, ...outcomes] = await Promise.all([
    play(pair, match, { moves: 5, onAck: () => acknowledged++ }),
    ...Array.from({ length: limit + 20 }, (_, n) => refusal(send(tabs[n % tabs.length], n))),
  ]);
  expect(outcomes.filter((outcome) => outcome === "rate_limited")).toHaveLength(20);
  expect(acknowledged).toBe(5);
  return { flooder, admitted: outcomes.filter((outcome) => outcome !== "rate_limited") };
}

test("a flood of logins is refused, and a duel goes on beside it", async () => {
  await floodBesideDuel(300, (person, n) =>
    person.call("POST /auth/login", { body: { name: `nobody${n}`, password: PASSWORD } }),
  );
});

test("a flood of tables is refused and leaves one behind, and a duel goes on beside it", async () => {
  const { flooder, admitted } = await floodBesideDuel(90, (person) =>
    person.request("table.create", { game: "duel", options: {} }),
  );
  expect(admitted).toEqual(Array(90).fill("accepted"));
  expect(await hall.db.table.count({ where: { hostId: flooder.id } })).toBe(1);
});

test("a flood of bot games is refused and leaves ten at most, and a duel goes on beside it", async () => {
  const { flooder } = await floodBesideDuel(40, (person) =>
    person.request("match.start", { game: "duel", options: {}, bots: "easy" }),
  );
  expect(await hall.db.matchPlayer.count({ where: { userId: flooder.id, endedAt: null } })).toBeLessThanOrEqual(10);
});
