import { describe, expect, test } from "vitest";
import { seatAll, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";

const hall = useHall();

const block = (person, other) => person.call("PUT /blocks/:id", { params: { id: other.id } });
const sitters = async (table) => (await hall.inside.store.show(table)).seats.flatMap((sitter) => sitter?.user.id ?? []);
const TEAM = { options: { mode: "team" } };
const ROUND = { game: "quiz", options: { challenge: "live", bank: "grade1", form: "word_meaning", seconds: 120 } };

/** What each of two people hears, and reads later, of what the other says at the table. */
async function exchange(pair, table) {
  const channel = `table:${table}`;
  for (const person of pair) await person.request("chat.send", { channel, text: person.name });
  const reached = [];
  for (const person of pair) {
    const messages = [
      ...(await person.got("chat.message")),
      ...(await person.request("chat.history", { channel })).messages,
    ];
    reached.push(...messages.filter(({ from }) => from.id !== person.id));
  }
  return reached;
}

describe.each([
  ["by the one", (one, other) => block(one, other)],
  ["by the other", (one, other) => block(other, one)],
])("a block %s", (_, part) => {
  test("keeps a newcomer from a table where the other sits, as host or not", async () => {
    const [host, sitter, one, another] = await hall.people(4);
    const table = await seatAll([host, sitter], TEAM);
    await part(host, one);
    await part(sitter, another);
    for (const person of [one, another])
      expect(await refusal(person.request("table.sit", { table }))).toBe("forbidden");
  });

  test("parts a host and a player, and the host keeps the table", async () => {
    const [host, other] = await hall.people(2);
    const table = await seatAll([host, other]);
    await part(host, other);
    expect(await sitters(table)).toEqual([host.id]);
  });

  test("leaves a running game alone, hides its chat, and allows no rematch", async () => {
    const pair = await hall.people(2);
    const { table, match } = await startDuel(pair, { rated: false });
    await part(...pair);
    expect([(await pair[0].sync(match)).result, await sitters(table)]).toEqual([null, pair.map(({ id }) => id)]);
    expect(await exchange(pair, table)).toEqual([]);

    await pair[1].request("match.resign", { match });
    expect(await refusal(pair[0].request("table.start", { table }))).toBe("not_ready");
    await pair[1].heard("table.update", (push) => push.table.lastMatch && !push.table.seats[1]);
  });

  test("keeps a watcher out of the host's chat", async () => {
    const [host, watcher] = await hall.people(2);
    const table = await seatAll([host]);
    await part(host, watcher);
    await watcher.request("table.watch", { table });
    expect(await refusal(watcher.request("chat.send", { channel: `table:${table}`, text: "boo" }))).toBe("forbidden");
  });

  test("bars nobody from a live round, and only hides chat there", async () => {
    const [teacher, pupil, classmate, latecomer] = await hall.people(4);
    const table = (await teacher.request("table.create", ROUND)).table.id;
    await part(teacher, pupil);
    for (const person of [pupil, classmate]) await person.request("table.sit", { table });
    await part(pupil, classmate);
    await part(pupil, latecomer);
    const { match } = await teacher.request("table.start", { table });
    await latecomer.request("table.sit", { table });
    expect((await latecomer.sync(match)).info.players).toHaveLength(4);
    expect(await exchange([pupil, classmate], table)).toEqual([]);
  });
});

test("without a block, the two at a table hear each other", async () => {
  const pair = await hall.people(2);
  expect(await exchange(pair, await seatAll(pair))).toHaveLength(4);
});

test("a player who blocks another gives up their own seat, not the other's", async () => {
  const [host, blocker, blocked] = await hall.people(3);
  const table = await seatAll([host, blocker, blocked], TEAM);
  await block(blocker, blocked);
  expect(await sitters(table)).toEqual([host.id, blocked.id]);
});
