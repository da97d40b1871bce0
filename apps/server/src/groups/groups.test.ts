import { limits } from "@taoyuan/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import { earnedWin, quickWin, seatAll, startDuel } from "../testing/duel.ts";
import { foundGroup, removeFrom, setRole } from "../testing/groups.ts";
import { useHall } from "../testing/hall.ts";
import { PASSWORD, refusal, until } from "../testing/person.ts";

const hall = useHall();

const show = (person, { params }) => person.call("GET /groups/:id", { params });
const roles = async (person, group) => (await show(person, group)).members.map(({ id, role }) => [id, role]);
const join = (person, code, alias) => person.call("POST /groups/join", { body: { code, alias } });
const say = async (person, channel, text) => (await person.request("chat.send", { channel, text })).message;
const deleteAccount = (person) => person.call("POST /me/deletion", { body: { password: PASSWORD } });
const setAlias = (by, group, person, alias) =>
  by.call("PATCH /groups/:id/members/:user", { params: group.about(person), body: { alias } });

async function withSettings(body, usual) {
  const admin = await hall.admin();
  await admin.call("PATCH /admin/settings", { body });
  onTestFinished(() => admin.call("PATCH /admin/settings", { body: usual }));
  return admin;
}

describe("the door", () => {
  test("founding takes a password, and a guest can join by a code however it is typed, twice at once", async () => {
    const [owner, guest] = [await hall.person(), await hall.guest()];
    expect(await refusal(foundGroup([guest]))).toBe("password_needed");
    const group = await foundGroup([owner]);
    const wide = [...group.code.toUpperCase()].map((letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0));
    await Promise.all([join(guest, wide.join(" "), "小明"), join(guest, group.code.replace(/.{5}/, "$&-"))]);
    await owner.heard("group.changed");
    expect(await show(guest, group)).toMatchObject({
      role: "member",
      door: null,
      members: [
        { id: owner.id, alias: null, role: "owner" },
        { id: guest.id, alias: "小明", role: "member", online: true },
      ],
    });
    expect((await guest.call("GET /groups")).groups).toMatchObject([{ id: group.id, size: 2 }]);
  });

  test("a replaced code leads nowhere; one who left may come back, and one who was removed only once let", async () => {
    const [owner, leaver, pest] = await hall.people(3);
    const group = await foundGroup([owner, leaver, pest]);
    await removeFrom(group, leaver, leaver);
    await removeFrom(group, owner, pest);
    const { code } = await owner.call("POST /groups/:id/code", { params: group.params });
    expect(await refusal(join(leaver, group.code))).toBe("not_found");
    expect(await refusal(leaver.call("POST /groups/preview", { body: { code: group.code } }))).toBe("not_found");
    expect([await refusal(join(leaver, code)), await refusal(join(pest, code))]).toEqual(["accepted", "forbidden"]);
    expect((await show(owner, group)).door.removed).toEqual([{ id: pest.id, name: pest.name }]);
    await owner.call("DELETE /groups/:id/removals/:user", { params: group.about(pest) });
    expect(await join(pest, code)).toEqual({ id: group.id, waiting: false });
  });

  test("with approval, those who ask stay outside until a leader lets them in", async () => {
    const [owner, welcome, declined, fickle] = await hall.people(4);
    const group = await foundGroup([owner, welcome, declined, fickle], { approval: true });
    expect(await join(welcome, group.code, "关羽")).toEqual({ id: group.id, waiting: true });
    expect(await refusal(show(welcome, group))).toBe("not_found");
    expect(await welcome.call("GET /groups")).toMatchObject({ groups: [], asked: [{ id: group.id }] });
    expect((await owner.call("GET /groups")).groups[0].requests).toBe(3);
    const decide = (by, method, person) =>
      by.call(`${method} /groups/:id/requests/:user`, { params: group.about(person) });
    expect(await refusal(decide(welcome, "PUT", welcome))).toBe("not_found");
    expect(await refusal(decide(welcome, "DELETE", declined))).toBe("not_found");

    await Promise.all([decide(owner, "PUT", welcome), decide(owner, "PUT", welcome)]);
    await decide(owner, "DELETE", declined);
    await decide(fickle, "DELETE", fickle);
    expect(await refusal(decide(owner, "PUT", fickle))).toBe("not_found");
    expect(await show(owner, group)).toMatchObject({
      members: [{ id: owner.id }, { id: welcome.id, alias: "关羽" }],
      door: { requests: [] },
    });
  });

  test("the code invites to the hall only while an admin allows it and the hall takes invitations", async () => {
    const owner = await hall.person();
    const group = await foundGroup([owner]);
    const admin = await withSettings({ registration: "invitation", invitationCode: "peach" }, { registration: "open" });
    const register = (name) =>
      owner.call("POST /auth/register", { body: { name, password: PASSWORD, invitation: group.code } });
    expect(await refusal(register("Early"))).toBe("invitation_needed");
    await admin.call("PATCH /admin/groups/:id", { params: group.params, body: { invites: true } });
    const { user } = await register("Invited");
    expect(await roles(owner, group)).toContainEqual([user.id, "member"]);

    await admin.call("PATCH /admin/settings", { body: { registration: "closed" } });
    expect(await refusal(register("Late"))).toBe("registration_closed");
    await admin.call("PATCH /admin/settings", { body: { registration: "invitation" } });
    await deleteAccount(owner);
    expect(await refusal(register("Later"))).toBe("invitation_needed");
  });

  test("of two who come for the last place, one gets it", async () => {
    const [owner, ...late] = await hall.people(3);
    const group = await foundGroup([owner]);
    const ids = Array.from({ length: limits.group.members - 2 }, (_, place) => `filler${place}`);
    await hall.db.user.createMany({ data: ids.map((id) => ({ id, name: id, nameKey: id, lookKey: id })) });
    await hall.db.groupMember.createMany({ data: ids.map((userId) => ({ groupId: group.id, userId })) });
    const outcomes = await Promise.all(late.map((person) => refusal(join(person, group.code))));
    expect(outcomes.toSorted()).toEqual(["accepted", "limit_reached"]);
  });

  test("an account owns and joins only so many", async () => {
    const [busy, other] = await hall.people(2);
    async function fill(count, role) {
      const ids = Array.from({ length: count }, (_, place) => `${role}${place}`);
      await hall.db.group.createMany({ data: ids.map((id) => ({ id, name: id, code: id })) });
      await hall.db.groupMember.createMany({ data: ids.map((groupId) => ({ groupId, userId: busy.id, role })) });
    }
    await fill(limits.groups.owned, "owner");
    const group = await foundGroup([other, busy]);
    expect(await refusal(foundGroup([busy]))).toBe("limit_reached");
    expect(await refusal(setRole(other, group, busy, "owner"))).toBe("limit_reached");
    await fill(limits.groups.joined - limits.groups.owned - 1, "member");
    expect(await refusal(foundGroup([other, busy]))).toBe("limit_reached");
  });
});

