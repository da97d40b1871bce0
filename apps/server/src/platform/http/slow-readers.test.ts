import { once } from "node:events";
import { createServer, get } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { useHall } from "../../testing/hall.ts";
import { until } from "../../testing/person.ts";
import { SlowReaders, SWEEP_MS } from "./slow-readers.ts";

const MIB = 2 ** 20;
/** More than the system takes over for one connection. */
const LARGE = Buffer.alloc(12 * MIB);
const REQUEST = "GET /api/v1/hall HTTP/1.1\r\nHost: hall\r\n\r\n";

const hall = useHall();

/** Answers each request, and greets each socket, with a large reply. */
async function serveLarge() {
  const answered = [];
  const server = createServer((request, response) => {
    readers.expect(LARGE.length);
    answered.push(request.socket);
    response.end(LARGE);
  });
  const readers = new SlowReaders(server);
  new WebSocketServer({ server }).on("connection", (socket, request) => {
    answered.push(request.socket);
    socket.on("error", () => {}).send(LARGE);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const { port } = server.address();

  async function askAndNeverRead(kind, times = 1) {
    const before = answered.length;
    const client = kind === "socket" ? new WebSocket(`ws://127.0.0.1:${port}`) : connect(port, "127.0.0.1");
    client.on("error", () => {});
    if (kind === "socket") client.on("open", () => client.pause());
    else client.pause().write(REQUEST.repeat(times));
    onTestFinished(() => (kind === "socket" ? client.terminate() : client.destroy()));
    await until(() => answered.length === before + times);
  }
  return { port, readers, askAndNeverRead, kept: () => answered.map((socket) => !socket.destroyed) };
}

test.each(["request", "socket"])("past the budget, the %ss that have stalled longest are dropped", async (kind) => {
  const { port, readers, askAndNeverRead, kept } = await serveLarge();
  for (let count = 0; count < 5; count++) {
    await askAndNeverRead(kind);
    readers.sweep();
  }
  expect(kept()).toEqual([false, false, false, true, true]);

  const [response] = await once(get({ port, host: "127.0.0.1", agent: false }), "response");
  readers.sweep();
  expect((await buffer(response)).length).toBe(LARGE.length);
});

test("a burst of requests doesn't wait for the sweep", async () => {
  const { askAndNeverRead, kept } = await serveLarge();
  for (let count = 0; count < 10; count++) await askAndNeverRead("request");
  expect(kept().filter(Boolean)).toHaveLength(3);
});

test("replies that wait behind another count too", async () => {
  const { readers, askAndNeverRead, kept } = await serveLarge();
  await askAndNeverRead("request", 3);
  readers.sweep();
  expect(kept()).toEqual([false, false, false]);
});

test("a client that takes nothing for a minute is dropped, even within the budget", async () => {
  const { readers, askAndNeverRead, kept } = await serveLarge();
  await askAndNeverRead("request");
  for (let ms = SWEEP_MS; ms < 60_000; ms += SWEEP_MS) readers.sweep();
  expect(kept()).toEqual([true]);
  readers.sweep();
  expect(kept()).toEqual([false]);
});

test("the hall answers sixteen requests sent at once on a connection, and drops one that sends more", async () => {
  const [modest, greedy] = [16, 500].map((times) => {
    const client = connect(hall.inside.port, "127.0.0.1").on("error", () => {});
    onTestFinished(() => client.destroy());
    const peer = { client, heard: "" };
    client.on("data", (chunk) => (peer.heard += chunk)).write(REQUEST.repeat(times));
    return peer;
  });
  await until(() => greedy.client.destroyed && modest.heard.match(/HTTP\/1.1 200/g)?.length === 16);
  expect(modest.client.destroyed).toBe(false);
});
