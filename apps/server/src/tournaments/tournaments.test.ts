import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "../platform/calendar.ts";
import { play, seatAll, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";
import { Cup } from "../testing/tournament.ts";
import { advance } from "./rounds.ts";
import { TournamentStore } from "./store.ts";

const hall = useHall();

const ids = (people) => people.map(({ id }) => id);
const look = () => hall.inside.director.look();
const standingOf = async (cup, { id }) => (await cup.read()).standings.find((row) => row.id === id);
const lastCall = async (person) => (await person.got("tournament.call")).at(-1)?.call;
const trophies = async ({ id }, viewer) => (await viewer.call("GET /users/:id/trophies", { params: { id } })).trophies;
const deeds = ({ deeds }) => deeds.map(({ kind }) => kind);

/** The organiser stands apart from the field. */
async function cupOf(size, plan, make = Cup.started) {
  const [organiser, ...field] = await hall.people(size + 1);
  const cup = await make(organiser, field, plan);
  onTestFinished(() => hall.db.tournament.deleteMany({ where: { id: cup.id } }));
  return cup;
}

async function letWaitRunOut(cup) {
  await look();
  const where = { tournamentId: cup.id, dueAt: { not: null } };
  await hall.db.tournamentPairing.updateMany({ where, data: { dueAt: new Date(0) } });
  await look();
}

async function drawGame(cup, person) {
  const { people, match } = await cup.begin(person);
  for (const each of people) await each.request("match.draw", { match });
}

describe("from entry to trophy", () => {
  test("a rated knockout calls its players, is watched live, and leaves trophies, replays and files", async () => {
    const cup = await cupOf(3, { format: "knockout", rated: true }, Cup.open);
    const [first, second, third] = cup.field;
    const watcher = await hall.visitor();
    await hall.db.user.update({ where: { id: second.id }, data: { name: "=1+1" } });
    for (const [place, { id }] of cup.field.entries()) {
      const data = { userId: id, rating: 1900 - 100 * place, deviation: 60, volatility: 0.06, playedAt: new Date() };
      await hall.db.rating.create({ data: { ...data, provisional: false, wins: 0, losses: 0, draws: 0 } });
    }
    await watcher.request("tournament.watch", { tournament: cup.id });
    await cup.start();
    await watcher.heard("tournament.changed");
    expect((await cup.read()).pairings.map(({ players, by }) => [players, by])).toEqual([
      [[first.id], "bye"],
      [ids([second, third]), null],
    ]);
    const call = { kind: "game", round: 1, rated: true, others: [{ name: "=1+1", ready: false }] };
    expect(await lastCall(third)).toMatchObject(call);
    expect((await (await hall.secondTab(third)).request("tournament.calls")).calls).toMatchObject([{ call }]);
    expect(await lastCall(first)).toBeNull();

    const { match, table } = await cup.begin(second);
    await watcher.request("table.watch", { table });
    expect((await watcher.sync(match)).info).toMatchObject({ rated: true, origin: { kind: "tournament", id: cup.id } });
    expect(await refusal(first.request("table.sit", { table }))).toBe("seat_taken");
    await third.request("match.resign", { match });
    await watcher.heard("table.closed");
    await cup.win(first);

    const end = await cup.once(({ state }) => state === "finished");
    expect(end.standings.map(({ id, rank, trophy }) => [id, rank, trophy])).toEqual([
      [first.id, 1, 1],
      [second.id, 2, 2],
      [third.id, 3, null],
    ]);
    expect(await trophies(first, watcher)).toMatchObject([{ name: "桃园杯", place: 1, entrants: 3 }]);
    expect((await watcher.call("GET /matches/:id", { params: { id: match } })).result.winners).toEqual([0]);
    expect((await first.call("GET /me/export")).tournaments).toMatchObject([{ id: cup.id, entry: { trophy: 1 } }]);
    const query = { language: "en" };
    expect(await cup.as(watcher, "GET /standings.csv", { query })).toBe(
      `\ufeff"Rank","Name","Score","Round reached","Note"\r\n1,"${first.name}",2,3,""\r\n2,"'=1+1",1,2,""\r\n3,"${third.name}",0,1,""\r\n`,
    );
    expect((await cup.as(watcher, "GET /games.csv", { query })).split("\r\n").slice(1, 4)).toEqual([
      `1,1,"","${first.name}","","","",1,"Bye",""`,
      expect.stringContaining(`1,2,1,"'=1+1","${third.name}","","Won",1,"Play","${match}`),
      expect.stringContaining(`1,2,1,"${third.name}","'=1+1","","Lost",0,"Play","${match}`),
    ]);
  });

  test.each([
    ["duel", { mode: "kof" }],
    ["twentyfour", { mode: "first" }],
    ["minesweeper", {}],
  ])("a best of three at %s %o asks its players before each game", async (game, options) => {
    const cup = await cupOf(2, { format: "round_robin", bestOf: 3, game, options });
    await cup.win(cup.field[1]);
    expect((await cup.read()).pairings).toMatchObject([{ done: false, match: null, games: [{ void: false }] }]);
    await cup.win(cup.field[1]);
    expect((await cup.playOut()).standings[0]).toMatchObject({ id: cup.field[1].id, score: 1, trophy: 1 });
  });

  test("check-in opens before the start time, at which those who checked in are paired", async () => {
    const cup = await cupOf(3, { checkIn: true, startsAt: Date.now() + HOUR }, Cup.open);
    const [early, ...rest] = cup.field;
    const moveStart = (time) =>
      hall.db.tournament.update({ where: { id: cup.id }, data: { startsAt: new Date(time) } });
    expect(await refusal(cup.as(early, "POST /check-in"))).toBe("not_ready");
    await moveStart(Date.now() + HOUR / 4).then(look);
    expect(await lastCall(early)).toMatchObject({ kind: "check_in" });
    await cup.as(early, "POST /check-in");
    await moveStart(Date.now()).then(look);
    expect(await cup.read()).toMatchObject({ state: "open", startsAt: null, deeds: [{ kind: "postponed" }] });

    await cup.as(rest[0], "POST /check-in");
    await moveStart(Date.now()).then(look);
    expect((await cup.read()).pairings.map(({ players }) => players.toSorted())).toEqual([
      ids([early, rest[0]]).sort(),
    ]);
    expect(await lastCall(rest[1])).toBeNull();
  });

  test("at tables the hall names the landlord, a bot takes a no-show's seat, and points go by role", async () => {
    const cup = await cupOf(4, { format: "tables", rounds: 1, options: { mode: "landlord" } });
    const [table, bye] = (await cup.read()).pairings;
    const [landlord, peasant, missing] = cup.peopleOf(table);
    for (const person of [landlord, peasant]) await cup.ready(person);
    await letWaitRunOut(cup);
    const { match } = await cup.pairingOf(landlord);
    expect((await landlord.sync(match)).info.players.map(({ bot }) => bot)).toEqual([null, null, "normal"]);
    const { winners } = await play([landlord, peasant], match);

    const [done] = (await cup.playOut()).pairings;
    expect(done.games[0].roles).toEqual(["landlord", "peasant", "peasant"]);
    expect(done.points).toEqual(winners.length ? (winners.includes(0) ? [3, 0, 0] : [0, 2, 0]) : [1, 1, 0]);
    expect([bye.points, (await standingOf(cup, missing)).out]).toEqual([[1], "absent"]);
  });

  test("a table of hidden roles grows to seat everyone, and tells no role until it has ended", async () => {
    const cup = await cupOf(6, { format: "tables", rounds: 1, options: { mode: "identity", seats: 5 } });
    const { match, people } = await cup.begin(cup.field[0]);
    expect((await cup.read()).pairings).toMatchObject([{ games: [] }]);
    for (const person of people) await person.request("match.resign", { match });
    const [{ games, points }] = (await cup.playOut()).pairings;
    expect([games[0].roles[0], games[0].roles.toSorted().join()]).toEqual([
      "lord",
      "lord,loyalist,rebel,rebel,rebel,renegade",
    ]);
    expect(points).toEqual([0, 0, 0, 0, 0, 0]);
  });
});

describe("nobody is put into a game unasked", () => {
  test("readiness can be taken back, lapses with another game, and waits for a connection", async () => {
    const cup = await cupOf(2);
    const [ann, bob] = cup.field;
    const waits = () =>
      look()
        .then(() => cup.read())
        .then(({ pairings }) => pairings[0].match === null);
    await cup.ready(ann).then(() => cup.ready(ann, false));
    await cup.ready(bob);
    expect(await waits()).toBe(true);

    const { match } = await startDuel([bob, await hall.person()]);
    await cup.ready(ann);
    expect([await waits(), await refusal(cup.ready(bob))]).toEqual([true, "in_match"]);
    await bob.request("match.resign", { match });

    ann.connection.close();
    await until(() => !hall.inside.platform.presence.isOnline(ann.id));
    await Promise.all([cup.ready(bob), cup.ready(bob)]);
    expect(await waits()).toBe(true);
    await hall.secondTab(ann);
    expect(await waits()).toBe(false);
    expect(await hall.db.match.count({ where: { originId: cup.id } })).toBe(1);
  });

  test("two who have blocked each other play, without chat and without a bot's help", async () => {
    const cup = await cupOf(2);
    const [ann, bob] = cup.field;
    await ann.call("PUT /blocks/:id", { params: { id: bob.id } });
    await seatAll([ann]);
    const { match, table } = await cup.begin(ann);
    const channel = `table:${table}`;
    for (const person of cup.field) await person.request("chat.send", { channel, text: person.name });
    for (const person of cup.field) {
      const { messages } = await person.request("chat.history", { channel });
      expect([...messages, ...(await person.got("chat.message"))].map(({ text }) => text)).toEqual([
        person.name,
        person.name,
      ]);
    }
    expect(await refusal(ann.request("match.entrust", { match }))).toBe("forbidden");
    expect(await refusal(ann.request("match.advise", { match }))).toBe("forbidden");
    await bob.request("table.leave", { table });
    expect((await cup.playOut()).pairings[0].winners).toEqual([ann.id]);
  });
});

describe("real evenings", () => {
  test("a latecomer fills the first round's bye, and a bracket with none turns the next away", async () => {
    const cup = await cupOf(3, { format: "knockout" });
    const [late, later] = await hall.people(2);
    await cup.enter(late);
    expect(await cup.read()).toMatchObject({ takesEntries: false, pairings: [{ done: false }, { done: false }] });
    expect(await refusal(cup.enter(later))).toBe("stale_prompt");
    expect((await cup.playOut()).pairings.map(({ players }) => players.length)).toEqual([2, 2, 2]);
  });

  test("a no-show forfeits and is left out until they come back, and a latecomer joins a Swiss's next round", async () => {
    const cup = await cupOf(4, { rounds: 3 });
    const [[ann, bob], [cat]] = (await cup.read()).pairings.map((pairing) => cup.peopleOf(pairing));
    await cup.win(cat);
    await cup.enter(await hall.person());
    await cup.ready(ann);
    await letWaitRunOut(cup);
    const { pairings } = await cup.read();
    expect(pairings[0]).toMatchObject({ by: "forfeit", winners: [ann.id] });
    expect(
      pairings
        .slice(2)
        .flatMap(({ players }) => players)
        .sort(),
    ).toEqual(ids(cup.field.filter((each) => each !== bob)).sort());
    await cup.enter(bob);
    await cup.playOut();
    expect((await cup.pairingOf(bob)).round).toBe(3);
  });

  test("a wait doesn't run out while the hall takes no games", async () => {
    const cup = await cupOf(2);
    const admin = await hall.admin();
    await admin.call("PATCH /admin/settings", { body: { service: "draining" } });
    await letWaitRunOut(cup);
    await admin.call("PATCH /admin/settings", { body: { service: "open" } });
    await look();
    const [{ done, dueAt }] = (await cup.read()).pairings;
    expect([done, dueAt > Date.now()]).toEqual([false, true]);
  });

  test("withdrawing resigns a running series, and a banned or a deleted account forfeits", async () => {
    const cup = await cupOf(6, { rounds: 1, bestOf: 3 });
    const pairs = (await cup.read()).pairings.map((pairing) => cup.peopleOf(pairing));
    const [[quitter], [banned], [deleted]] = pairs;
    await cup.begin(quitter);
    await cup.as(quitter, "DELETE /entry");
    await (await hall.admin()).call("POST /admin/users/:id/ban", { params: { id: banned.id }, body: { banned: true } });
    await deleted.call("POST /me/deletion", { body: { password: PASSWORD } });
    await look();
    const end = await cup.once(({ state }) => state === "finished");
    expect(end.pairings.map(({ by, winners }) => [by, winners])).toEqual(
      pairs.map(([, other]) => ["forfeit", [other.id]]),
    );
    expect(JSON.stringify(end)).not.toMatch(new RegExp(`${deleted.id}|"${deleted.name}"`));
  });

  test("a drawn knockout plays twice more, and then the better seed goes through", async () => {
    const cup = await cupOf(2, { format: "knockout" });
    for (let game = 0; game < 3; game++) await drawGame(cup, cup.field[0]);
    const { pairings, standings } = await cup.playOut();
    expect([pairings[0].by, pairings[0].games.length, standings[0].seed]).toEqual(["seed", 3, 1]);
  });
});

describe("the organiser", () => {
  test("a pause lets a running game end, and holds back the next round and every wait", async () => {
    const cup = await cupOf(3, { format: "round_robin" });
    const [pairing] = (await cup.read()).pairings;
    const { match, people } = await cup.begin(cup.peopleOf(pairing)[0]);
    await cup.order("PUT /pause");
    await people[1].request("match.resign", { match });
    await look();
    expect(await cup.read()).toMatchObject({ paused: true, round: 1 });
    await cup.order("DELETE /pause");
    await cup.order("PUT /pause");
    await letWaitRunOut(cup);
    const [waiting] = cup.peopleOf((await cup.read()).pairings[2]);
    expect([await lastCall(waiting), await refusal(cup.ready(waiting))]).toEqual([null, "not_ready"]);
    await cup.order("DELETE /pause");
    expect((await lastCall(waiting)).dueAt).toBeGreaterThan(Date.now());

    await cup.order("POST /end");
    const end = await cup.as(await hall.visitor(), "GET");
    expect([end.state, end.round, end.pairings[2].by]).toEqual(["finished", 2, "unplayed"]);
    expect(deeds(end)).toEqual(["started", "paused", "resumed", "paused", "resumed", "ended"]);
  });

  test("a ruling calls off the running game, and a replay takes back a round that hasn't begun", async () => {
    const cup = await cupOf(4, { format: "knockout" });
    const [upper, lower] = (await cup.read()).pairings;
    const [[ann, bob], [cat, dan]] = [upper, lower].map((pairing) => cup.peopleOf(pairing));
    const rule = ({ id }, ...winners) =>
      cup.order("PUT /pairings/:pairing/result", { pairing: id, body: { winners: ids(winners) } });
    const replay = ({ id }) => cup.order("POST /pairings/:pairing/replay", { pairing: id });
    const { match } = await cup.begin(ann);
    for (const winners of [[], [cat], [ann, bob]])
      expect(await refusal(rule(upper, ...winners))).toBe("invalid_request");
    await rule(upper, bob);
    expect((await ann.sync(match)).result).toEqual({ winners: [], reason: "called_off" });

    await cup.win(cat);
    await replay(lower);
    expect(await refusal(replay(lower))).toBe("stale_prompt");
    expect(await cup.read()).toMatchObject({ round: 1, pairings: [{ by: "organiser" }, { games: [{ void: true }] }] });
    await cup.win(dan);
    const final = await cup.win(dan);
    expect(final.players.toSorted()).toEqual(ids([bob, dan]).sort());
    expect(await refusal(rule(upper, ann))).toBe("stale_prompt");

    await rule(final, bob);
    expect([(await trophies(bob, ann))[0].place, (await trophies(dan, ann))[0].place]).toEqual([1, 2]);
    const by = { id: cup.organiser.id };
    expect((await cup.as(ann, "GET")).deeds.slice(1)).toMatchObject([
      { kind: "ruled", by, winners: [bob.id] },
      { kind: "replayed", by, players: lower.players },
      { kind: "ruled", by, round: 2 },
    ]);
    await hall.db.tournament.update({ where: { id: cup.id }, data: { endedAt: new Date(Date.now() - 2 * DAY) } });
    expect(await refusal(rule(final, dan))).toBe("stale_prompt");
  });

  test("a replay lifts a no-show's forfeit, a removed entrant stays out, and an admin stands in for a lost organiser", async () => {
    const cup = await cupOf(3, {}, Cup.open);
    const [ann, bob, pest] = cup.field;
    await cup.order("DELETE /entries/:user", { user: pest.id });
    expect(await refusal(cup.enter(pest))).toBe("forbidden");
    await cup.start();
    await letWaitRunOut(cup);
    const over = await cup.read();
    expect([over.state, over.standings.map(({ trophy }) => trophy)]).toEqual(["finished", [null, null]]);

    await cup.organiser.call("POST /me/deletion", { body: { password: PASSWORD } });
    cup.organiser = await hall.admin();
    await cup.order("POST /pairings/:pairing/replay", { pairing: over.pairings[0].id });
    await cup.win(bob);
    expect(ids((await cup.playOut()).standings)).toEqual(ids([bob, ann]));
  });

  test("what can't be played is refused, and so is what passes a limit", async () => {
    const [organiser, guest] = [await hall.person(), await hall.guest()];
    for (const plan of [
      { options: { mode: "landlord" } },
      { options: { turnSeconds: 0 } },
      { format: "tables" },
      { format: "tables", options: { mode: "landlord" }, bestOf: 3 },
      { format: "knockout", rounds: 2 },
      { game: "minesweeper", options: {}, rated: true },
      { game: "minesweeper", options: { daily: true } },
      { game: "twentyfour", options: { mode: "solo" } },
      { startsAt: Date.now() - HOUR },
      { name: " " },
    ])
      expect([plan, await refusal(Cup.open(organiser, [], plan))]).toEqual([plan, "invalid_request"]);
    expect(await refusal(Cup.open(guest, []))).toBe("password_needed");
    expect(await refusal(Cup.open(organiser, [guest], { rated: true }))).toBe("password_needed");
    expect(await refusal(Cup.started(organiser, [guest]))).toBe("not_ready");

    const full = await Cup.open(organiser, [], { format: "round_robin" });
    const users = Array.from({ length: 64 }, (_, at) => ({
      id: `u${at}`,
      name: `u${at}`,
      nameKey: `u${at}`,
      lookKey: `u${at}`,
    }));
    await hall.db.user.createMany({ data: users });
    await hall.db.tournamentEntry.createMany({
      data: users.map(({ id }) => ({ id, userId: id, tournamentId: full.id })),
    });
    expect(await refusal(full.enter(guest))).toBe("limit_reached");
    const more = await Promise.all([1, 2, 3].map(() => refusal(Cup.open(organiser, []))));
    expect(more.sort()).toEqual(["accepted", "accepted", "limit_reached"]);
  });
});

test("a group's tournament, its games and its trophies are its members' own, and a leaver's no longer", async () => {
  const [owner, ann, bob, leaver, outsider] = await hall.people(5);
  const admin = await hall.admin();
  const members = [owner, ann, bob, leaver].map(({ id }) => ({
    userId: id,
    role: id === owner.id ? "owner" : "member",
  }));
  const { id: group } = await hall.db.group.create({
    data: { id: "club", name: "桃园社", code: "club", members: { create: members } },
  });
  expect(await refusal(Cup.open(ann, [], { group }))).toBe("forbidden");
  expect(await refusal(Cup.open(outsider, [], { group }))).toBe("not_found");
  const cup = await Cup.open(owner, [ann, bob, leaver], { group, format: "knockout" });
  await leaver.request("tournament.watch", { tournament: cup.id });
  await bob.request("tournament.watch", { tournament: cup.id });
  await hall.db.groupMember.deleteMany({ where: { userId: leaver.id } });
  await cup.start();
  const { match, table, id: pairing } = await cup.begin(ann);

  for (const stranger of [outsider, leaver, admin]) {
    const routes = ["GET", "PATCH", "DELETE", "PUT /entry", "DELETE /entry", "POST /check-in", "DELETE /entries/:user"];
    routes.push("POST /start", "PUT /pause", "DELETE /pause", "POST /end", "GET /standings.csv", "GET /games.csv");
    routes.push("PUT /pairings/:pairing/result", "POST /pairings/:pairing/replay");
    const tries = [
      ...routes.map((route) => cup.as(stranger, route, { user: ann.id, pairing, body: { winners: [] } })),
      stranger.call("GET /tournaments", { query: { group } }),
      stranger.request("tournament.watch", { tournament: cup.id }),
      stranger.request("table.watch", { table }),
      stranger.sync(match),
      cup.ready(stranger),
    ];
    expect(new Set(await Promise.all(tries.map(refusal)))).toEqual(new Set(["not_found"]));
    expect(ids((await stranger.request("lobby.join")).tables)).not.toContain(table);
  }
  await bob.request("match.resign", { match });
  await cup.playOut();
  await bob.heard("tournament.changed");
  expect(await trophies(ann, bob)).toMatchObject([{ group: { name: "桃园社" } }]);
  expect(ids((await bob.call("GET /tournaments")).tournaments)).toContain(cup.id);
  for (const stranger of [outsider, leaver, await hall.visitor()]) {
    expect([await trophies(ann, stranger), await stranger.got("tournament.changed")]).toEqual([[], []]);
    expect(ids((await stranger.call("GET /tournaments")).tournaments)).not.toContain(cup.id);
  }
  expect((await leaver.call("GET /me/export")).tournaments).toEqual([]);
});

test("a round that a crash left unpaired is paired once, however many nodes draw it", async () => {
  const cup = await cupOf(4);
  const { platform, matches } = hall.inside;
  const store = new TournamentStore(platform, matches);
  const seen = await store.edit(cup.id, async (edit) => {
    for (const pairing of edit.open)
      await edit.rewrite({ ...pairing, verdict: { by: "play", winners: [], points: [0.5, 0.5] } });
  });
  await Promise.all([advance(platform, store, seen), advance(platform, store, seen), look()]);
  expect((await cup.read()).pairings.map(({ round }) => round)).toEqual([1, 1, 2, 2]);
});

test("a result that its tournament can't store is not stored either", async () => {
  const cup = await cupOf(2);
  const { match, people } = await cup.begin(cup.field[0]);
  const { sql } = hall.inside.platform;
  await sql.query(`ALTER TABLE "TournamentPairing" ADD CONSTRAINT jam CHECK (NOT done) NOT VALID`);
  expect(await refusal(people[1].request("match.resign", { match }))).toBe("unavailable");
  await sql.query(`ALTER TABLE "TournamentPairing" DROP CONSTRAINT jam`);
  expect((await hall.db.match.findUnique({ where: { id: match } })).result).toBeNull();
  await until(async () => (await refusal(people[0].request("match.resign", { match }))) === "accepted");
  expect((await cup.playOut()).pairings[0].games).toEqual([{ match, winners: [people[1].id], void: false }]);
});