describe("roles", () => {
  test("a leader has a say over members only, and the owner can't walk out or step down", async () => {
    const [owner, leader, peer, member] = await hall.people(4);
    const group = await foundGroup([owner, leader, peer, member]);
    for (const person of [leader, peer]) await setRole(owner, group, person, "leader");
    for (const refused of [
      () => removeFrom(group, leader, peer),
      () => removeFrom(group, leader, owner),
      () => setAlias(leader, group, owner, "阿斗"),
      () => setRole(leader, group, member, "leader"),
      () => setRole(member, group, member, "owner"),
      () => leader.call("PATCH /groups/:id", { params: group.params, body: { name: "Mine" } }),
      () => removeFrom(group, owner, owner),
      () => setRole(owner, group, owner, "member"),
    ])
      expect(await refusal(refused())).toBe("forbidden");
  });

  test("passed to two at once, a group still has one owner, and never a guest", async () => {
    const [owner, ...heirs] = await hall.people(3);
    const guest = await hall.guest();
    const group = await foundGroup([owner, ...heirs, guest]);
    expect(await refusal(setRole(owner, group, guest, "owner"))).toBe("password_needed");
    const outcomes = await Promise.all(heirs.map((heir) => refusal(setRole(owner, group, heir, "owner"))));
    expect(outcomes.toSorted()).toEqual(["accepted", "forbidden"]);
    expect((await roles(owner, group)).slice(0, 3)).toEqual([
      [heirs[outcomes.indexOf("accepted")].id, "owner"],
      [owner.id, "leader"],
      [heirs[outcomes.indexOf("forbidden")].id, "member"],
    ]);
  });

  test("a group outlives each owner's account: a leader inherits, then a password, and the last one closes it", async () => {
    const [owner, member, leader] = await hall.people(3);
    const guest = await hall.guest();
    const group = await foundGroup([owner, guest, member, leader]);
    await setRole(owner, group, leader, "leader");
    for (const [leaver, heir] of [
      [owner, leader],
      [leader, member],
      [member, guest],
    ]) {
      await deleteAccount(leaver);
      expect((await roles(guest, group))[0]).toEqual([heir.id, "owner"]);
    }
    await deleteAccount(guest);
    await until(async () => !(await hall.db.group.count({ where: group.params })));
  });

  test("in a class a pupil's alias is set once, and then only by a leader; a club's members change theirs", async () => {
    const [teacher, pupil] = await hall.people(2);
    const group = await foundGroup([teacher, pupil], { kind: "class" });
    await setAlias(pupil, group, pupil, "张三");
    await join(pupil, group.code, "李四");
    expect(await refusal(setAlias(pupil, group, pupil, "李四"))).toBe("forbidden");
    expect((await show(pupil, group)).members[1].alias).toBe("张三");
    await setAlias(teacher, group, pupil, "张三（2）");
    await teacher.call("PATCH /groups/:id", { params: group.params, body: { kind: "club" } });
    await setAlias(pupil, group, pupil, "\u200b");
    expect((await show(pupil, group)).members[1].alias).toBeNull();
  });

  test("a notice keeps its lines and its time, and no blocked word gets into it, a name or an alias", async () => {
    const owner = await hall.person();
    const group = await foundGroup([owner]);
    const change = (body) => owner.call("PATCH /groups/:id", { params: group.params, body });
    await change({ notice: "周五\n七点" });
    const { noticeAt } = await show(owner, group);
    await change({ approval: true });
    await withSettings({ blockedWords: ["rude"] }, { blockedWords: [] });
    for (const refused of [
      () => change({ notice: "rude" }),
      () => change({ name: "rude" }),
      () => foundGroup([owner], { name: "rude" }),
      () => setAlias(owner, group, owner, "rude"),
      () => join(owner, group.code, "rude"),
    ])
      expect(await refusal(refused())).toBe("blocked_word");
    expect(await show(owner, group)).toMatchObject({ notice: "周五\n七点", noticeAt, door: { approval: true } });
    expect(noticeAt).toBeGreaterThan(0);
  });
});

