// Every route and message, tried by a visitor, another player, an admin, and the owner of the thing in question.
// What belongs to a group is also tried by each of its roles, and by those who wait to join or were removed.
import { requests, routes } from "@taoyuan/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createLink } from "./accounts/links.ts";
import { ONE_BLOW, quickWin, randomAction, seatAll, startDuel } from "./testing/duel.ts";
import { foundGroup } from "./testing/groups.ts";
import { useHall } from "./testing/hall.ts";
import { Crowd, PASSWORD, refusal } from "./testing/person.ts";
import { Cup } from "./testing/tournament.ts";

const hall = useHall();

const OK = "accepted";
const ANYONE = { visitor: OK, other: OK, admin: OK, owner: OK };
const PLAYERS = { ...ANYONE, visitor: "unauthorized" };
const ADMINS = { ...PLAYERS, other: "forbidden", owner: "forbidden" };
const ownerOnly = (code, visitor = "unauthorized") => ({ visitor, other: code, admin: code, owner: OK });
/** To everyone else it doesn't exist. */
const SECRET = ownerOnly("not_found", "not_found");

let serial = 0;
const newName = () => `newcomer${++serial}`;
const DUEL = { game: "duel", options: { mode: "single" } };
const TEAM = { options: { mode: "team" } };

// Each scene belongs to the owner, and gives what to send: the same for all, or a function of who is asking.
const nothing = () => ({});
const send = (input) => () => input;
const theOwner = ({ owner }) => ({ params: { id: owner.id } });
const theOwnerWith = (body) => (cast) => ({ ...theOwner(cast), body });
const aBystander = async () => ({ params: { id: (await hall.person()).id } });
const table = async ({ owner }) => ({ table: await seatAll([owner, await hall.person()], TEAM) });
const tableWith = (fields) => async (cast) => ({ ...(await table(cast)), ...fields });
const fullTable = async ({ owner }) => ({ table: await seatAll([owner, await hall.person()]) });
const match = async ({ owner }, plan) => ({ match: (await startDuel([owner, await hall.person()], plan)).match });
const privateReplay = async ({ owner }) => ({
  params: { id: (await quickWin([owner, await hall.person()], { private: true })).match },
});
const said = async ({ owner }) => (await owner.request("chat.send", { channel: "lobby", text: "hello" })).message;
const upload = () => ({ query: { name: "fruit.csv" }, file: new Blob(["peach,桃\nplum,李\npear,梨\napricot,杏\n"]) });
const CAT = { word: "cat", meaning: "猫" };
const privateList = async ({ owner }) => ({ params: { id: (await owner.call("POST /wordlists", upload())).id } });
const poem = { name: "江雪", text: "千山鸟飞绝，万径人踪灭。" };
const privatePoem = async ({ owner }) => ({ params: { id: (await owner.call("POST /passages", { body: poem })).id } });
const privatePoemWith = (body) => async (cast) => ({ ...(await privatePoem(cast)), body });

const puzzleTry = async ({ owner }) => ({
  params: { match: (await owner.call("POST /duel/puzzles/tries", { body: {} })).match },
});

async function missedPuzzle({ owner }) {
  const { puzzle, match } = await owner.call("POST /duel/puzzles/tries", { body: {} });
  await owner.call("POST /duel/puzzles/tries/:match/surrender", { params: { match } });
  return { params: { id: puzzle } };
}

async function ownersFriend({ owner }) {
  const friend = await hall.person();
  await friend.call("PATCH /me/details", { body: { challenges: "friends" } });
  await owner.call("PUT /friends/:id", { params: { id: friend.id } });
  await friend.call("PUT /friends/:id", { params: { id: owner.id } });
  return { user: friend.id };
}

/** The owner organises it, and plays in it. */
function cup(stage, more = () => ({})) {
  return async ({ owner }) => {
    const rival = await hall.person();
    const made = await Cup.open(owner, [owner, rival], { checkIn: stage === "check-in" });
    if (stage === "running" || stage === "played") await made.start();
    if (stage === "played") await made.win(owner);
    const [pairing] = (await made.read()).pairings;
    return { params: { id: made.id, user: rival.id, pairing: pairing?.id }, ...more(made) };
  };
}
const ORGANISER = ownerOnly("forbidden");
const aGroup = async ({ owner }) => ({ params: (await foundGroup([owner])).params });
const SEASON = { name: "Spring", firstDay: "2020-03-01", lastDay: "2020-05-31" };
const hallSeason = async ({ admin }) => ({ params: { id: (await admin.call("POST /seasons", { body: SEASON })).id } });

