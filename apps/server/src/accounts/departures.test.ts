import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DAY } from "../platform/calendar.ts";
import { quickWin } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";

const hall = useHall();
const remove = (person) => person.call("POST /me/deletion", { body: { password: PASSWORD } });
const exists = async ({ id }) => (await hall.db.user.count({ where: { id } })) === 1;
const say = async (person, channel, text) => (await person.request("chat.send", { channel, text })).message;

test("the only admin can't delete their account, and of two who try at once, one stays", async () => {
  const first = await hall.admin();
  await expect(remove(first)).rejects.toMatchObject({
    code: "forbidden",
    text: { en: expect.stringContaining("only admin") },
  });
  const outcomes = await Promise.all([first, await hall.admin()].map((admin) => refusal(remove(admin))));
  expect(outcomes.toSorted()).toEqual(["accepted", "forbidden"]);
});

test("a report and the victim's own messages outlive the reported account, and stay private", async () => {
  const [admin, pest, victim] = [await hall.admin(), ...(await hall.people(2))];
  await say(victim, `user:${pest.id}`, "please stop");
  await say(pest, `user:${victim.id}`, "never reported");
  const nasty = await say(pest, `user:${victim.id}`, "something nasty");
  await victim.request("chat.report", { message: nasty.id, reason: "abuse" });
  await remove(pest);

  const { reports } = await admin.call("GET /admin/reports");
  expect(reports).toMatchObject([
    { by: { id: victim.id }, message: { text: "something nasty", from: { name: pest.name } }, writerGone: true },
  ]);
  expect((await victim.request("chat.conversations")).conversations).toMatchObject([
    { with: { id: pest.id, name: "" }, last: { text: "please stop" } },
  ]);
  expect((await victim.request("chat.history", { channel: `user:${pest.id}` })).messages).toHaveLength(1);
  expect((await victim.call("GET /me/export")).messages).toMatchObject([{ text: "please stop", to: { id: pest.id } }]);
  expect((await admin.call("GET /admin/messages")).messages).toEqual([]);

  await admin.call("DELETE /admin/reports/:id", { params: { id: reports[0].id } });
  const kept = JSON.stringify([await hall.db.report.findMany(), await hall.db.activity.findMany()]);
  for (const trace of ["something nasty", `"${pest.name}"`]) expect(kept).not.toContain(trace);
});

test("a report outlives the account that made it", async () => {
  const [admin, pest, victim] = [await hall.admin(), ...(await hall.people(2))];
  await victim.request("chat.report", { message: (await say(pest, "lobby", "rude")).id });
  await remove(victim);
  expect((await admin.call("GET /admin/reports")).reports).toMatchObject([
    { by: { name: "" }, message: { text: "rude" }, writerGone: false },
  ]);
});

test("a deletion that a stop cut short lets nobody in, and is finished at the next start", async () => {
  const person = await hall.person();
  const data = Array.from({ length: 300 }, () => ({ channel: "lobby", fromId: person.id, text: "chatter" }));
  await hall.db.chatMessage.createMany({ data });
  await hall.db.user.update({ where: { id: person.id }, data: { leaving: true } });
  const login = person.call("POST /auth/login", { body: { name: person.name, password: PASSWORD } });
  expect(await refusal(login)).toBe("bad_credentials");
  await hall.restart();
  await until(async () => !(await exists(person)));
  expect(await hall.db.chatMessage.count({ where: { text: "chatter" } })).toBe(0);
});

describe("a guest who has been away for three months", () => {
  async function sweepAfterAbsence(person) {
    await hall.db.user.update({ where: { id: person.id }, data: { seenAt: new Date(Date.now() - 92 * DAY) } });
    await hall.inside.departures.sweep();
    return exists(person);
  }

  async function leave(person) {
    person.connection.close();
    await until(() => !hall.inside.platform.presence.isOnline(person.id));
  }

  test("gives up the name if there is nothing else, unlike someone with a password", async () => {
    const people = [await hall.guest(), await hall.person()];
    for (const person of people) await leave(person);
    expect([await sweepAfterAbsence(people[0]), await sweepAfterAbsence(people[1])]).toEqual([false, true]);
  });

  const file = new Blob(["peach,桃\nplum,李\npear,梨\napricot,杏\n"]);
  test.each([
    [
      "a pasted poem",
      (guest) => guest.call("POST /passages", { body: { name: "江雪", text: "千山鸟飞绝，万径人踪灭。" } }),
    ],
    ["a word list", (guest) => guest.call("POST /wordlists", { query: { name: "fruit.csv" }, file })],
    ["a message", (guest) => say(guest, "lobby", "hello")],
    ["a game", async (guest) => quickWin([guest, await hall.person()])],
    ["a detail", (guest) => guest.call("PATCH /me/details", { body: { phone: "13800138000" } })],
    ["a ban", (guest) => hall.db.user.update({ where: { id: guest.id }, data: { banned: true } })],
  ])("stays with %s", async (_, act) => {
    const guest = await hall.guest();
    await act(guest);
    await leave(guest);
    expect(await sweepAfterAbsence(guest)).toBe(true);
  });

  test("stays while connected", async () => {
    expect(await sweepAfterAbsence(await hall.guest())).toBe(true);
  });

  test("is not made of a new one by a clock that is a year ahead", async () => {
    const guest = await hall.guest();
    await leave(guest);
    vi.useFakeTimers({ now: Date.now() + 365 * DAY, toFake: ["Date"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await hall.inside.departures.sweep();
    expect(await exists(guest)).toBe(true);
  });
});
