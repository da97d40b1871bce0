import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { useHall } from "../../testing/hall.ts";
import { PASSWORD, until } from "../../testing/person.ts";

const hall = useHall({ RATE_LIMIT: "on", TRUST_PROXY: "on" });

function dial(path, headers) {
  const socket = new WebSocket(hall.url.replace("http", "ws") + path, { headers });
  onTestFinished(() => socket.terminate());
  return socket.on("error", () => {});
}

test("a client that offers HTTP/2 with each request is served over HTTP/1.1", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "content-type": "application/json" };
  for (const route of ["register", "login", "login"]) {
    const sent = request(`${hall.url}/api/v1/auth/${route}`, { method: "POST", agent, headers });
    const [response] = await once(sent.end(JSON.stringify({ name: "爪哇", password: PASSWORD })), "response");
    expect(await json(response)).toMatchObject({ user: { name: "爪哇" } });
  }
});

test("offers of an upgrade that come in one packet leave the connection working", async () => {
  const connection = connect(hall.inside.port, "127.0.0.1");
  onTestFinished(() => connection.destroy());
  let heard = "";
  connection.on("data", (chunk) => (heard += chunk));
  const offer = "GET /healthz HTTP/1.1\r\nHost: hall\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n";
  connection.write(offer + offer);
  await until(() => heard.includes('"database":true'));
  connection.write("GET /api/v1/hall HTTP/1.1\r\nHost: hall\r\n\r\n");
  await until(() => heard.includes('"timeZone"'));
  expect(new Set(heard.match(/HTTP\/1.1 \d+/g))).toEqual(new Set(["HTTP/1.1 200"]));
});

test("a socket opens at its own path only", async () => {
  await once(dial("/api/v1/ws?v=1"), "open");
  await expect(once(dial("/api/v1/wss"), "open")).rejects.toThrow("404");
});

test("an address, as the proxy reports it, may have a thousand sockets and no more", async () => {
  const from = (address) => dial("/api/v1/ws", { "x-forwarded-for": address });
  const answer = async (socket) => {
    await once(socket, "open");
    socket.send('{"id":1,"type":"ping"}');
    return Promise.race([once(socket, "message").then(() => "served"), once(socket, "close").then(([code]) => code)]);
  };
  for (let batch = 0; batch < 10; batch++) {
    await Promise.all(Array.from({ length: 100 }, (_, own) => once(from(`10.0.${batch}.${own}, 203.0.113.1`), "open")));
  }
  expect([await answer(from("203.0.113.1")), await answer(from("203.0.113.2"))]).toEqual([1013, "served"]);
});

test("a ping is answered", async () => {
  const socket = dial("/api/v1/ws");
  await once(socket, "open");
  socket.ping("peach");
  expect(String((await once(socket, "pong"))[0])).toBe("peach");
});
