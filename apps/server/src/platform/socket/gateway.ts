import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { limits } from "@taoyuan/protocol";
import type { FastifyInstance } from "fastify";
import { type WebSocket, WebSocketServer } from "ws";
import type { Gate } from "../gate.ts";
import type { Handlers } from "../handlers.ts";
import type { Platform } from "../platform.ts";
import { Client } from "./client.ts";
import { createDispatcher } from "./dispatch.ts";
import { BEAT_MS, Heartbeat } from "./heartbeat.ts";
import { EVERYONE } from "./hub.ts";

/** A school is behind one address. */
const SOCKETS_FOR_EACH_ADDRESS = 1000;
const CLOSE = { restart: 1012, overloaded: 1013 };
const CLOSING_PATIENCE_MS = 500;

/** Serves /api/v1/ws beside Fastify: through it, each socket would keep its request and reply in memory for good. */
export function serveSocket(
  app: FastifyInstance,
  platform: Platform,
  handlers: Handlers,
  gate: Gate,
  addressOf: (request: IncomingMessage) => string,
): void {
  const { hub, bus, chores, rates, log } = platform;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.frameBytes, autoPong: false });
  const heartbeat = new Heartbeat();
  const byAddress = new Map<string, number>();

  function count(address: string, change: number): number {
    const total = (byAddress.get(address) ?? 0) + change;
    if (total) byAddress.set(address, total);
    else byAddress.delete(address);
    return total;
  }

  function admit(socket: WebSocket, stream: Socket, address: string): void {
    const client = new Client(socket, stream);
    const dispatch = createDispatcher(client, handlers, gate, rates.enabled, log);
    heartbeat.watch(socket);
    socket.on("error", () => {}); // ws has closed the socket already, with the code that says why
    // Pongs are so small that millions could wait for a client that doesn't read before their bytes counted.
    socket.on("ping", (data) => socket.bufferedAmount < stream.writableHighWaterMark && socket.pong(data));
    socket.on("close", () => {
      count(address, -1);
      hub.forget(client);
    });
    if (count(address, 1) > SOCKETS_FOR_EACH_ADDRESS && rates.enabled) return void socket.close(CLOSE.overloaded);
    socket.on("message", (data) => dispatch(data.toString()));
    void hub.follow(client, EVERYONE);
  }

  function askAllToReconnect(): void {
    for (const socket of sockets.clients) socket.close(CLOSE.restart);
  }

  app.server.on("upgrade", (request: IncomingMessage, stream: Socket, head: Buffer) =>
    sockets.handleUpgrade(request, stream, head, (socket) => admit(socket, stream, addressOf(request))),
  );
  app.addHook("preClose", async () => {
    sockets.close();
    askAllToReconnect();
    setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, CLOSING_PATIENCE_MS).unref();
  });
  chores.every(BEAT_MS, "heartbeat", () => heartbeat.beat());
  // A client that reconnects syncs all that it follows, which makes up for whatever the bus lost.
  bus.onGap(askAllToReconnect);
}
