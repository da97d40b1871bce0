import { expect, test } from "vitest";
import { canCluster, startCluster } from "../testing/cluster.ts";
import { play, seatAll, startDuel } from "../testing/duel.ts";
import { foundGroup, removeFrom } from "../testing/groups.ts";
import { refusal, until } from "../testing/person.ts";

test.skipIf(!canCluster)("people on two nodes are in one hall, and a rolling restart ends no game", async () => {
  const { nodes, query } = await startCluster();
  const pair = [await nodes[0].person(), await nodes[1].person()];
  const [east, west] = pair;

  await west.request("lobby.join");
  await east.request("chat.send", { channel: "lobby", text: "across the river" });
  await west.heard("chat.message", ({ text }) => text === "across the river");
  await east.call("PUT /friends/:id", { params: { id: west.id } });
  expect((await west.call("PUT /friends/:id", { params: { id: east.id } })).friends).toMatchObject([
    { status: "online" },
  ]);

  const group = await foundGroup(pair);
  await east.request("chat.send", { channel: `group:${group.id}`, text: "members only" });
  await west.heard("chat.message", ({ text }) => text === "members only");
  const table = await seatAll([east], { group: group.id });
  await west.request("table.watch", { table });
  await removeFrom(group, east, west);
  await west.heard("table.closed", (push) => push.table === table);
  await east.request("table.leave", { table });

  for (const person of pair) await person.request("queue.join", { game: "duel", options: { mode: "single" } });
  const queued = await west.heard("match.started");
  await west.heard("lobby.update", ({ tables }) => tables.some(({ id }) => id === queued.table));
  await play(pair, queued.match);

  const { match } = await startDuel(pair);
  const owner = async () => (await query(`SELECT "leaseId" FROM "Match" WHERE id = $1`, [match]))[0].leaseId;
  for (const node of nodes) {
    await play(pair, match, { moves: 1 });
    const before = await owner();
    await node.stop("SIGTERM");
    // The lease is given back, not left to lapse.
    expect(await query(`SELECT id FROM "Lease" WHERE id = $1`, [before])).toEqual([]);
    await node.launch();
    await until(async () => (await refusal(east.sync(match))) === "accepted");
  }
  expect((await play(pair, match)).reason).not.toMatch(/abandoned|error|rules_changed/);
  const { wins, losses, draws } = await west.call("GET /me");
  expect(wins + losses + draws).toBe(2);
});