describe("what is inside", () => {
  test("chat reaches members who haven't blocked its writer, and an admin only by a report", async () => {
    const [owner, member, blocker] = await hall.people(3);
    const admin = await hall.admin();
    const group = await foundGroup([owner, member, blocker]);
    const channel = `group:${group.id}`;
    await blocker.call("PUT /blocks/:id", { params: { id: member.id } });
    const [first, second] = [await say(member, channel, "first"), await say(member, channel, "second")];
    const table = await seatAll([member], { group: group.id });
    const third = await say(member, `table:${table}`, "third");
    expect((await owner.got("chat.message")).map(({ text }) => text)).toEqual(["first", "second"]);
    expect(await blocker.got("chat.message")).toEqual([]);

    expect((await admin.call("GET /admin/messages")).messages).toEqual([]);
    for (const { id } of [first, third]) {
      expect(await refusal(admin.call("DELETE /admin/messages/:id", { params: { id } }))).toBe("not_found");
      expect(await refusal(admin.request("chat.report", { message: id }))).toBe("not_found");
    }
    await owner.request("chat.report", { message: first.id });
    await admin.call("DELETE /admin/messages/:id", { params: { id: first.id } });
    const remove = ({ id }) =>
      owner.call("DELETE /groups/:id/messages/:message", { params: { id: group.id, message: id } });
    await remove(second);
    expect(await refusal(remove(await say(member, "lobby", "not the group's")))).toBe("not_found");
    expect(await member.got("chat.deleted")).toHaveLength(2);
    expect(await admin.got("chat.deleted")).toEqual([]);
    expect((await owner.request("chat.history", { channel })).messages).toEqual([]);
  });

  test("a group's table, game and replay show to a member, and leave no trace for an outsider or an admin", async () => {
    const [owner, rival, member] = await hall.people(3);
    const outsiders = [await hall.visitor(), await hall.person(), await hall.admin()];
    const group = await foundGroup([owner, rival, member]);
    for (const outsider of outsiders) await outsider.request("lobby.join");
    const { table, match } = await startDuel([owner, rival], { group: group.id });
    const traces = new RegExp([group.id, table, match].join("|"));
    await member.request("table.watch", { table });
    expect((await member.call("GET /groups/:id/tables", { params: group.params })).tables).toMatchObject([
      { id: table, match },
    ]);
    expect(JSON.stringify(await outsiders[2].call("GET /admin/overview"))).not.toMatch(traces);
    for (const outsider of outsiders)
      expect(await refusal(outsider.request("table.watch", { table }))).toBe("not_found");
    await rival.request("match.resign", { match });
    await member.heard("match.update", ({ result }) => result);

    const history = (viewer) => viewer.call("GET /users/:id/duels", { params: { id: owner.id } });
    expect((await history(member)).duels).toMatchObject([{ id: match }]);
    expect((await member.call("GET /groups/:id/matches", { params: group.params })).matches).toMatchObject([
      { id: match },
    ]);
    expect(await member.call("GET /matches/:id", { params: { id: match } })).toMatchObject({
      group: group.id,
      seed: expect.any(String),
    });
    expect(await refusal(owner.call("PUT /matches/:id/key", { params: { id: match } }))).toBe("forbidden");
    for (const outsider of outsiders) {
      const seen = [await history(outsider), await outsider.request("lobby.join"), outsider.pushes];
      expect(JSON.stringify(seen)).not.toMatch(traces);
    }
  });

  test("a private table in a group is listed for nobody, and its game only for its players", async () => {
    const [owner, rival, member] = await hall.people(3);
    const { id, params } = await foundGroup([owner, rival, member]);
    await quickWin([owner, rival], { group: id, private: true });
    expect((await member.call("GET /groups/:id/tables", { params })).tables).toEqual([]);
    expect((await member.call("GET /groups/:id/matches", { params })).matches).toEqual([]);
    expect((await rival.call("GET /groups/:id/matches", { params })).matches).toHaveLength(1);
  });

  test("whoever is removed loses their seat and stops watching at once, and so does a socket that hid its login", async () => {
    const [owner, sitter, watcher] = await hall.people(3);
    const group = await foundGroup([owner, sitter, watcher]);
    const table = await seatAll([owner, sitter], { group: group.id });
    const hidden = await hall.secondTab(watcher);
    for (const person of [sitter, watcher, hidden]) await person.request("table.watch", { table });
    await hidden.request("hello");
    for (const person of [sitter, watcher]) await removeFrom(group, owner, person);
    for (const person of [sitter, watcher, hidden]) await person.heard("table.closed");
    for (const channel of [`table:${table}`, `group:${group.id}`]) await say(owner, channel, "they have gone");
    for (const person of [sitter, watcher, hidden]) expect(await person.got("chat.message")).toEqual([]);
    expect((await owner.request("table.watch", { table })).table.seats[1]).toBeNull();
    for (const person of [sitter, hidden])
      expect(await refusal(person.request("chat.history", { channel: `group:${group.id}` }))).toBe("not_found");
    expect(JSON.stringify(await sitter.call("GET /me/export"))).not.toContain(group.id);
  });

  test("removing an opponent wins no game: it is played out, and then the seat goes", async () => {
    const [owner, rival] = await hall.people(2);
    const group = await foundGroup([owner, rival]);
    const { table, match } = await startDuel([owner, rival], { group: group.id });
    await removeFrom(group, owner, rival);
    await rival.request("table.watch", { table });
    expect((await rival.sync(match)).result).toBeNull();
    await owner.request("match.resign", { match });
    await rival.heard("table.closed");
    expect(await refusal(rival.request("table.watch", { table }))).toBe("not_found");
    expect((await rival.call("GET /matches/:id", { params: { id: match } })).result.winners).toEqual([1]);
  });

  test("its standings have only its members, and download with their aliases as text", async () => {
    const [owner, member, outsider] = await hall.people(3);
    const group = await foundGroup([owner, member]);
    await setAlias(owner, group, owner, "=1+1");
    await setAlias(owner, group, member, "007");
    await earnedWin([owner, member], { group: group.id });
    await earnedWin([owner, outsider]);
    const query = { group: group.id, language: "en" };
    const { entries } = await member.call("GET /leaderboards/duel", { query });
    expect(entries.map(({ id }) => id)).toEqual([owner.id, member.id]);
    expect((await member.call("GET /leaderboards/duel.csv", { query })).split("\r\n")).toEqual([
      '\ufeff"Rank","Player","Alias","Rating","Provisional","Wins","Losses","Draws"',
      `1,"${owner.name}","'=1+1",${entries[0].rating},1,2,0,0`,
      `2,"${member.name}","007\t",${entries[1].rating},1,0,1,0`,
      "",
    ]);
    expect((await member.call("GET /me/export")).groups).toEqual([
      { id: group.id, name: "桃园社", kind: "club", role: "member", alias: "007", since: expect.any(Number) },
    ]);
  });

  test("an admin finds and closes a group: its chat, code and tables go, and its games stay hidden", async () => {
    const [owner, rival, member] = await hall.people(3);
    const admin = await hall.admin();
    const group = await foundGroup([owner, rival, member], { name: "100% 桃" });
    await say(owner, `group:${group.id}`, "soon gone");
    const { table, match } = await quickWin([owner, rival], { group: group.id });
    const find = async () => (await admin.call("GET /admin/groups", { query: { name: "0%" } })).groups;
    expect(await find()).toMatchObject([{ id: group.id, owner: { id: owner.id }, size: 3 }]);

    await admin.call("DELETE /admin/groups/:id", { params: group.params });
    expect(await find()).toEqual([]);
    expect(await refusal(show(owner, group))).toBe("not_found");
    expect(await refusal(join(admin, group.code))).toBe("not_found");
    expect(await refusal(owner.request("table.watch", { table }))).toBe("not_found");
    const replay = (person) => refusal(person.call("GET /matches/:id", { params: { id: match } }));
    expect([await replay(owner), await replay(member), await replay(admin)]).toEqual([
      "accepted",
      "not_found",
      "not_found",
    ]);
    expect((await admin.call("GET /admin/activity", { query: { only: "admin" } })).entries[0].kind).toBe(
      "group_closed",
    );
    await until(async () => !(await hall.db.group.count({ where: group.params })));
    expect(await hall.db.chatMessage.count({ where: { text: "soon gone" } })).toBe(0);
  });
});

test("a friend outside the group isn't told of one's table there", async () => {
  const [owner, insider, outsider] = await hall.people(3);
  const group = await foundGroup([owner, insider]);
  for (const friend of [insider, outsider]) {
    await owner.call("PUT /friends/:id", { params: { id: friend.id } });
    await friend.call("PUT /friends/:id", { params: { id: owner.id } });
  }
  const table = await seatAll([owner], { group: group.id });
  const tableTo = async (friend) => (await friend.call("GET /friends")).friends[0].table;
  expect([await tableTo(insider), await tableTo(outsider)]).toEqual([table, null]);
});

test("a pupil can't leave a class and come back under another alias", async () => {
  const [teacher, pupil] = await hall.people(2);
  const { id, code } = await teacher.call("POST /groups", { body: { name: "7A", kind: "class" } });
  await join(pupil, code, "小明");
  await pupil.call("DELETE /groups/:id/members/:user", { params: { id, user: pupil.id } });
  expect(await refusal(join(pupil, code, "小红"))).toBe("forbidden");
});
