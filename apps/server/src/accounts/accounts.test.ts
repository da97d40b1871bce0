import jwt from "jsonwebtoken";
import { describe, expect, test } from "vitest";
import { setAdmin } from "../admin/roles.ts";
import { sweepSeats } from "../tables/seat-keeper.ts";
import { earnedWin, passATurnEach, seatAll, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";

const JWT_SECRET = "a secret for these tests alone";
const hall = useHall({ JWT_SECRET });

const anyone = async (route, body) => (await hall.visitor()).call(route, { body });
const register = (name, password = PASSWORD) => refusal(anyone("POST /auth/register", { name, password }));
const login = (name, password = PASSWORD) => refusal(anyone("POST /auth/login", { name, password }));

describe("names", () => {
  test.each(["关羽", "Lü Bu", "迪丽热巴·迪力木拉提", "𠮷田", "sixteen_letters_", "प्रिया", "a1"])(
    "%s is welcome",
    async (name) => {
      expect(await register(name)).toBe("accepted");
    },
  );

  test.each([
    ["one character", "关"],
    ["seventeen characters", "x".repeat(17)],
    ["a zero-width space", "Yun\u200bchang"],
    ["a right-to-left override", "Yun\u202echang"],
    ["a Hangul filler", "Yun\u3164chang"],
    ["a variation selector", "Yunchang\ufe0f"],
    ["a byte-order mark", "\ufeffYunchang"],
    ["a line break", "Yun\nchang"],
    ["a pile of marks", "Yx\u0301\u0301\u0301\u0301n"],
    ["markup", "<b>Yun</b>"],
    ["only spaces", "    "],
  ])("one with %s is refused", async (_, name) => {
    expect(await register(name)).toBe("invalid_request");
  });

  test.each([
    ["Mengde", "MENGDE"],
    ["Xuande", "Ｘｕａｎｄｅ"],
    ["Caocao", "\u0421\u0430\u043e\u0441\u0430\u043e"],
    ["HANXIN", "\u0397\u0391\u039d\u03a7\u0399\u039d"],
    ["vera", "\u03bdera"],
    ["Ivan", "\u0406van"],
    ["Bob", "\u0432\u043e\u0432"],
    ["Σοφός", "ΣΟΦΌΣ"],
    ["Zoë", "Zoe\u0308"],
  ])("%s also takes %s", async (name, twin) => {
    expect([await register(name), await register(twin)]).toEqual(["accepted", "name_taken"]);
  });

  test.each([
    ["Ali", "All"],
    ["张三", "张二"],
    ["Lu", "Lü"],
  ])("%s leaves %s free", async (name, other) => {
    expect([await register(name), await register(other)]).toEqual(["accepted", "accepted"]);
  });

  test("of ten simultaneous registrations of one name, one wins", async () => {
    const outcomes = await Promise.all(Array.from({ length: 10 }, () => register("Yide")));
    expect(outcomes.toSorted()).toEqual(["accepted", ...Array(9).fill("name_taken")]);
    expect(await login(" ＹＩＤＥ ")).toBe("accepted");
  });
});

describe("passwords", () => {
  test("have 8 to 128 characters", async () => {
    const lengths = [7, 8, 128, 129].map((length) => register(`length${length}`, "桃".repeat(length)));
    expect(await Promise.all(lengths)).toEqual(["invalid_request", "accepted", "accepted", "invalid_request"]);
  });

  test("count past bcrypt's 72 bytes", async () => {
    const start = "桃".repeat(24);
    await register("长密码", `${start}一`);
    expect([await login("长密码", `${start}一`), await login("长密码", `${start}二`)]).toEqual([
      "accepted",
      "bad_credentials",
    ]);
  });

  test("a change needs the current one, and logs other devices out", async () => {
    const person = await hall.person();
    const change = (current) => person.call("POST /me/password", { body: { current, password: "a newer oath" } });
    for (const wrong of [undefined, "a wrong oath"]) expect(await refusal(change(wrong))).toBe("bad_credentials");
    const { token } = await change(PASSWORD);
    await until(() => person.connection.state === "signed_out");
    expect(await refusal(person.call("GET /me"))).toBe("unauthorized");
    expect(await refusal(person.call("POST /me/token"))).toBe("unauthorized");
    expect((await (await hall.secondTab({ ...person, token })).call("GET /me")).name).toBe(person.name);
    expect([await login(person.name), await login(person.name, "a newer oath")]).toEqual([
      "bad_credentials",
      "accepted",
    ]);
  });
});

test("a new password ends a reset link", async () => {
  const [admin, owner] = [await hall.admin(), await hall.person()];
  const { path } = await admin.call("POST /admin/users/:id/reset-link", { params: { id: owner.id } });
  await owner.call("POST /me/password", { body: { current: PASSWORD, password: "a newer oath" } });
  const stolen = { code: path.split("#")[1], password: "a stolen oath" };
  expect(await refusal(anyone("POST /auth/reset", stolen))).toBe("link_expired");
});

test.each([
  ["its maker stops being an admin", ({ admin }) => setAdmin(hall.inside.platform, admin.id, false)],
  ["its account becomes an admin", ({ owner }) => setAdmin(hall.inside.platform, owner.id, true)],
])("a reset link ends when %s", async (_, change) => {
  const [admin, owner] = [await hall.admin(), await hall.person()];
  const { path } = await admin.call("POST /admin/users/:id/reset-link", { params: { id: owner.id } });
  await change({ admin, owner });
  expect(await refusal(anyone("POST /auth/reset", { code: path.split("#")[1], password: PASSWORD }))).toBe(
    "link_expired",
  );
});

describe("logging out", () => {
  test("ends the token, its renewals and its sockets, and no other device's", async () => {
    const person = await hall.person();
    const renewed = await hall.secondTab({ ...person, ...(await person.call("POST /me/token")) });
    const phone = await hall.connect(await anyone("POST /auth/login", { name: person.name, password: PASSWORD }));
    await renewed.call("POST /auth/logout");
    for (const tab of [person, renewed]) {
      await until(() => tab.connection.state === "signed_out");
      expect(await refusal(tab.call("GET /me"))).toBe("unauthorized");
    }
    expect(await refusal(phone.request("chat.conversations"))).toBe("accepted");
    expect(await refusal(phone.call("GET /me"))).toBe("accepted");
  });

  test.each(["person", "guest"])("ends a %s's token that names no login, as 0.1.0 gave them", async (kind) => {
    const person = await hall[kind]();
    const old = await hall.secondTab({
      ...person,
      token: jwt.sign({ ver: 0, sub: person.id }, JWT_SECRET, { expiresIn: 60 }),
    });
    const renewed = await hall.secondTab({ ...person, ...(await old.call("POST /me/token")) });
    await old.call("POST /auth/logout");
    for (const tab of [old, renewed]) expect(await refusal(tab.call("GET /me"))).toBe("unauthorized");
  });

  test("frees the seat and the place in the queue", async () => {
    const [host, leaver] = await hall.people(2);
    const table = await seatAll([host, leaver]);
    await leaver.request("queue.join", { game: "duel", options: { mode: "single" } });
    await leaver.call("POST /auth/logout");
    expect((await host.request("table.watch", { table })).table.seats[1]).toBeNull();
    expect(await hall.db.queueEntry.count({ where: { userId: leaver.id } })).toBe(0);
  });

  test("gives up no running game, and frees its seat once that ends", async () => {
    const [host, leaver] = await hall.people(2);
    const { table, match } = await startDuel([host, leaver]);
    await leaver.call("POST /auth/logout");
    expect((await host.sync(match)).result).toBeNull();
    await host.request("match.resign", { match });
    await until(() => !hall.inside.platform.presence.isOnline(leaver.id));
    await sweepSeats(hall.inside.platform, hall.inside.store);
    expect((await host.request("table.watch", { table })).table.seats[1]).toBeNull();
  });
});

describe("tokens", () => {
  const sign = (id, key, options) => jwt.sign({ ver: 0, sub: id }, key, { expiresIn: 60, ...options });

  test.each([
    ["a good one", (id) => sign(id, JWT_SECRET), "accepted"],
    ["one of another algorithm", (id) => sign(id, JWT_SECRET, { algorithm: "HS512" }), "unauthorized"],
    ["an unsigned one", (id) => sign(id, null, { algorithm: "none" }), "unauthorized"],
    ["an expired one", (id) => sign(id, JWT_SECRET, { expiresIn: -1 }), "unauthorized"],
    ["one that never expires", (id) => jwt.sign({ ver: 0, sub: id }, JWT_SECRET), "unauthorized"],
    ["a forged one", (id) => sign(id, "a guess at the secret"), "unauthorized"],
    ["one for nobody", () => sign("nobody", JWT_SECRET), "unauthorized"],
  ])("%s, over HTTP and on the socket", async (_, make, outcome) => {
    const token = make((await hall.person()).id);
    const visitor = await hall.visitor();
    visitor.api.token = token;
    expect(await refusal(visitor.call("GET /me"))).toBe(outcome);
    expect(await refusal(visitor.request("hello", { token }))).toBe(outcome);
    expect(await refusal(visitor.request("chat.conversations"))).toBe(outcome);
  });
});

describe("guests", () => {
  test("can come back however long they were away, since they have nothing but the token", async () => {
    const guest = await hall.guest();
    const token = jwt.sign({ ver: 0, sub: guest.id }, JWT_SECRET, { expiresIn: -1 });
    expect((await (await hall.secondTab({ ...guest, token })).call("GET /me")).name).toBe(guest.name);
  });

  test("play unrated until they add a password, which keeps everything", async () => {
    const [guest, rival] = [await hall.guest(), await hall.person()];
    expect(await login(guest.name, "")).toBe("bad_credentials");
    expect(await refusal(guest.request("queue.join", { game: "duel", options: { mode: "single" } }))).toBe(
      "password_needed",
    );
    await earnedWin([guest, rival]);

    const { token } = await guest.call("POST /me/password", { body: { password: PASSWORD } });
    const member = await hall.secondTab({ ...guest, token });
    await earnedWin([member, rival]);
    expect(await member.call("GET /users/:id", { params: { id: guest.id } })).toMatchObject({
      wins: 1,
      casual: { wins: 1 },
    });
  });
});

describe("details", () => {
  test.each([
    ["birthday", "1990-1-2", "1990-01-02"],
    ["birthday", "1990/01/02", "1990-01-02"],
    ["birthday", "1990年1月2日", "1990-01-02"],
    ["birthday", " １９９０。１。２ ", "1990-01-02"],
    ["birthday", "19900102", "1990-01-02"],
    ["birthday", "2000-2-29", "2000-02-29"],
    ["phone", "+86 138 0013 8000", "+8613800138000"],
    ["phone", "\u202d0086-138‑0013‑8000\u202c", "+8613800138000"],
    ["phone", "（010）6552 9988", "01065529988"],
    ["email", " Yun.Chang＠Example。COM ", "Yun.Chang@example.com"],
    ["email", "  ", null],
  ])("%s %j is kept as %j", async (field, typed, kept) => {
    expect((await (await hall.person()).call("PATCH /me/details", { body: { [field]: typed } }))[field]).toBe(kept);
  });

  test.each([
    ["birthday", "01/02/1990"],
    ["birthday", "1990-2-30"],
    ["birthday", "2990-1-2"],
    ["phone", "call me"],
    ["email", "yun@chang"],
  ])("%s %j is refused with a reason in both languages, and nothing changes", async (field, typed) => {
    const person = await hall.person();
    await expect(person.call("PATCH /me/details", { body: { gender: "other", [field]: typed } })).rejects.toMatchObject(
      {
        code: "invalid_request",
        text: { zh: expect.any(String), en: expect.any(String) },
      },
    );
    expect((await person.call("GET /me/details")).gender).toBeNull();
  });
});

test("an export has the owner's details and messages, and no secret", async () => {
  const pair = await hall.people(2);
  await pair[0].call("PATCH /me/details", { body: { phone: "13800138000" } });
  await pair[0].request("chat.send", { channel: "lobby", text: "my own words" });
  const { match } = await startDuel(pair);
  const exported = JSON.stringify(await pair[0].call("GET /me/export"));
  for (const own of ["13800138000", "my own words", match]) expect(exported).toContain(own);
  const { seed } = await hall.db.match.findUnique({ where: { id: match } });
  for (const secret of ["$2b$", seed]) expect(exported).not.toContain(secret);
});

test("an export names each of its fields, and gives times as numbers", async () => {
  const [own, friend, stranger] = await hall.people(3);
  const [me, them, blocked] = [own, friend, stranger].map(({ id, name }) => ({ id, name }));
  await friend.call("PUT /friends/:id", { params: { id: own.id } });
  await own.call("PUT /blocks/:id", { params: { id: stranger.id } });
  await own.request("chat.send", { channel: `user:${friend.id}`, text: "sent" });
  await friend.request("chat.send", { channel: `user:${own.id}`, text: "got" });
  const got = await own.heard("chat.message", ({ text }) => text === "got");
  await own.request("chat.report", { message: got.id, reason: "rude" });
  const { match } = await earnedWin([own, friend]);
  const reward = { kind: "match", subject: match, xp: 30, coins: 20 };
  const run = { board: "any", userId: own.id, score: -9, detail: { ms: 9 }, matchId: match, at: new Date(5) };
  await hall.db.score.create({ data: run });

  const [number, text] = [expect.any(Number), expect.any(String)];
  const { wins, losses, draws, rating, xp, coins, cardBack } = await own.call("GET /me");
  const { options, result, startedAt, endedAt } = await own.call("GET /matches/:id", { params: { id: match } });
  const said = { id: number, channel: `user:${friend.id}`, at: number, deleted: false };
  const seat = { seat: 0, rating: null, cardBack, heroes: expect.any(Array), outcome: "win" };
  expect(await own.call("GET /me/export")).toEqual({
    format: 1,
    exportedAt: number,
    account: { ...me, guest: false, admin: false, banned: false, mutedUntil: null, joinedAt: number, seenAt: number },
    details: {
      birthday: null,
      gender: null,
      phone: null,
      email: null,
      directMessages: "anyone",
      challenges: "anyone",
      botSpeed: "normal",
    },
    rating: { rating: number, deviation: number, volatility: number, wins, losses, draws, playedAt: number },
    ladders: [],
    weeks: [{ week: text, gain: number, wins, losses, draws }],
    ratingChanges: [{ match, before: number, after: rating, at: number }],
    bestRuns: [{ board: "any", match, detail: { ms: 9 }, at: 5 }],
    purse: { xp, coins, cardBack },
    ledger: [{ ...reward, at: endedAt }],
    friendships: [{ with: them, askedBy: friend.id, accepted: false }],
    blocked: [blocked],
    messages: [
      { ...said, from: me, to: them, text: "sent" },
      { ...said, from: them, to: me, text: "got" },
    ],
    reports: [{ message: got.id, reason: "rude", at: number }],
    matches: [{ id: match, game: "duel", options, rated: true, startedAt, endedAt, result, ...seat }],
    presets: [],
    reviews: [],
    groups: [],
    classwork: { roster: null, set: [], tries: [], rounds: [] },
    seasons: [],
    tournaments: [],
    solved: [],
    puzzles: { rating: null, tries: [] },
    wordLists: [],
    passages: [],
    bookOfMistakes: [],
  });
});

test("deleting an account resigns its game, frees its name and leaves the opponent's history whole", async () => {
  const [leaver, opponent] = await hall.people(2);
  const { match } = await startDuel([leaver, opponent]);
  await passATurnEach([leaver, opponent], match);
  const remove = (password) => refusal(leaver.call("POST /me/deletion", { body: { password } }));
  expect([await remove("a wrong oath"), await remove(PASSWORD)]).toEqual(["bad_credentials", "accepted"]);
  await until(() => leaver.connection.state === "signed_out");

  const { duels } = await opponent.call("GET /users/:id/duels", { params: { id: opponent.id } });
  expect(duels).toMatchObject([
    { id: match, result: { winners: [1] }, players: [{ id: null, name: null }, { id: opponent.id }] },
  ]);
  const replay = await opponent.call("GET /matches/:id", { params: { id: match } });
  expect(replay.events.length).toBeGreaterThan(0);
  expect(JSON.stringify(replay)).not.toContain(leaver.name);
  expect((await opponent.call("GET /me")).wins).toBe(1);
  expect(await register(leaver.name)).toBe("accepted");
});
