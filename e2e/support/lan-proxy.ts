import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { LAN_HOST } from "./hall.ts";

/**
 * A proxy on loopback, through which a browser finds the hall under `LAN_HOST` with no entry in the hosts file.
 * It leads nowhere else, so the browser's own calls home end here.
 */
export async function startLanProxy(hallUrl: string): Promise<{ address: string; origin: string; close(): void }> {
  const port = Number(new URL(hallUrl).port);
  const host = `${LAN_HOST}:${port}`;
  const sockets = new Set<Duplex>();
  const pathOf = (url = ""): string => url.replace(/^\w+:\/\/[^/]+/, "");

  const tunnel = (browser: Duplex, first: Buffer | string): void => {
    const hall = connect(port, "127.0.0.1");
    sockets.add(hall);
    hall.on("error", () => browser.destroy());
    browser.on("error", () => hall.destroy());
    hall.write(first);
    browser.pipe(hall).pipe(browser);
  };

  const server = createServer((asked, reply) => {
    const { method, headers, url } = asked;
    if (headers.host !== host) return void reply.writeHead(502).end();
    const onward = request({ host: "127.0.0.1", port, method, headers, path: pathOf(url), agent: false }, (answer) => {
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    asked.pipe(onward.on("error", () => reply.destroy()));
  });
  server.on("connection", (socket) => sockets.add(socket));
  // For a WebSocket, Firefox asks for a tunnel, and WebKit sends the handshake itself.
  server.on("connect", ({ url }, browser, head) => {
    if (url !== host) return void browser.destroy();
    browser.write("HTTP/1.1 200 OK\r\n\r\n");
    tunnel(browser, head);
  });
  server.on("upgrade", ({ url, headers }, browser) => {
    if (headers.host !== host) return void browser.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(browser, `GET ${pathOf(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    origin: `http://${host}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
