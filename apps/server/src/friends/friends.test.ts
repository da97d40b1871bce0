import { expect, test } from "vitest";
import { startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal } from "../testing/person.ts";

const hall = useHall();

const about = (route) => (person, other) => person.call(route, { params: { id: other.id } });
const [befriend, unfriend, block, unblock] = [
  "PUT /friends/:id",
  "DELETE /friends/:id",
  "PUT /blocks/:id",
  "DELETE /blocks/:id",
].map(about);
const list = (person) => person.call("GET /friends");
const NOBODY = { friends: [], incoming: [], outgoing: [], blocked: [] };

async function twoFriends() {
  const [one, other] = await hall.people(2);
  await Promise.all([befriend(one, other), befriend(other, one)]);
  return [one, other];
}

test("a request waits until the other accepts it, and either may end the friendship", async () => {
  const [asker, asked] = await hall.people(2);
  const search = async (name) => (await asker.call("GET /users", { query: { name } })).users;
  const found = { id: asked.id, name: asked.name };
  expect([await search(asked.name.toUpperCase()), await search("nobody at all")]).toEqual([[found], []]);
  for (const _ of ["once", "again"])
    expect(await befriend(asker, found)).toMatchObject({ ...NOBODY, outgoing: [{ id: asked.id }] });
  await asked.heard("friend.changed");
  expect((await list(asked)).incoming).toMatchObject([{ id: asker.id }]);
  expect((await befriend(asked, asker)).friends).toMatchObject([{ id: asker.id, status: "online" }]);
  await unfriend(asked, asker);
  expect(await list(asker)).toEqual(NOBODY);
});

test("one can't befriend oneself or nobody", async () => {
  const person = await hall.person();
  expect(await refusal(befriend(person, person))).toBe("invalid_request");
  expect(await refusal(befriend(person, { id: "nobody" }))).toBe("not_found");
});

test("a block ends the friendship and bars requests until it is lifted", async () => {
  const [blocker, blocked] = await twoFriends();
  expect(await block(blocker, blocked)).toMatchObject({ ...NOBODY, blocked: [{ id: blocked.id }] });
  expect(await list(blocked)).toEqual(NOBODY);
  expect(await refusal(befriend(blocked, blocker))).toBe("forbidden");
  await unblock(blocker, blocked);
  expect(await refusal(befriend(blocked, blocker))).toBe("accepted");
});

test("friends see who is playing or gone, but not the link of a private table", async () => {
  const [viewer, friend] = await twoFriends();
  await startDuel([friend, await hall.person()], { private: true });
  expect((await list(viewer)).friends).toMatchObject([{ status: "playing", table: null }]);
  viewer.pushes.length = 0;
  friend.connection.close();
  await viewer.heard("friend.changed");
  expect((await list(viewer)).friends).toMatchObject([{ status: "offline" }]);
});

test("a challenge invites a friend to a private table, and may be declined", async () => {
  const [challenger, friend] = await twoFriends();
  const challenge = (person) =>
    person.request("friend.challenge", { user: friend.id, game: "duel", options: { mode: "kof" } });
  await friend.call("PATCH /me/details", { body: { challenges: "friends" } });
  expect(await refusal(challenge(await hall.person()))).toBe("forbidden");
  await challenge(challenger);
  const { from, table } = await friend.heard("friend.challenge");
  expect([from.id, table.private, table.options.mode]).toEqual([challenger.id, true, "kof"]);
  await friend.request("friend.decline", { user: challenger.id });
  expect((await challenger.heard("friend.declined")).from.id).toBe(friend.id);
});

