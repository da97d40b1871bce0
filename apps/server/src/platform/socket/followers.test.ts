import { expect, onTestFinished, test } from "vitest";
import { useHall } from "../../testing/hall.ts";
import { EVERYONE, LOBBY } from "./hub.ts";

const hall = useHall();
const gather = (size) => Promise.all(Array.from({ length: size }, () => hall.visitor()));

test("a crowd hears everything once and in order, and the event loop turns meanwhile", async () => {
  const crowd = await gather(120);
  const { hub } = hall.inside.platform;
  const tables = ["first", "second", "third"];
  let turned = false;
  setImmediate(() => (turned = true));
  await Promise.all(tables.map((table) => hub.pushHere(EVERYONE, { type: "table.closed", table })));
  expect(turned).toBe(true);
  for (const visitor of crowd) expect((await visitor.got("table.closed")).map(({ table }) => table)).toEqual(tables);
});

test("whoever joins a crowded lobby that is never quiet finds the table that was just opened, and so does the crowd", async () => {
  const crowd = await gather(120);
  await Promise.all(crowd.map((visitor) => visitor.request("lobby.join")));
  const host = await hall.person();
  const chatter = setInterval(() => hall.inside.platform.hub.push(LOBBY, { type: "chatter" }), 2);
  onTestFinished(() => clearInterval(chatter));
  const { table } = await host.request("table.create", { game: "duel", options: { mode: "single" } });
  expect((await host.request("lobby.join")).tables).toContainEqual(table);
  for (const visitor of crowd)
    await visitor.heard("lobby.update", ({ tables }) => tables.some(({ id }) => id === table.id));
});
