import { afterEach, beforeEach, expect, test } from "vitest";
import { play, randomAction, seatAll, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";
import { firstAdminPath } from "./roles.ts";

const hall = useHall();
let admin;
let defaults;

beforeEach(async () => {
  admin = await hall.admin();
  defaults ??= await admin.call("GET /admin/settings");
});
afterEach(() => set(defaults));

const set = (body) => admin.call("PATCH /admin/settings", { body });
const moderate = (deed, { id }, body) => admin.call(`POST /admin/users/:id/${deed}`, { params: { id }, body });
const say = (person, text = "hello", channel = "lobby") => refusal(person.request("chat.send", { channel, text }));
const lastDeed = async () => (await admin.call("GET /admin/activity", { query: { only: "admin" } })).entries[0];
const codeOf = (path) => path.split("#")[1];

test("while there is no admin, a link makes one, once", async () => {
  expect(await firstAdminPath(hall.db)).toBeNull();
  await hall.db.user.updateMany({ data: { admin: false } });
  const [code, spare] = [codeOf(await firstAdminPath(hall.db)), codeOf(await firstAdminPath(hall.db))];
  const claim = (person, code) => refusal(person.call("POST /admin/claim", { body: { code } }));
  const rival = await hall.person();
  expect([await claim(admin, "guess"), await claim(await hall.guest(), code)]).toEqual([
    "link_expired",
    "password_needed",
  ]);
  expect([await claim(admin, code), await claim(rival, code), await claim(rival, spare)]).toEqual([
    "accepted",
    "link_expired",
    "link_expired",
  ]);
  expect((await admin.call("GET /me")).admin).toBe(true);
});

test("the overview shows who is connected, tables and matches", async () => {
  const pair = await hall.people(2);
  const { table, match } = await startDuel(pair, { private: true });
  const { online, tables, matches, load } = await admin.call("GET /admin/overview");
  expect(online.users).toContainEqual({ id: pair[0].id, name: pair[0].name });
  expect(tables.list.map(({ id }) => id)).toContain(table);
  expect(matches.list[0]).toMatchObject({ id: match, players: pair.map(({ name }) => name) });
  expect(load.sockets).toBeGreaterThanOrEqual(3);
  expect((await admin.call("GET /admin/activity")).entries[0]).toMatchObject({
    kind: "match_started",
    detail: { match },
  });
});

test("stopping refuses new games, tells everyone, and lets running ones finish", async () => {
  const [idler, ...pair] = await hall.people(3);
  const waiting = await seatAll([idler, await hall.person()]);
  const { match } = await startDuel(pair);
  await set({ service: "draining", announcement: "Back at eight" });
  expect((await idler.heard("hall.status")).status).toMatchObject({
    service: "draining",
    announcement: "Back at eight",
  });
  const attempts = [
    idler.request("table.start", { table: waiting }),
    idler.request("table.create", { game: "duel", options: {} }),
    idler.request("match.start", { game: "duel", options: {}, bots: "easy" }),
    idler.request("queue.join", { game: "duel", options: { mode: "single" } }),
  ];
  expect(await Promise.all(attempts.map(refusal))).toEqual(Array(4).fill("no_new_games"));
  expect(await play(pair, match)).not.toBeNull();
  await set({ service: "open" });
  expect(await refusal(idler.request("table.start", { table: waiting }))).toBe("accepted");
});

test("pausing halts moves and clocks, also across a restart, until the service starts again", async () => {
  const pair = await hall.people(2);
  const { match } = await startDuel(pair);
  const { prompt } = await pair[0].sync(match);
  await set({ service: "paused" });
  await pair[0].heard("match.status", ({ status }) => status.paused);
  await hall.restart();
  const back = await hall.secondTab(pair[0]);
  expect(await back.sync(match)).toMatchObject({ prompt: { id: prompt.id, deadline: null }, status: { paused: true } });
  expect(await refusal(back.act(match, randomAction(prompt)))).toBe("hall_paused");

  await set({ service: "open" });
  const resumed = await back.heard("match.update", (update) => update.prompt?.deadline);
  expect(resumed.prompt.deadline).toBeGreaterThan(prompt.deadline);
  expect(await refusal(back.act(match, randomAction(prompt)))).toBe("accepted");
});

test("a mute silences an open socket in every channel until it is lifted", async () => {
  const person = await hall.person();
  await moderate("mute", person, { minutes: 10 });
  await person.heard("account.changed");
  expect([await say(person), await say(person, "psst", `user:${admin.id}`)]).toEqual(["muted", "muted"]);
  expect(await lastDeed()).toMatchObject({
    kind: "muted",
    actor: { id: admin.id },
    subject: { id: person.id },
    detail: { minutes: 10 },
  });
  await moderate("mute", person, { minutes: 0 });
  expect(await say(person)).toBe("accepted");
});

test("a kick unseats and disconnects, and a ban also keeps out", async () => {
  const [kicked, banned] = await hall.people(2);
  const login = ({ name }) => refusal(admin.call("POST /auth/login", { body: { name, password: PASSWORD } }));
  const table = await seatAll([kicked, banned]);
  await moderate("kick", kicked);
  await moderate("ban", banned, { banned: true });
  await until(() => kicked.connection.state === "kicked" && banned.connection.state === "signed_out");
  expect(await refusal(admin.request("table.watch", { table }))).toBe("not_found");
  expect([await login(kicked), await login(banned), await refusal(banned.call("GET /me"))]).toEqual([
    "accepted",
    "banned",
    "banned",
  ]);
  await moderate("ban", banned, { banned: false });
  expect(await login(banned)).toBe("accepted");
  expect(await refusal(moderate("ban", admin, { banned: true }))).toBe("forbidden");
});

test("a new name shows at the person's table at once, and must be free", async () => {
  const [person, neighbour] = await hall.people(2);
  await seatAll([person, neighbour]);
  expect(await refusal(moderate("rename", person, { name: neighbour.name }))).toBe("name_taken");
  await moderate("rename", person, { name: "好_名字" });
  await neighbour.heard("table.update", ({ table }) => table.seats[0].user.name === "好_名字");
  const search = async (name) => (await admin.call("GET /admin/users", { query: { name } })).users.map(({ id }) => id);
  expect([await search("_"), await search("%")]).toEqual([[person.id], []]);
});

test("a reported message can be deleted for everyone, and its report closed", async () => {
  const [writer, reader] = await hall.people(2);
  await reader.request("lobby.join");
  const { message } = await writer.request("chat.send", { channel: "lobby", text: "rude" });
  await reader.request("chat.report", { message: message.id, reason: "it is rude" });
  const [report] = (await admin.call("GET /admin/reports")).reports;
  expect(report).toMatchObject({ by: { id: reader.id }, reason: "it is rude", message });

  await admin.call("DELETE /admin/messages/:id", { params: { id: message.id } });
  expect((await reader.heard("chat.deleted")).message).toBe(message.id);
  expect((await reader.request("lobby.join")).chat).not.toContainEqual(message);
  await admin.call("DELETE /admin/reports/:id", { params: { id: report.id } });
  expect((await admin.call("GET /admin/reports")).reports).toEqual([]);
});

test("a direct message that nobody reported is closed to admins too", async () => {
  const [writer, reader] = await hall.people(2);
  const { message } = await writer.request("chat.send", { channel: `user:${reader.id}`, text: "between us" });
  expect(JSON.stringify(await admin.call("GET /admin/messages"))).not.toContain("between us");
  expect(await refusal(admin.call("DELETE /admin/messages/:id", { params: { id: message.id } }))).toBe("not_found");
});

test("blocked words are refused in chat and in names, however they are spelt", async () => {
  const person = await hall.person();
  await set({ blockedWords: ["Spam"] });
  expect([await say(person, "buy ＳＰ\u200bAM"), await say(person, "spa day")]).toEqual(["blocked_word", "accepted"]);
  expect(await refusal(hall.person("spammer"))).toBe("blocked_word");
});

test("a word list's name has no blocked word, and one with such an entry is for its owner alone", async () => {
  const [owner, pupil] = await hall.people(2);
  const upload = (name, row) =>
    owner.call("POST /wordlists", { query: { name }, file: new Blob([`apple,苹果\npear,梨\nplum,李子\n${row}`]) });
  const change = ({ id }, body) => owner.call("PATCH /wordlists/:id", { params: { id }, body });
  const older = await upload("assorted", "fig,无花果");
  await set({ blockedWords: ["Ass", "傻瓜", "c++"] });

  const clean = await upload("Unit 1", "class,班级");
  const named = [upload("ＡＳＳ", "fig,无花果"), change(clean, { name: "傻瓜" }), change(older, { shared: true })];
  expect(await Promise.all(named.map(refusal))).toEqual(Array(3).fill("blocked_word"));
  expect(await change(clean, { shared: true })).toMatchObject({ name: "Unit 1", shared: true });

  let list;
  for (const row of ["an ASS,驴", "fool,大傻瓜", "language,如c++语言"]) {
    list = await upload("Unit 2", row);
    await expect(change(list, { shared: true })).rejects.toMatchObject({
      code: "blocked_word",
      text: { zh: expect.stringContaining("第 4 条"), en: expect.stringContaining("Entry 4") },
    });
  }
  expect(await refusal(pupil.call("GET /wordlists/:id", { params: { id: list.id } }))).toBe("not_found");

  const options = { bank: list.id, form: "word_meaning" };
  await owner.request("match.start", { game: "quiz", options: { ...options, challenge: "practice" } });
  const { table } = await owner.request("table.create", { game: "quiz", options: { ...options, challenge: "live" } });
  await pupil.request("table.sit", { table: table.id });
  expect(await refusal(owner.request("table.start", { table: table.id }))).toBe("blocked_word");
});

test("chat, direct messages, guests and each game can be switched off", async () => {
  const person = await hall.person();
  await set({ directMessages: false, guests: false, gamesOff: ["duel"] });
  expect([
    await say(person, "psst", `user:${admin.id}`),
    await refusal(hall.guest()),
    await refusal(seatAll([person])),
  ]).toEqual(Array(3).fill("switched_off"));
  expect(await say(person)).toBe("accepted");
  await set({ chat: false });
  expect(await say(person)).toBe("switched_off");
  expect(await lastDeed()).toMatchObject({ kind: "settings_changed", detail: { chat: false } });
});

test("registration can be closed, or need a code that visitors aren't told", async () => {
  const visitor = await hall.visitor();
  const join = (route, invitation) =>
    refusal(visitor.call(route, { body: { name: "Invited", password: PASSWORD, invitation } }));
  await set({ registration: "closed" });
  expect([await join("POST /auth/register"), await join("POST /auth/guest")]).toEqual(
    Array(2).fill("registration_closed"),
  );
  expect(await refusal(set({ registration: "invitation" }))).toBe("invalid_request");
  await set({ registration: "invitation", invitationCode: "class 3b" });
  expect([await join("POST /auth/guest"), await join("POST /auth/register", "class 3a")]).toEqual(
    Array(2).fill("invitation_needed"),
  );
  expect(JSON.stringify([await visitor.call("GET /hall"), visitor.pushes])).not.toContain("class 3b");
  expect(await join("POST /auth/register", "class 3b")).toBe("accepted");
});

test("a reset link sets a password once, and ends the old sessions", async () => {
  const person = await hall.person();
  const code = codeOf((await moderate("reset-link", person)).path);
  const reset = () => admin.call("POST /auth/reset", { body: { code, password: "remembered now" } });
  expect(await refusal(person.call("POST /admin/claim", { body: { code } }))).toBe("link_expired");
  expect((await reset()).user.id).toBe(person.id);
  await until(() => person.connection.state === "signed_out");
  expect(await refusal(reset())).toBe("link_expired");
});
