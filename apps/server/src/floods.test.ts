// One person's flood must not hold up another's game. A flood of frames is in platform/rate-limits.test.ts.
import { expect, test } from "vitest";
import { play, startDuel } from "./testing/duel.ts";
import { useHall } from "./testing/hall.ts";
import { PASSWORD, refusal } from "./testing/person.ts";

const hall = useHall({ RATE_LIMIT: "on" });

const floods = {
  logins: [180, (person, n) => person.call("POST /auth/login", { body: { name: `nobody${n}`, password: PASSWORD } })],
  tables: [90, (person) => person.request("table.create", { game: "duel", options: {} })],
  "bot games": [40, (person) => person.request("match.start", { game: "duel", options: {}, bots: "easy" })],
};

test.each(Object.entries(floods))(
  "a flood of %s is refused, and a duel goes on beside it",
  async (_, [limit, send]) => {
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
  },
);