test.each([
  ["leaves", (challenger, table) => challenger.request("table.leave", { table })],
  ["opens another table", (challenger) => challenger.request("table.create", { game: "duel", options: {} })],
  [
    "leaves it to someone else",
    async (challenger, table) => {
      await (await hall.person()).request("table.sit", { table });
      await challenger.request("table.leave", { table });
    },
  ],
  [
    "begins with a bot",
    async (challenger, table) => {
      await challenger.request("table.addBot", { table, seat: 1, level: "easy" });
      await challenger.request("table.start", { table });
    },
  ],
])("a challenge is withdrawn, once, when the challenger %s", async (_, giveUp) => {
  const [challenger, friend] = await twoFriends();
  const { table } = await challenger.request("friend.challenge", { user: friend.id, game: "duel", options: {} });
  await challenger.request("table.configure", { table: table.id, options: { mode: "kof" } });
  expect(await friend.got("friend.withdrawn")).toEqual([]);
  await giveUp(challenger, table.id);
  await friend.heard("friend.withdrawn");
  await challenger.request("table.leave", { table: table.id });
  expect(await friend.got("friend.withdrawn")).toEqual([{ type: "friend.withdrawn", table: table.id }]);
});

async function challenged() {
  const [challenger, friend] = await twoFriends();
  const { table } = await challenger.request("friend.challenge", { user: friend.id, game: "duel", options: {} });
  return { challenger, friend, table: table.id };
}
const challengesOf = async (person) => (await hall.secondTab(person)).connection.greeting.challenges;

test("an accepted challenge is over, but not withdrawn", async () => {
  const { challenger, friend, table } = await challenged();
  await friend.request("table.sit", { table });
  for (const person of [friend, challenger]) await person.request("table.leave", { table });
  expect([await friend.got("friend.withdrawn"), await challengesOf(friend)]).toEqual([[], []]);
});

test("a challenge is there after a reload and a restart, with its latest options", async () => {
  const { challenger, friend, table } = await challenged();
  await challenger.request("table.configure", { table, options: { mode: "kof" } });
  await friend.heard("friend.challenge", (push) => push.table.options.mode === "kof");
  await hall.restart();
  expect(await challengesOf(friend)).toMatchObject([
    { from: { id: challenger.id }, table: { id: table, options: { mode: "kof" }, challenged: { id: friend.id } } },
  ]);
});

test("a guest's challenge that a password makes rated is made anew, and accepting the old one agrees to nothing", async () => {
  const [guest, friend] = [await hall.guest(), await hall.person()];
  await Promise.all([befriend(guest, friend), befriend(friend, guest)]);
  await guest.request("friend.challenge", { user: friend.id, game: "duel", options: {} });
  const { id: table, version, unrated } = (await friend.heard("friend.challenge")).table;
  expect(unrated).toBe("guest");
  const session = await guest.call("POST /me/password", { body: { password: PASSWORD } });
  const challenger = await hall.secondTab({ ...guest, ...session });

  await friend.request("table.sit", { table, version });
  expect(await refusal(challenger.request("table.start", { table }))).toBe("not_ready");
  expect((await friend.got("friend.challenge")).map((push) => push.table.rated)).toEqual([false, true]);
});

test.each([
  ["the friend declines", ({ friend, challenger }) => friend.request("friend.decline", { user: challenger.id })],
  ["the friend blocks", ({ friend, challenger }) => block(friend, challenger)],
  ["the challenger blocks", ({ friend, challenger }) => block(challenger, friend)],
  ["the friendship ends", ({ friend, challenger }) => unfriend(friend, challenger)],
])("a challenge ends in every tab when %s", async (_, end) => {
  const cast = await challenged();
  const otherTab = await hall.secondTab(cast.friend);
  await end(cast);
  await otherTab.heard("friend.withdrawn");
  await cast.challenger.heard("table.update", ({ table }) => !table.challenged);
  expect(await challengesOf(cast.friend)).toEqual([]);
});

test("a challenge is declined once, however many tabs do it", async () => {
  const { challenger, friend } = await challenged();
  await Promise.all([1, 2, 3].map(() => friend.request("friend.decline", { user: challenger.id })));
  expect(await challenger.got("friend.declined")).toHaveLength(1);
});

test("a challenge to a race ends when the race starts with seats to spare", async () => {
  const [challenger, friend] = await twoFriends();
  const { table } = await challenger.request("friend.challenge", { user: friend.id, game: "minesweeper", options: {} });
  await challenger.request("table.start", { table: table.id });
  await friend.heard("friend.withdrawn");
  expect(await challengesOf(friend)).toEqual([]);
});
