// What a host does before a game: bots, a name, kept options, and a challenge to a stranger.
import { limits } from "@taoyuan/protocol";
import { expect, test } from "vitest";
import { seatAll } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal } from "../testing/person.ts";

const hall = useHall();

test("one request fills every free seat, and a second changes nothing", async () => {
  const [ann, bob] = await hall.people(2);
  const table = await seatAll([ann], { options: { mode: "identity", seats: 8 } });
  await bob.request("table.sit", { table, seat: 3 });
  await ann.request("table.fill", { table, level: "easy" });
  const { seats } = (await ann.request("table.fill", { table, level: "hard" })).table;
  expect(seats.map(({ bot }) => bot)).toEqual([null, "easy", "easy", null, "easy", "easy", "easy", "easy"]);
});

test("a table's name is held to the rules of chat, and goes with its host or at an admin's word", async () => {
  const [ann, bob] = await hall.people(2);
  const admin = await hall.admin();
  const table = await seatAll([ann, bob], { name: " <b>周五局 " });
  const shown = async () => (await bob.request("table.watch", { table })).table.name;
  const rename = (person, name) => refusal(person.request("table.rename", { table, name }));
  expect(await shown()).toBe("<b>周五局");

  await admin.call("PATCH /admin/settings", { body: { blockedWords: ["turnip"] } });
  expect(await rename(ann, "Turnip club")).toBe("blocked_word");
  expect(await rename(ann, "长".repeat(limits.tableName + 1))).toBe("invalid_request");
  expect([await rename(bob, ""), await rename(admin, ""), await shown()]).toEqual(["forbidden", "accepted", null]);

  await rename(ann, "Fridays");
  await admin.call("POST /admin/users/:id/mute", { params: { id: ann.id }, body: { minutes: 5 } });
  expect([await rename(ann, "Read this"), await shown()]).toEqual(["muted", "Fridays"]);
  await ann.request("table.leave", { table });
  expect(await shown()).toBe(null);
});

test("options are kept under a name, on the account, up to a limit", async () => {
  const ann = await hall.person();
  const keep = (name, options = {}) => ann.call("PUT /me/presets", { body: { game: "duel", name, options } });
  await keep("no gods", { banned: ["lu_bu"] });
  await keep("no gods", { mode: "kof", banned: ["zhen_ji"] });
  const kept = [{ name: "no gods", options: { mode: "kof", banned: ["zhen_ji"] } }];
  expect((await (await hall.secondTab(ann)).call("GET /me/presets")).presets).toMatchObject(kept);
  expect((await ann.call("GET /me/export")).presets).toMatchObject(kept);
  expect((await (await hall.person()).call("GET /me/presets")).presets).toEqual([]);
  expect([await refusal(keep("odd", { mode: "chess" })), await refusal(keep(" "))]).toEqual([
    "invalid_request",
    "invalid_request",
  ]);

  const outcomes = await Promise.all(Array.from({ length: limits.presets }, (_, at) => refusal(keep(`set ${at}`))));
  expect(outcomes.filter((code) => code !== "accepted")).toEqual(["limit_reached"]);
  const { presets } = await ann.call("DELETE /me/presets", { query: { game: "duel", name: "no gods" } });
  expect(presets).toHaveLength(limits.presets - 1);
});

test("a stranger can be challenged, unless they allow only friends or a block parts the two", async () => {
  const [ann, bob, cat] = await hall.people(3);
  const challenge = (from, to) => refusal(from.request("friend.challenge", { user: to.id, game: "duel", options: {} }));
  expect(await challenge(ann, bob)).toBe("accepted");
  expect((await bob.heard("friend.challenge")).from.id).toBe(ann.id);
  await bob.request("friend.decline", { user: ann.id });
  expect((await ann.heard("friend.declined")).from.id).toBe(bob.id);

  await bob.call("PATCH /me/details", { body: { challenges: "friends" } });
  expect((await ann.call("GET /users/:id", { params: { id: bob.id } })).takesChallenges).toBe(false);
  await cat.call("PUT /blocks/:id", { params: { id: ann.id } });
  const pairs = [
    [ann, bob],
    [ann, cat],
    [cat, ann],
    [ann, ann],
  ];
  for (const [from, to] of pairs) expect(await challenge(from, to)).toBe("forbidden");
});
