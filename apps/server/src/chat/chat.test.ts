import { expect, test } from "vitest";
import { startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";

const hall = useHall();
const say = (person, channel, text) => person.request("chat.send", { channel, text });
const texts = (messages) => messages.map(({ text }) => text);
const history = async (person, channel, before) =>
  texts((await person.request("chat.history", { channel, before })).messages);

test("lobby chat reaches those in the lobby as typed, and survives a restart", async () => {
  const [speaker, elsewhere] = await hall.people(2);
  const visitor = await hall.visitor();
  await visitor.request("lobby.join");
  const text = "<b>来一局?</b> 🍑 '; --";
  await say(speaker, "lobby", text);
  expect(await visitor.heard("chat.message")).toMatchObject({ channel: "lobby", text, from: { name: speaker.name } });
  expect(await elsewhere.got("chat.message")).toEqual([]);

  await hall.restart();
  expect(texts((await (await hall.visitor()).request("lobby.join")).chat)).toEqual([text]);
});

test.each([
  ["", "invalid_request"],
  [" \n ", "invalid_request"],
  ["\u200b\u200d\ufeff", "invalid_request"],
  ["\u3164 \u2800\u00ad\ufe0f\u{e0041}", "invalid_request"],
  ["👨‍👩‍👧", "accepted"],
  ["a\u0000b", "invalid_request"],
  ["half a pair \ud83c", "invalid_request"],
  ["🍑".repeat(301), "invalid_request"],
  ["🍑".repeat(300), "accepted"],
])("the message %j is %s", async (text, outcome) => {
  expect(await refusal(say(await hall.person(), "lobby", text))).toBe(outcome);
});

test("a message sent again under its key, even from two tabs at once, is said once", async () => {
  const [writer, reader] = await hall.people(2);
  const channel = `user:${reader.id}`;
  const send = (tab) => tab.request("chat.send", { channel, text: "once", key: "k1" });
  const replies = [...(await Promise.all([writer, await hall.secondTab(writer)].map(send))), await send(writer)];
  expect(new Set(replies.map(({ message }) => message.id)).size).toBe(1);
  await reader.request("chat.send", { channel: `user:${writer.id}`, text: "my own key", key: "k1" });
  expect(texts(await reader.got("chat.message"))).toEqual(["once", "my own key"]);
});

test.each([
  [1, "1 minute", "1分钟"],
  [60, "60 minutes", "60分钟"],
  [1440, "24 hours", "24小时"],
  [10_080, "7 days", "7天"],
])("someone muted for %i minutes is told how long", async (minutes, en, zh) => {
  const [admin, person] = [await hall.admin(), await hall.person()];
  await admin.call("POST /admin/users/:id/mute", { params: { id: person.id }, body: { minutes } });
  await expect(say(person, "lobby", "hello")).rejects.toMatchObject({
    code: "muted",
    text: { en: expect.stringContaining(en), zh: expect.stringContaining(zh) },
  });
});

test("history comes in pages, each oldest first", async () => {
  const [writer, reader] = await hall.people(2);
  for (let number = 1; number <= 52; number++) await say(writer, `user:${reader.id}`, `${number}`);
  const { messages } = await reader.request("chat.history", { channel: `user:${writer.id}` });
  expect([messages.length, messages[0].text, messages.at(-1).text]).toEqual([50, "3", "52"]);
  expect(await history(reader, `user:${writer.id}`, messages[0].id)).toEqual(["1", "2"]);
});

test("a spectator's words reach other spectators, and the players only after the game", async () => {
  const [spectator, outsider, ...pair] = await hall.people(4);
  const { table, match } = await startDuel(pair);
  const channel = `table:${table}`;
  for (const person of [spectator, pair[0]]) await person.request("table.watch", { table });
  expect(await refusal(say(outsider, channel, "let me in"))).toBe("forbidden");

  await say(spectator, channel, "he has no Dodge");
  await say(pair[1], channel, "good luck");
  expect(texts(await spectator.got("chat.message"))).toEqual(["he has no Dodge", "good luck"]);
  expect(texts(await pair[0].got("chat.message"))).toEqual(["good luck"]);
  expect(await history(pair[0], channel)).toEqual(["good luck"]);

  await pair[0].request("match.resign", { match });
  expect(await history(pair[0], channel)).toEqual(["he has no Dodge", "good luck"]);
});

test("direct messages wait unread for someone who is offline", async () => {
  const [writer, reader, other] = await hall.people(3);
  reader.connection.close();
  for (const text of ["在吗", "来一局"]) await say(writer, `user:${reader.id}`, text);
  const back = await hall.secondTab(reader);
  const conversations = async (person) => (await person.request("chat.conversations")).conversations;
  expect(await conversations(back)).toMatchObject([
    { with: { id: writer.id }, unread: 2, last: { text: "来一局", channel: `user:${writer.id}` } },
  ]);
  expect(await conversations(writer)).toMatchObject([{ with: { id: reader.id }, unread: 0 }]);
  expect(await history(other, `user:${reader.id}`)).toEqual([]);

  await back.request("chat.read", { user: writer.id });
  expect(await conversations(back)).toMatchObject([{ unread: 0 }]);
});

test("a reader may take direct messages from friends only", async () => {
  const [writer, reader] = await hall.people(2);
  await reader.call("PATCH /me/details", { body: { directMessages: "friends" } });
  expect(await refusal(say(writer, `user:${reader.id}`, "hello"))).toBe("forbidden");
  await writer.call("PUT /friends/:id", { params: { id: reader.id } });
  await reader.call("PUT /friends/:id", { params: { id: writer.id } });
  await say(writer, `user:${reader.id}`, "hello");
  expect(await reader.heard("chat.message")).toMatchObject({ text: "hello", channel: `user:${writer.id}` });
});

test("a block silences someone in every channel, for the blocker alone", async () => {
  const [blocker, pest, bystander] = await hall.people(3);
  const { table } = await startDuel([blocker, pest]);
  for (const person of [blocker, bystander]) await person.request("lobby.join");
  await blocker.call("PUT /blocks/:id", { params: { id: pest.id } });
  expect((await blocker.heard("chat.hidden")).user).toBe(pest.id);

  for (const channel of ["lobby", `table:${table}`]) {
    await say(pest, channel, "pestering");
    expect(await history(blocker, channel)).not.toContain("pestering");
    expect(await history(bystander, channel)).toContain("pestering");
  }
  expect(await refusal(say(pest, `user:${blocker.id}`, "pestering"))).toBe("forbidden");
  expect(await blocker.got("chat.message")).toEqual([]);
  expect(texts(await bystander.got("chat.message"))).toEqual(["pestering"]);
});

test("only its reader can report a direct message", async () => {
  const [writer, reader, other] = await hall.people(3);
  const { message } = await say(writer, `user:${reader.id}`, "rude");
  expect(await refusal(other.request("chat.report", { message: message.id }))).toBe("not_found");
  expect(await refusal(reader.request("chat.report", { message: message.id }))).toBe("accepted");
});
