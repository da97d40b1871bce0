import websocket from "@fastify/websocket";
import { limits } from "@taoyuan/protocol";
import type { FastifyInstance } from "fastify";
import type { Handlers } from "../handlers.ts";
import type { Platform } from "../platform.ts";
import { Client } from "./client.ts";
import { createDispatcher } from "./dispatch.ts";
import { BEAT_MS, Heartbeat } from "./heartbeat.ts";
import { EVERYONE } from "./hub.ts";

/** A school is behind one address. */
const SOCKETS_FOR_EACH_ADDRESS = 1000;
const CLOSE = { restart: 1012, overloaded: 1013 };

/** Serves /api/v1/ws. */
export async function serveSocket(app: FastifyInstance, platform: Platform, handlers: Handlers): Promise<void> {
  const { hub, bus, chores, rates, log } = platform;
  const heartbeat = new Heartbeat();
  const byAddress = new Map<string, number>();

  function count(address: string, change: number): number {
    const total = (byAddress.get(address) ?? 0) + change;
    if (total) byAddress.set(address, total);
    else byAddress.delete(address);
    return total;
  }

  function askAllToReconnect(): void {
    for (const socket of app.websocketServer.clients) socket.close(CLOSE.restart);
  }

  await app.register(websocket, {
    options: { maxPayload: limits.frameBytes },
    errorHandler: () => {}, // ws has closed the socket already, with the code that says why
    preClose(done) {
      askAllToReconnect();
      setTimeout(() => {
        for (const socket of app.websocketServer.clients) socket.terminate();
      }, 500).unref();
      done();
    },
  });

  app.get("/api/v1/ws", { websocket: true }, (socket, { ip, raw }) => {
    const client = new Client(socket, raw.socket);
    const dispatch = createDispatcher(client, handlers, rates.enabled, log);
    heartbeat.watch(socket);
    socket.on("close", () => {
      count(ip, -1);
      hub.forget(client);
    });
    if (count(ip, 1) > SOCKETS_FOR_EACH_ADDRESS && rates.enabled) return socket.close(CLOSE.overloaded);
    socket.on("message", (data) => dispatch(data.toString()));
    void hub.follow(client, EVERYONE);
  });

  chores.every(BEAT_MS, "heartbeat", () => heartbeat.beat());
  // A client that reconnects syncs all that it follows, which makes up for whatever the bus lost.
  bus.onGap(askAllToReconnect);
}