const RULES = {
  "GET /hall": [ANYONE, nothing],
  "POST /auth/register": [ANYONE, send(() => ({ body: { name: newName(), password: PASSWORD } }))],
  "POST /auth/guest": [ANYONE, send(() => ({ body: { name: newName() } }))],
  "POST /auth/login": [ANYONE, ({ owner }) => ({ body: { name: owner.name, password: PASSWORD } })],
  "POST /auth/reset": [
    ANYONE,
    send(async () => ({ body: { code: await createLink(hall.db, (await hall.person()).id), password: PASSWORD } })),
  ],
  "POST /auth/logout": [PLAYERS, nothing],
  "POST /me/token": [PLAYERS, nothing],
  "POST /me/password": [PLAYERS, send({ body: { current: PASSWORD, password: PASSWORD } })],
  "GET /me/details": [PLAYERS, nothing],
  "PATCH /me/details": [PLAYERS, send({ body: { gender: "other" } })],
  "POST /me/deletion": [PLAYERS, send({ body: { password: PASSWORD } })],
  "GET /me": [PLAYERS, nothing],
  "GET /me/export": [PLAYERS, nothing],
  "GET /me/ledger": [PLAYERS, nothing],
  "GET /users": [PLAYERS, ({ owner }) => ({ query: { name: owner.name } })],
  "GET /users/:id": [ANYONE, theOwner],
  "GET /users/:id/duels": [ANYONE, theOwner],
  "GET /matches/:id": [SECRET, privateReplay],
  "PUT /matches/:id/key": [ownerOnly("not_found"), privateReplay],
  "GET /matches/:id/review": [ownerOnly("not_found"), privateReplay],
  "DELETE /matches/:id/key": [ownerOnly("not_found"), privateReplay],
  "GET /me/presets": [PLAYERS, nothing],
  "PUT /me/presets": [PLAYERS, send({ body: { ...DUEL, name: "quick" } })],
  "DELETE /me/presets": [PLAYERS, send({ query: { game: "duel", name: "quick" } })],
  "GET /matches/:id/rewards": [SECRET, privateReplay],
  "GET /leaderboards/duel": [ANYONE, nothing],
  "GET /leaderboards/scores": [ANYONE, send({ query: { board: "any" } })],
  "GET /collection": [ANYONE, nothing],
  "POST /collection/purchases": [
    ownerOnly("not_enough_coins"),
    async ({ owner }) => {
      await hall.db.purse.create({ data: { userId: owner.id, coins: 100 } });
      return { body: { kind: "card_back", item: "jade" } };
    },
  ],
  "PUT /collection/card-back": [PLAYERS, send({ body: { item: "vermilion" } })],
  "GET /friends": [PLAYERS, nothing],
  "PUT /friends/:id": [PLAYERS, aBystander],
  "DELETE /friends/:id": [PLAYERS, aBystander],
  "PUT /blocks/:id": [PLAYERS, aBystander],
  "DELETE /blocks/:id": [PLAYERS, aBystander],
  "GET /leaderboards/duel.csv": [PLAYERS, nothing],
  "GET /leaderboards/scores.csv": [PLAYERS, send({ query: { board: "any" } })],
  "GET /groups": [PLAYERS, nothing],
  "GET /me/classwork": [PLAYERS, nothing],
  "POST /groups": [PLAYERS, send({ body: { name: "Fridays" } })],
  "POST /groups/preview": [ANYONE, async ({ owner }) => ({ body: { code: (await foundGroup([owner])).code } })],
  "POST /groups/join": [PLAYERS, async ({ owner }) => ({ body: { code: (await foundGroup([owner])).code } })],
  "GET /seasons": [ANYONE, nothing],
  "POST /seasons": [ADMINS, send({ body: SEASON })],
  "GET /seasons/:id": [ANYONE, hallSeason],
  "GET /seasons/:id/standings.csv": [PLAYERS, hallSeason],
  "PATCH /seasons/:id": [ADMINS, async (cast) => ({ ...(await hallSeason(cast)), body: { name: "Summer" } })],
  "DELETE /seasons/:id": [ADMINS, (cast) => () => hallSeason(cast)],

  "GET /tournaments": [ANYONE, nothing],
  "POST /tournaments": [PLAYERS, send({ body: { ...DUEL, name: "Cup", format: "swiss" } })],
  "GET /tournaments/:id": [ANYONE, cup("open")],
  "PATCH /tournaments/:id": [ORGANISER, cup("open", () => ({ body: { name: "Plate" } }))],
  "DELETE /tournaments/:id": [{ ...ORGANISER, admin: OK, owner: "not_found" }, cup("open")],
  "PUT /tournaments/:id/entry": [PLAYERS, cup("open")],
  "DELETE /tournaments/:id/entry": [PLAYERS, cup("open")],
  "POST /tournaments/:id/check-in": [ownerOnly("forbidden"), cup("check-in")],
  "DELETE /tournaments/:id/entries/:user": [ORGANISER, cup("open")],
  "POST /tournaments/:id/start": [ORGANISER, cup("open")],
  "PUT /tournaments/:id/pause": [ORGANISER, cup("running")],
  "DELETE /tournaments/:id/pause": [ORGANISER, cup("running")],
  "POST /tournaments/:id/end": [ORGANISER, cup("running")],
  "PUT /tournaments/:id/pairings/:pairing/result": [ORGANISER, cup("running", () => ({ body: { winners: [] } }))],
  "POST /tournaments/:id/pairings/:pairing/replay": [ORGANISER, cup("played", () => ({ body: {} }))],
  "GET /tournaments/:id/standings.csv": [ANYONE, cup("open")],
  "GET /tournaments/:id/games.csv": [ANYONE, cup("open")],
  "GET /users/:id/trophies": [ANYONE, theOwner],

  "GET /admin/groups": [ADMINS, nothing],
  "PATCH /admin/groups/:id": [ADMINS, async (cast) => ({ ...(await aGroup(cast)), body: { invites: true } })],
  "DELETE /admin/groups/:id": [ADMINS, aGroup],
  "POST /admin/claim": [
    { visitor: "unauthorized", other: "link_expired", admin: "link_expired", owner: "link_expired" },
    send({ body: { code: "a-guess" } }),
  ],
  "GET /admin/overview": [ADMINS, nothing],
  "GET /admin/activity": [ADMINS, nothing],
  "GET /admin/settings": [ADMINS, nothing],
  "PATCH /admin/settings": [ADMINS, send({ body: { announcement: "Welcome" } })],
  "GET /admin/users": [ADMINS, nothing],
  "POST /admin/users/:id/mute": [ADMINS, theOwnerWith({ minutes: 0 })],
  "POST /admin/users/:id/kick": [ADMINS, theOwner],
  "POST /admin/users/:id/ban": [ADMINS, theOwnerWith({ banned: false })],
  "POST /admin/users/:id/rename": [ADMINS, theOwnerWith({ name: "Renamed" })],
  "POST /admin/users/:id/reset-link": [ADMINS, theOwner],
  "GET /admin/messages": [ADMINS, nothing],
  "DELETE /admin/messages/:id": [ADMINS, async (cast) => ({ params: { id: (await said(cast)).id } })],
  "GET /admin/reports": [ADMINS, nothing],
  "DELETE /admin/reports/:id": [
    ADMINS,
    async (cast) => {
      const data = { messageId: (await said(cast)).id, byId: cast.owner.id, reason: "" };
      return { params: { id: (await hall.db.report.create({ data })).id } };
    },
  ],

  "GET /duel/catalog": [ANYONE, nothing],
  "GET /duel/modes": [ANYONE, nothing],
  "GET /duel/heroes/:id": [ANYONE, send({ params: { id: "guan_yu" } })],
  "GET /duel/solved": [PLAYERS, nothing],
  "POST /duel/solved": [PLAYERS, send({ body: { solved: ["slash"] } })],
  "GET /duel/puzzles": [ANYONE, nothing],
  "POST /duel/puzzles/tries": [PLAYERS, send({ body: {} })],
  "GET /duel/puzzles/tries/:match": [ownerOnly("not_found"), puzzleTry],
  "POST /duel/puzzles/tries/:match/hint": [ownerOnly("not_found"), puzzleTry],
  "POST /duel/puzzles/tries/:match/surrender": [ownerOnly("not_found"), puzzleTry],
  "GET /duel/puzzles/:id": [ownerOnly("not_found"), missedPuzzle],
  "GET /24/solutions": [ANYONE, send({ query: { numbers: "3,3,8,8" } })],
  "POST /24/check": [ANYONE, send({ body: { numbers: [1, 2, 3, 4], answer: "1*2*3*4" } })],
  "GET /24/daily": [ANYONE, nothing],
  "GET /minesweeper/daily": [ANYONE, nothing],
  "GET /quiz/banks": [ANYONE, nothing],
  "GET /quiz/banks/:id": [SECRET, privateList],
  "GET /quiz/banks/:id/range": [
    SECRET,
    async (cast) => ({ ...(await privateList(cast)), query: { form: "word_meaning" } }),
  ],
  "GET /quiz/banks/:id/pieces": [SECRET, privatePoem],
  "GET /quiz/rounds": [PLAYERS, nothing],
  "GET /quiz/book": [PLAYERS, nothing],
  "DELETE /quiz/book/:id": [PLAYERS, send({ params: { id: "in-the-callers-own-book" } })],
  "POST /passages/preview": [PLAYERS, send({ body: poem })],
  "POST /passages": [PLAYERS, send({ body: poem })],
  "GET /passages": [PLAYERS, nothing],
  "GET /passages/:id": [SECRET, privatePoem],
  "PUT /passages/:id/text": [ownerOnly("not_found"), privatePoemWith(poem)],
  "PATCH /passages/:id": [ownerOnly("not_found"), privatePoemWith({ shared: true })],
  "DELETE /passages/:id": [ownerOnly("not_found"), privatePoem],
  "POST /wordlists/preview": [PLAYERS, () => ({ file: upload().file })],
  "POST /wordlists": [PLAYERS, upload],
  "GET /wordlists": [PLAYERS, nothing],
  "GET /wordlists/:id": [SECRET, privateList],
  "PATCH /wordlists/:id": [
    ownerOnly("not_found"),
    async (cast) => ({ ...(await privateList(cast)), body: { shared: true } }),
  ],
  "POST /wordlists/entries": [PLAYERS, send({ query: { name: "typed" }, body: { entries: [CAT] } })],
  "PUT /wordlists/:id/entries": [
    ownerOnly("not_found"),
    async (cast) => ({ ...(await privateList(cast)), body: { entries: [CAT] } }),
  ],
  "PUT /wordlists/:id/file": [
    ownerOnly("not_found"),
    async (cast) => ({ ...(await privateList(cast)), file: upload().file }),
  ],
  "PATCH /wordlists/:id/entries": [
    ownerOnly("not_found"),
    async (cast) => ({
      ...(await privateList(cast)),
      body: { version: 1, changes: [{ op: "add", place: 1, entry: CAT }] },
    }),
  ],
  "DELETE /wordlists/:id": [ownerOnly("not_found"), privateList],

  hello: [ANYONE, send(({ token }) => ({ token }))],
  ping: [ANYONE, nothing],
  "chat.send": [
    ownerOnly("forbidden"),
    async (cast) => ({ channel: `table:${(await table(cast)).table}`, text: "hello" }),
  ],
  "chat.history": [PLAYERS, ({ owner }) => ({ channel: `user:${owner.id}` })],
  "chat.gesture": [ownerOnly("forbidden"), async (cast) => ({ ...(await match(cast)), gesture: "hello" })],
  "chat.conversations": [PLAYERS, nothing],
  "chat.read": [PLAYERS, ({ owner }) => ({ user: owner.id })],
  "chat.report": [
    ownerOnly("not_found"),
    async ({ owner }) => {
      const { message } = await (await hall.person()).request("chat.send", {
        channel: `user:${owner.id}`,
        text: "rude",
      });
      return { message: message.id };
    },
  ],
  "lobby.join": [ANYONE, nothing],
  "lobby.leave": [ANYONE, nothing],
  "table.create": [PLAYERS, send(DUEL)],
  "table.terms": [PLAYERS, send(DUEL)],
  "table.sit": [PLAYERS, table],
  "table.leave": [ANYONE, table],
  "table.watch": [ANYONE, table],
  "table.unwatch": [ANYONE, table],
  "table.addBot": [ownerOnly("forbidden"), tableWith({ seat: 3, level: "easy" })],
  "table.fill": [ownerOnly("forbidden"), tableWith({ level: "easy" })],
  "table.rename": [ownerOnly("forbidden"), tableWith({ name: "Fridays" })],
  "table.remove": [ownerOnly("forbidden"), tableWith({ seat: 1 })],
  "table.readmit": [ownerOnly("forbidden"), table],
  "table.configure": [ownerOnly("forbidden"), tableWith({ options: { mode: "kof" } })],
  "table.start": [ownerOnly("forbidden"), fullTable],
  "table.rematch": [ownerOnly("forbidden"), fullTable],
  "queue.join": [PLAYERS, send(DUEL)],
  "queue.fill": [
    ownerOnly("not_ready"),
    async ({ owner }) => {
      await owner.request("queue.join", { game: "duel", options: { mode: "identity" } });
      await hall.db.queueEntry.update({ where: { userId: owner.id }, data: { botOffered: true } });
      return {};
    },
  ],
  "queue.leave": [PLAYERS, nothing],
  "tournament.ready": [ownerOnly("forbidden"), cup("running", ({ id }) => ({ tournament: id }))],
  "tournament.calls": [PLAYERS, nothing],
  "tournament.watch": [ANYONE, cup("open", ({ id }) => ({ tournament: id }))],
  "match.start": [PLAYERS, send({ ...DUEL, bots: "easy" })],
  "match.act": [
    ownerOnly("forbidden"),
    async (cast) => {
      const started = await match(cast);
      return { ...started, action: randomAction((await cast.owner.sync(started.match)).prompt) };
    },
  ],
  "match.resign": [ownerOnly("forbidden"), match],
  "match.return": [ownerOnly("forbidden"), match],
  "match.entrust": [ownerOnly("forbidden"), (cast) => match(cast, { rated: false })],
  "match.pace": [ownerOnly("forbidden"), async (cast) => ({ ...(await match(cast)), speed: "fast" })],
  "match.draw": [ownerOnly("forbidden"), match],
  "match.advise": [
    ownerOnly("forbidden"),
    ({ owner }) => owner.request("match.start", { game: "duel", options: { setup: ONE_BLOW }, bots: "easy" }),
  ],
  "match.retry": [
    ownerOnly("not_found"),
    async (cast) => {
      const played = await match(cast, { private: true, options: { setup: ONE_BLOW } });
      const { prompt } = await cast.owner.sync(played.match);
      const { seq } = await cast.owner.act(played.match, { prompt: prompt.id, option: "pass" });
      await cast.owner.request("match.resign", played);
      return { ...played, seq };
    },
  ],
  "match.sync": [SECRET, (cast) => match(cast, { private: true })],
  "friend.challenge": [ownerOnly("forbidden"), async (cast) => ({ ...DUEL, ...(await ownersFriend(cast)) })],
  "friend.decline": [PLAYERS, ownersFriend],
};

