import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import type { WebSocket, WebSocketServer } from "ws";

/** Has the server read the request again, as though it had not asked to upgrade. */
function decline(server: Server, request: IncomingMessage, stream: Socket, head: Buffer): void {
  const { method, url, httpVersion, headersDistinct } = request;
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    name === "upgrade" ? [] : values.map((value) => `${name}: ${value}\r\n`),
  );
  const opening = Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${headers.join("")}\r\n`, "latin1");
  stream.unshift(Buffer.concat([opening, head]));
  server.emit("connection", stream);
}

/**
 * Opens WebSockets at `path`, beside Fastify: through it, each would keep its request and reply in memory for good.
 * Any other request to upgrade is served as plain HTTP, since Java's client, for one, offers HTTP/2 that way.
 */
export function takeUpgrades(
  server: Server,
  path: string,
  sockets: WebSocketServer,
  opened: (socket: WebSocket, request: IncomingMessage) => void,
): void {
  server.on("upgrade", (request: IncomingMessage, stream: Socket, head: Buffer) => {
    if (request.url?.split("?")[0] === path) sockets.handleUpgrade(request, stream, head, opened);
    else decline(server, request, stream, head);
  });
}
