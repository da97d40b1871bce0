import { expect, test } from "vitest";
import { quickWin, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";

const hall = useHall();

const share = async (person, id) => (await person.call("PUT /matches/:id/key", { params: { id } })).key;
const read = (person, id, key) => person.call("GET /matches/:id", { params: { id }, query: { key } });

test("a key opens a private replay but not its table, until either player ends the sharing", async () => {
  const [ann, bob] = await hall.people(2);
  const visitor = await hall.visitor();
  const { match, table } = await quickWin([ann, bob], { private: true });
  const [key, again] = await Promise.all([share(ann, match), share(bob, match)]);
  expect(again).toBe(key);
  expect(await read(bob, match)).toMatchObject({ private: true, key, table });

  const shared = await read(visitor, match, key);
  expect(shared.events.at(-1).type).toBe("ended");
  expect(JSON.stringify(shared)).not.toContain(table);
  for (const wrong of [undefined, match]) expect(await refusal(read(visitor, match, wrong))).toBe("not_found");

  await bob.call("DELETE /matches/:id/key", { params: { id: match } });
  expect(await refusal(read(visitor, match, key))).toBe("not_found");
  expect(await share(ann, match)).not.toBe(key);
});

test("a public duel needs no key, and neither a running one nor another game gets one", async () => {
  const pair = await hall.people(2);
  const [ann] = pair;
  expect(await share(ann, (await quickWin(pair)).match)).toBe(null);
  expect(await refusal(share(ann, (await startDuel(pair, { private: true })).match))).toBe("in_match");
  const { match } = await ann.request("match.start", { game: "minesweeper", options: {} });
  await ann.request("match.resign", { match });
  expect(await refusal(share(ann, match))).toBe("forbidden");
});