const OUTSIDE = { other: "not_found", admin: "not_found", waiting: "not_found", removed: "not_found" };
const MEMBERS = { visitor: "unauthorized", ...OUTSIDE, member: OK, leader: OK, owner: OK };
const LEADERS = { ...MEMBERS, member: "forbidden" };
const ITS_OWNER = { ...LEADERS, leader: "forbidden" };
const UNSEEN = { ...MEMBERS, visitor: "not_found" };
/** For what only those at a table may do: a member is told so, and an outsider nothing. */
const ITS_PLAYERS = { ...ITS_OWNER, owner: "forbidden" };

// These scenes also get the `group`.
const itself = (more) => (cast) => ({ params: cast.group.params, ...more });
const byQuery = ({ group }) => ({ query: { group: group.id } });
const itsChannel = ({ group }) => ({ channel: `group:${group.id}`, text: "hello" });
const aSpare = (more) => (cast) => ({ params: cast.group.about(cast.spare), ...more });
const itsSeason =
  (more) =>
  ({ owner, group }) =>
  async () => {
    const { id } = await owner.call("POST /seasons", { body: { ...SEASON, group: group.id } });
    return { params: { id }, ...more };
  };

/** Each who asks finds the spare person in the group, or asking to be. */
const aSpareIn =
  (model) =>
  ({ group, spare }) =>
  async () => {
    const data = { groupId: group.id, userId: spare.id };
    for (const each of ["groupMember", "groupRemoval"]) await hall.db[each].deleteMany({ where: data });
    await hall.db[model].createMany({ data, skipDuplicates: true });
    return { params: group.about(spare) };
  };

