import { expect, test } from "vitest";
import { quickWin } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";

const hall = useHall();
const COUNT = 300;
const numbers = Array.from({ length: COUNT }, (_, n) => n);

test("a long history is exported whole, once and in order, also where times are equal", async () => {
  const [own, other, ...pair] = await hall.people(4);
  const { match } = await quickWin(pair);
  const { result, options, terms, ...sample } = await hall.db.match.findUnique({ where: { id: match } });
  const name = (n) => `m${1000 + n}`;
  const at = (n) => new Date(1000 * Math.floor(n / 50));
  const rows = (make) => ({ data: numbers.map(make) });
  const [userId, { db }] = [own.id, hall];
  await db.match.createMany(rows((n) => ({ ...sample, options, terms, id: name(n), startedAt: new Date(n) })));
  await db.matchPlayer.createMany(rows((n) => ({ matchId: name(n), seat: 0, userId, endedAt: at(COUNT - n) })));
  await db.ratingChange.createMany(rows((n) => ({ matchId: name(n), userId, before: n, after: n, at: at(n) })));
  await db.ledgerEntry.createMany(
    rows((n) => ({ userId, kind: "match", subject: name(n), xp: n, coins: 0, xpAfter: 0, at: at(n) })),
  );
  await db.report.createMany(rows((n) => ({ byId: userId, reason: name(n) })));
  // Close together at first, and then far apart.
  const place = (n) => 2 * (n < 200 ? n + 1 : n * 100);
  await db.chatMessage.createMany(rows((n) => ({ id: place(n), channel: "lobby", fromId: userId, text: name(n) })));
  await db.chatMessage.createMany(rows((n) => ({ id: place(n) + 1, channel: "lobby", fromId: other.id, text: "no" })));

  const file = await own.call("GET /me/export");
  const parts = { matches: "id", ratingChanges: "match", ledger: "subject", reports: "reason", messages: "text" };
  for (const [part, field] of Object.entries(parts))
    expect(
      file[part].map((item) => item[field]),
      part,
    ).toEqual(numbers.map(name));
});
