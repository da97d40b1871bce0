import { createHash } from "node:crypto";
import { MatchFeed } from "@taoyuan/client";
import { emptyView, reduce } from "@taoyuan/protocol/duel";
import { afterEach, describe, expect, test, vi } from "vitest";
import { cardsNamed, ONE_BLOW, passATurnEach, play, quickWin, randomAction, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";

const hall = useHall({ LOG_LEVEL: "silent" });
afterEach(() => vi.restoreAllMocks());

const record = (person, id, query) => person.call("GET /matches/:id", { params: { id }, query });
const rowCount = (matchId) => hall.db.journalRow.count({ where: { matchId } });
const strike = ({ id, options }) => ({
  prompt: id,
  option: options.find(({ use }) => use === "slash").id,
  cards: ONE_BLOW.seats[0].hand,
  targets: [1],
});

/** Has `change` stand between the hall and the duel's rules, for matches that start or are recovered from now on. */
function tamperWithRules(change) {
  const game = hall.inside.findGame("duel").gameOf({});
  const create = game.create;
  vi.spyOn(game, "create").mockImplementation((random) => {
    const match = create(random);
    const apply = match.apply.bind(match);
    match.apply = (input) => change(input, apply(input));
    return match;
  });
}

/** Makes the journal's next batch fail, before it reaches the database or after it has committed. */
function failNextBatch(when) {
  const sql = hall.inside.platform.prioritySql;
  const query = sql.query.bind(sql);
  const spy = vi.spyOn(sql, "query").mockImplementation(async (statement, values) => {
    if (statement.name !== "append") return query(statement, values);
    spy.mockRestore();
    if (when === "after") await query(statement, values);
    throw new Error("connection lost");
  });
}

describe("a move", () => {
  test("is in the journal before anyone hears of it", async () => {
    const pair = await hall.people(2);
    const { match } = await startDuel(pair);
    const { prompt, seq } = await pair[0].sync(match);
    const sql = hall.inside.platform.prioritySql;
    const query = sql.query.bind(sql);
    let release;
    vi.spyOn(sql, "query").mockImplementation(async (statement, values) => {
      if (statement.name === "append") await new Promise((resolve) => (release = resolve));
      return query(statement, values);
    });
    let replies = 0;
    const pending = [pair[0].act(match, randomAction(prompt)), pair[1].sync(match)].map((reply) =>
      reply.then(() => replies++),
    );
    await until(() => release);
    for (const person of pair) expect((await person.got("match.update")).map((update) => update.seq)).toEqual([seq]);
    expect(replies).toBe(0);
    release();
    await Promise.all(pending);
    expect(await rowCount(match)).toBe(seq + 1);
  });

  test("that is wrong, foreign or repeated changes nothing", async () => {
    const [stranger, ...pair] = await hall.people(3);
    const { match } = await startDuel(pair);
    const action = randomAction((await pair[0].sync(match)).prompt);
    const attempts = [
      stranger.act(match, action),
      pair[1].act(match, { ...action, prompt: action.prompt + 100 }),
      pair[0].act(match, { ...action, option: "none" }),
      pair[0].act(match, { prompt: "one" }),
      pair[0].act(match, action),
      pair[0].act(match, action),
    ];
    const outcomes = ["forbidden", "stale_prompt", "illegal_action", "invalid_request", "accepted", "stale_prompt"];
    expect(await Promise.all(attempts.map(refusal))).toEqual(outcomes);
    expect(await rowCount(match)).toBe(2);
    await pair[0].request("match.resign", { match });
    expect([await refusal(pair[0].act(match, action)), await refusal(stranger.act(match, action))]).toEqual([
      "stale_prompt",
      "forbidden",
    ]);
  });

  test.each([
    ["before", "accepted"],
    ["after", "stale_prompt"],
  ])("whose commit fails %s it is made can be sent again, and counts once", async (when, secondTry) => {
    const pair = await hall.people(2);
    const { match } = await startDuel(pair);
    const action = randomAction((await pair[0].sync(match)).prompt);
    failNextBatch(when);
    expect(await refusal(pair[0].act(match, action))).toBe("unavailable");
    expect(await refusal(pair[0].act(match, action))).toBe(secondTry);
    expect([await rowCount(match), (await pair[1].sync(match)).seq]).toEqual([2, 2]);
    expect(await play(pair, match)).not.toBeNull();
  });

  test("that the SDK must send again is not overtaken by the next", async () => {
    const person = await hall.person();
    const { match } = await person.request("match.start", { game: "minesweeper", options: {} });
    const feed = new MatchFeed(person.connection, match, (view) => view);
    const flag = (n) => ({ type: "flag", n, x: n, y: 0, on: true });
    failNextBatch("before");
    const first = feed.act(flag(0));
    await person.heard("match.update", ({ after, seq }) => after === seq);
    await Promise.all([first, feed.act(flag(1))]);
    feed.close();
    expect(await rowCount(match)).toBe(3);
  });

  test("that ends the match is no error for a client that hangs up at the result", async () => {
    const pair = await hall.people(2);
    const { match } = await startDuel(pair, { options: { setup: ONE_BLOW } });
    const feed = new MatchFeed(pair[0].connection, match, reduce);
    feed.subscribe(({ result }) => result && pair[0].connection.close());
    await feed.act(strike((await until(() => feed.position)).prompt));
    feed.close();
    expect(feed.position.result.winners).toEqual([0]);
  });

  test("that the journal turns away fails no other in its batch", async () => {
    const pairs = [await hall.people(2), await hall.people(2)];
    const matches = await Promise.all(pairs.map(async (pair) => (await startDuel(pair)).match));
    const prompts = await Promise.all(pairs.map(async ([first], index) => (await first.sync(matches[index])).prompt));
    await hall.db.journalRow.create({
      data: { matchId: matches[0], seq: 2, input: { type: "timeout", at: 0 }, told: [] },
    });
    const outcomes = pairs.map(([first], index) => refusal(first.act(matches[index], randomAction(prompts[index]))));
    expect(await Promise.all(outcomes)).toEqual(["unavailable", "accepted"]);
  });
});

test("a sync gives the view of all that was told, however long ago the last was and whatever the rules reuse", async () => {
  let lastTold = [];
  tamperWithRules((_, told) => {
    for (const { event } of lastTold) event.type = "spoilt";
    lastTold = structuredClone(told);
    return lastTold;
  });
  const pair = await hall.people(2);
  const { match } = await startDuel(pair, { options: { packs: ["standard"] } });
  for (const moves of [5, 1, 6]) {
    await play(pair, match, { moves });
    for (const person of pair) {
      const { seat, view } = await person.request("match.sync", { match, since: person.latest.get(match).seq });
      const told = (await person.got("match.update")).flatMap(({ events }) => events);
      expect(view).toEqual(told.reduce(reduce, emptyView(seat)));
      expect((await person.sync(match)).events).toEqual(told);
    }
  }
});

describe("a result", () => {
  test("and its ratings commit together or not at all", async () => {
    const pair = await hall.people(2);
    const { match } = await startDuel(pair);
    await passATurnEach(pair, match);
    let fail = true;
    hall.inside.matches.onResult(async () => {
      if (fail) throw new Error("the last listener fails");
    });
    expect(await refusal(pair[1].request("match.resign", { match }))).toBe("unavailable");
    expect([(await pair[0].call("GET /me")).wins, (await pair[0].sync(match)).result]).toEqual([0, null]);
    fail = false;
    await pair[1].request("match.resign", { match });
    expect((await pair[0].call("GET /me")).wins).toBe(1);
  });

  test("opens the seed that was promised, with the inputs and all events", async () => {
    const pair = await hall.people(2);
    const visitor = await hall.visitor();
    const { match } = await startDuel(pair);
    const during = await record(pair[0], match);
    expect([during.seed, during.inputs, during.events]).toEqual([undefined, undefined, undefined]);
    await play(pair, match);
    const { seed, inputs, events } = await record(visitor, match);
    expect(createHash("sha256").update(Buffer.from(seed, "hex")).digest("hex")).toBe(during.seedHash);
    expect(inputs).toHaveLength(await rowCount(match));
    const asSeen = (await record(visitor, match, { seat: 1 })).events;
    expect(asSeen).toEqual((await pair[1].sync(match)).events);
    expect(asSeen).not.toEqual(events);
  });

  test("may be a draw, once both agree", async () => {
    const pair = await hall.people(2);
    const { match } = await startDuel(pair);
    await passATurnEach(pair, match);
    await pair[0].request("match.draw", { match });
    await pair[1].heard("match.status", ({ status }) => status.drawOffers.includes(0));
    await pair[1].request("match.draw", { match, agree: false });
    await pair[1].request("match.draw", { match });
    expect(await pair[0].sync(match)).toMatchObject({ result: null, status: { drawOffers: [1] } });
    await pair[0].request("match.draw", { match });
    expect((await pair[1].sync(match)).result.winners).toEqual([]);
    expect(await pair[1].call("GET /me")).toMatchObject({ draws: 1, rating: 1500 });
  });
});

describe("a fault in the rules", () => {
  test("ends its own match unrated, and no other", async () => {
    const [sound, doomed] = [await hall.people(2), await hall.people(2)];
    const other = await startDuel(sound);
    tamperWithRules((input, told) => (input.type === "act" ? null.fail() : told));
    const { match, table } = await startDuel(doomed);
    expect(await refusal(doomed[0].act(match, randomAction((await doomed[0].sync(match)).prompt)))).toBe("internal");
    expect((await doomed[1].heard("match.update", ({ result }) => result)).result).toEqual({
      winners: [],
      reason: "error",
    });
    expect(await doomed[1].call("GET /me")).toMatchObject({ draws: 0, xp: 0 });
    expect((await doomed[1].request("table.watch", { table })).table.match).toBeNull();
    expect(await play(sound, other.match)).not.toBeNull();
  });

  test("found at recovery, as other events, ends the match unrated and keeps its replay", async () => {
    const pair = await hall.people(2);
    tamperWithRules((_, told) => told.slice(0, -1));
    const { match } = await startDuel(pair);
    const { events } = await pair[0].sync(match);
    vi.restoreAllMocks();
    await hall.restart();
    const back = await hall.secondTab(pair[0]);
    expect(await back.sync(match)).toMatchObject({
      events,
      result: { winners: [], reason: "rules_changed" },
      info: { rated: false },
    });
  });
});

describe("following a match", () => {
  test("a feed equals a fresh sync after every kind of interruption, for players and spectators", async () => {
    const pair = await hall.people(2);
    const followers = [await hall.secondTab(pair[0]), await hall.visitor()];
    const { match, table } = await startDuel(pair);
    followers[1].connection.onState(
      (state) => state === "online" && refusal(followers[1].request("table.watch", { table })),
    );
    await followers[1].request("table.watch", { table });
    const feeds = followers.map(({ connection }) => new MatchFeed(connection, match, reduce));
    const { hub } = hall.inside.platform;
    const interruptions = [
      () => {},
      () => vi.spyOn(hub, "push").mockImplementationOnce(() => {}), // one update is lost
      () => followers.map(({ connection }) => connection.connect()),
      () => hall.restart(),
    ];
    for (const interrupt of interruptions) {
      await interrupt();
      await play(pair, match, { moves: 3 });
    }
    await play(pair, match);
    for (const [index, feed] of feeds.entries()) {
      const { view, events, result, seq } = await followers[index].sync(match);
      await until(() => feed.position.seq === seq);
      expect(feed.position).toEqual(expect.objectContaining({ view, events, result }));
      feed.close();
    }
  });

  test("each update names the viewer's previous one, and a player who also watches gets only their own", async () => {
    const pair = await hall.people(2);
    const { match, table } = await startDuel(pair);
    await pair[0].request("table.watch", { table });
    await play(pair, match);
    const updates = await pair[0].got("match.update");
    expect(updates.map(({ after }) => after)).toEqual([0, ...updates.slice(0, -1).map(({ seq }) => seq)]);
    expect(updates.flatMap(({ events }) => events)).toEqual((await pair[0].sync(match)).events);
  });

  test("what an opponent and a spectator get doesn't depend on a hidden hand", async () => {
    const pair = await hall.people(2);
    async function observe(hand) {
      const spectator = await hall.visitor();
      const setup = { seats: [ONE_BLOW.seats[0], { hero: "gan_ning", hand }] };
      const { match, table } = await startDuel(pair, { options: { setup } });
      await spectator.request("table.watch", { table });
      await pair[0].act(match, strike((await pair[0].sync(match)).prompt));
      await pair[1].act(match, { prompt: (await pair[1].sync(match)).prompt.id, option: "pass" });
      const seen = [];
      for (const viewer of [pair[0], spectator]) {
        seen.push(
          await viewer.sync(match),
          await record(viewer, match),
          viewer.pushes.filter((push) => push.match === match),
        );
      }
      await pair[1].request("match.resign", { match });
      const varies = (key, value) => key === "seedHash" || value > 1e12 || value === match || value === table;
      return JSON.stringify(seen, (key, value) => (varies(key, value) ? undefined : value));
    }
    expect(await observe(cardsNamed("dodge").slice(0, 2))).toBe(await observe(cardsNamed("duel").slice(0, 2)));
  });

  test("a private match is open to its players, and to those who hold its table's link while they watch", async () => {
    const [outsider, ...pair] = await hall.people(3);
    const { match, table } = await quickWin(pair, { private: true });
    expect([await refusal(outsider.sync(match)), await refusal(record(outsider, match))]).toEqual([
      "not_found",
      "not_found",
    ]);
    const history = async (viewer) =>
      (await viewer.call("GET /users/:id/duels", { params: { id: pair[0].id } })).duels.length;
    expect([await history(outsider), await history(pair[1])]).toEqual([0, 1]);
    await outsider.request("table.watch", { table });
    expect((await outsider.sync(match)).seat).toBeNull();
  });
});

describe("bots", () => {
  const againstBots = (person, bots, options) =>
    person.request("match.start", { game: "duel", options: { turnSeconds: 0, ...options }, bots });

  test("play on after a restart", async () => {
    const person = await hall.person();
    const { match } = await againstBots(person, "normal", { mode: "team" });
    await play([person], match, { moves: 2 });
    await hall.restart();
    expect((await play([person], match)).reason).not.toMatch(/error|rules_changed/);
  });

  test("that fail don't stall the game", async () => {
    const { bots } = hall.inside.findGame("duel").game;
    const create = bots.create;
    const broken = { see() {}, decide: (prompt) => ({ action: { prompt: prompt.id, option: "none" }, pauseMs: 0 }) };
    vi.spyOn(bots, "create").mockImplementation((level, ...rest) =>
      level === "easy" ? broken : create(level, ...rest),
    );
    const person = await hall.person();
    expect((await play([person], (await againstBots(person, "easy")).match)).reason).not.toBe("error");
  });

  test("give advice from a worker thread, but not in a game between people", async () => {
    const [person, ...pair] = await hall.people(3);
    const { match } = await againstBots(person, "hard", { setup: ONE_BLOW });
    const { action } = await person.request("match.advise", { match });
    await person.act(match, action);
    expect((await person.sync(match)).result.winners).toEqual([0]);
    expect(await refusal(pair[0].request("match.advise", { match: (await startDuel(pair)).match }))).toBe("forbidden");
  });

  test("an eleventh game alone ends the oldest, but a refused start ends none", async () => {
    const person = await hall.person();
    const matches = [];
    for (let game = 0; game < 11; game++) matches.push((await againstBots(person, "easy")).match);
    const unknownBank = { game: "quiz", options: { challenge: "race", bank: "none", form: "verse" } };
    expect(await refusal(person.request("match.start", unknownBank))).toBe("not_found");
    expect((await hall.secondTab(person)).connection.greeting.matches.toSorted()).toEqual(matches.slice(1).toSorted());
  });
});
