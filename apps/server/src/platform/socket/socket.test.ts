import { once } from "node:events";
import { Random } from "@taoyuan/game";
import { requests } from "@taoyuan/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { startDuel } from "../../testing/duel.ts";
import { useHall } from "../../testing/hall.ts";
import { until } from "../../testing/person.ts";
import { EVERYONE } from "./hub.ts";

const hall = useHall();

/** A socket with no SDK, to send what the SDK never would. */
async function bareSocket(options) {
  const socket = new WebSocket(`${hall.url.replace("http", "ws")}/api/v1/ws`, options);
  const replies = [];
  socket.on("message", (data) => replies.push(...[JSON.parse(data)].filter((frame) => "re" in frame)));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  return { socket, replies };
}

test("a bad frame is refused, and the socket stays open", async () => {
  const { socket, replies } = await bareSocket();
  const frames = ["{", "null", "[]", '{"id":1}', '{"id":2,"type":"constructor"}', '{"id":3,"type":"table.watch"}'];
  for (const frame of [...frames, '{"id":4,"type":"ping"}']) socket.send(frame);
  await until(() => replies.length === 7);
  expect(replies.map(({ re, error }) => [re, error?.code])).toEqual([
    ...[null, null, null, 1, 2, 3].map((re) => [re, "invalid_request"]),
    [4, undefined],
  ]);
});

test("a frame over 16 KiB closes the socket", async () => {
  const { socket } = await bareSocket();
  socket.send("x".repeat(16 * 1024 + 1));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test("a request sent right behind a hello comes from its user", async () => {
  const { token } = await hall.person();
  const { socket, replies } = await bareSocket();
  socket.send(JSON.stringify({ id: 1, type: "hello", token }));
  socket.send(JSON.stringify({ id: 2, type: "chat.conversations" }));
  await until(() => replies.length === 2);
  expect(replies).toMatchObject([
    { re: 1, ok: true },
    { re: 2, ok: true },
  ]);
});

test("a client that stops reading is dropped, and others still hear", async () => {
  const { hub } = hall.inside.platform;
  const bystander = await hall.visitor();
  const { socket } = await bareSocket();
  await until(() => hub.followersHere(EVERYONE) === 2);
  socket.pause();
  const push = { type: "ballast", ballast: "x".repeat(200_000) };
  for (let sent = 0; sent < 400 && hub.followersHere(EVERYONE) === 2; sent++) {
    hub.pushHere(EVERYONE, push);
    await bystander.request("ping");
  }
  expect(hub.followersHere(EVERYONE)).toBe(1);
  expect(bystander.connection.state).toBe("online");
});

test("no request, however malformed, makes the hall fail", async () => {
  const pair = await hall.people(2);
  const { table, match } = await startDuel(pair);
  const logged = vi.spyOn(hall.inside.platform.log, "error");
  const { socket, replies } = await bareSocket();
  const random = Random.fromText("socket fuzz");
  const scraps = [
    null,
    true,
    -1,
    0,
    1,
    1.5,
    2 ** 31,
    1e300,
    "",
    "\u0000",
    "\ud800",
    "__proto__",
    "x".repeat(500),
    [],
    [0],
    {},
  ];
  const likely = {
    table: [table],
    match: [match],
    user: [pair[1].id],
    seat: [0, 1],
    message: [1],
    before: [1],
    since: [0],
    level: ["easy"],
    bots: ["easy"],
    text: ["hi"],
    game: ["duel", "twentyfour", "minesweeper", "quiz"],
    channel: ["lobby", `table:${table}`, `user:${pair[1].id}`, "user:nobody", "table:none"],
  };
  const inner = [
    "mode",
    "seats",
    "turnSeconds",
    "setup",
    "banned",
    "prompt",
    "option",
    "cards",
    "targets",
    "n",
    "bank",
  ];
  const jumble = () =>
    Object.fromEntries(random.sample(inner, random.below(4)).map((key) => [key, random.pick(scraps)]));
  const types = Object.keys(requests).filter((type) => type !== "hello");

  socket.send(JSON.stringify({ id: 0, type: "hello", token: pair[0].token }));
  for (let id = 1; id <= 600; id++) {
    const fields = Object.entries(likely).map(([key, values]) => [
      key,
      random.pick(random.chance(0.8) ? values : scraps),
    ]);
    socket.send(
      JSON.stringify({
        ...Object.fromEntries(fields),
        options: jumble(),
        action: jumble(),
        id,
        type: random.pick(types),
      }),
    );
    if (id % 10 === 0) await until(() => replies.length === id + 1);
  }
  expect(replies.filter(({ error }) => error?.code === "internal")).toEqual([]);
  expect(replies.filter(({ ok }) => ok).length).toBeGreaterThan(100);
  expect(logged.mock.calls).toEqual([]);
});