async function itsTable({ group, spare }, options = { mode: "identity" }) {
  return { table: await seatAll([spare], { group: group.id, options }) };
}

async function itsMatch(cast) {
  const { table } = await itsTable(cast, { mode: "single" });
  await cast.spare.request("table.fill", { table, level: "easy" });
  return cast.spare.request("table.start", { table });
}

const itsTableWith = (fields) => async (cast) => ({ ...(await itsTable(cast)), ...fields });
const itsMatchWith = (fields) => async (cast) => ({ ...(await itsMatch(cast)), ...fields });
const itsReplay = async (cast) => ({ params: { id: (await itsMatch(cast)).match } });
const itsMessage = async (cast) => (await cast.spare.request("chat.send", itsChannel(cast))).message.id;

const itsCup = async ({ owner, group }) => ({ params: { id: (await Cup.open(owner, [], { group: group.id })).id } });

const homework = () => ({
  title: "Lines",
  options: { challenge: "practice", bank: "grade1", form: "word_meaning", to: 4 },
  due: Date.now() + 86_400_000,
});
/** Each who asks finds an assignment. */
const itsHomework = (more) => (cast) => async () => {
  const data = { ...homework(), id: newName(), groupId: cast.group.id, setterId: cast.owner.id };
  await hall.db.assignment.create({ data: { ...data, due: new Date(data.due), bankName: { zh: "一", en: "One" } } });
  return more?.assignment ? { assignment: data.id } : { params: { id: data.id }, ...more };
};
const itsRoster = (cast) => () => ({ params: cast.group.params, file: new Blob([newName()]) });

const GROUP_RULES = {
  "POST /groups/:id/roster/preview": [LEADERS, itsRoster],
  "POST /groups/:id/roster": [LEADERS, itsRoster],
  "GET /groups/:id/pupils": [LEADERS, itself()],
  "POST /groups/:id/passwords": [
    ITS_OWNER,
    async ({ group, spare, owner }) => {
      await hall.db.pupil.create({
        data: { userId: spare.id, groupId: group.id, makerId: owner.id, listedAs: "Spare" },
      });
      return { params: group.params, body: { users: [spare.id] } };
    },
  ],
  "POST /groups/:id/assignments": [LEADERS, itself({ body: homework() })],
  "GET /groups/:id/assignments": [MEMBERS, itself()],
  "GET /groups/:id/marks": [MEMBERS, itself()],
  "GET /groups/:id/marks.csv": [MEMBERS, itself()],
  "DELETE /groups/:id/rounds/:match": [LEADERS, ({ group }) => ({ params: { id: group.id, match: "any" } })],
  "GET /assignments/:id": [MEMBERS, itsHomework()],
  "PATCH /assignments/:id": [LEADERS, itsHomework({ body: { title: "More lines" } })],
  "DELETE /assignments/:id": [LEADERS, itsHomework()],
  "GET /assignments/:id/results": [LEADERS, itsHomework()],
  "GET /assignments/:id/results.csv": [LEADERS, itsHomework()],
  "assignment.start": [MEMBERS, itsHomework({ assignment: true })],
  "GET /groups/:id": [MEMBERS, itself()],
  "PATCH /groups/:id": [LEADERS, itself({ body: { notice: "Fridays at seven" } })],
  "DELETE /groups/:id": [ITS_OWNER, itself()],
  "POST /groups/:id/code": [LEADERS, itself()],
  "PATCH /groups/:id/members/:user": [ITS_OWNER, aSpare({ body: { role: "leader" } })],
  "DELETE /groups/:id/members/:user": [LEADERS, aSpareIn("groupMember")],
  "PUT /groups/:id/requests/:user": [LEADERS, aSpareIn("groupRequest")],
  "DELETE /groups/:id/requests/:user": [LEADERS, aSpareIn("groupRequest")],
  "DELETE /groups/:id/removals/:user": [LEADERS, aSpareIn("groupRemoval")],
  "GET /groups/:id/tables": [MEMBERS, itself()],
  "GET /groups/:id/matches": [MEMBERS, itself()],
  "DELETE /groups/:id/messages/:message": [
    LEADERS,
    async (cast) => ({ params: { id: cast.group.id, message: await itsMessage(cast) } }),
  ],
  "GET /leaderboards/duel": [UNSEEN, byQuery],
  "GET /leaderboards/duel.csv": [MEMBERS, byQuery],
  "GET /tournaments": [UNSEEN, byQuery],
  "POST /tournaments": [LEADERS, ({ group }) => ({ body: { ...DUEL, name: "Cup", format: "swiss", group: group.id } })],
  "GET /tournaments/:id": [UNSEEN, itsCup],
  "PUT /tournaments/:id/entry": [MEMBERS, itsCup],
  "GET /seasons": [UNSEEN, byQuery],
  "POST /seasons": [LEADERS, ({ group }) => ({ body: { ...SEASON, group: group.id } })],
  "GET /seasons/:id": [UNSEEN, (cast) => itsSeason()(cast)()],
  "GET /seasons/:id/standings.csv": [MEMBERS, (cast) => itsSeason()(cast)()],
  "PATCH /seasons/:id": [LEADERS, (cast) => itsSeason({ body: { name: "Summer" } })(cast)()],
  "DELETE /seasons/:id": [LEADERS, itsSeason()],
  "GET /matches/:id": [UNSEEN, itsReplay],
  "GET /matches/:id/rewards": [UNSEEN, itsReplay],
  "PUT /matches/:id/key": [ITS_PLAYERS, itsReplay],
  "GET /matches/:id/review": [ITS_PLAYERS, itsReplay],
  "chat.send": [MEMBERS, itsChannel],
  "chat.history": [UNSEEN, async (cast) => ({ channel: `table:${(await itsTable(cast)).table}` })],
  "chat.report": [MEMBERS, async (cast) => ({ message: await itsMessage(cast) })],
  "chat.gesture": [ITS_PLAYERS, itsMatchWith({ gesture: "hello" })],
  "table.create": [MEMBERS, ({ group }) => ({ ...DUEL, group: group.id })],
  "table.sit": [MEMBERS, itsTableWith()],
  "table.watch": [UNSEEN, itsTableWith()],
  "table.rename": [ITS_PLAYERS, itsTableWith({ name: "" })],
  "table.start": [ITS_PLAYERS, itsTableWith()],
  "match.sync": [UNSEEN, itsMatch],
  "match.resign": [ITS_PLAYERS, itsMatch],
};

async function castOf() {
  return {
    visitor: await hall.visitor(),
    other: await hall.person(),
    admin: await hall.admin(),
    owner: await hall.person(),
  };
}

test.each([...Object.keys(routes), ...Object.keys(requests)].filter((key) => RULES[key] || !GROUP_RULES[key]))(
  "%s",
  async (key) => {
    expect(RULES, "say here who may use it").toHaveProperty([key]);
    const [expected, scene] = RULES[key];
    const cast = await castOf();
    expect(await outcomesOf(key, cast, await scene(cast))).toEqual(expected);
  },
);

// The same people try each rule, in a new group each time.
const regulars = new Crowd(() => hall.url);
const groupCast = {};
beforeAll(async () => {
  for (const role of Object.keys(MEMBERS))
    groupCast[role] = await (role === "visitor" ? regulars.visitor() : regulars.person());
  await hall.db.user.update({ where: { id: groupCast.admin.id }, data: { admin: true } });
});
afterAll(() => regulars.dismiss());

test.each(Object.keys(GROUP_RULES))("%s, in a group", async (key) => {
  const [expected, scene] = GROUP_RULES[key];
  const [cast, spare] = [groupCast, await hall.person()];
  const group = await foundGroup([cast.owner]);
  const place = ({ id: userId }, role) => ({ groupId: group.id, userId, role });
  await hall.db.groupMember.createMany({ data: [place(cast.leader, "leader"), place(cast.member), place(spare)] });
  await hall.db.groupRequest.create({ data: place(cast.waiting) });
  await hall.db.groupRemoval.create({ data: place(cast.removed) });
  onTestFinished(() => hall.db.group.deleteMany({ where: group.params }));
  expect(await outcomesOf(key, cast, await scene({ ...cast, group, spare }))).toEqual(expected);
});

async function outcomesOf(key, cast, staged) {
  const outcomes = {};
  for (const [role, person] of Object.entries(cast)) {
    const input = typeof staged === "function" ? await staged(person) : staged;
    outcomes[role] = await refusal(key in routes ? person.call(key, input) : person.request(key, input));
  }
  return outcomes;
}

test("the OpenAPI document has every route, with its parameters and who may call it", async () => {
  const { paths } = await (await fetch(`${hall.url}/api/v1/openapi.json`)).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  expect(described.sort()).toEqual(Object.keys(routes).sort());
  expect(paths["/admin/users/{id}/mute"].post).toMatchObject({
    security: [{ token: [] }],
    parameters: [{ name: "id", in: "path", required: true }],
    requestBody: { content: { "application/json": { schema: { required: ["minutes"] } } } },
  });
});
