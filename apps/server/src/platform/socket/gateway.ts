import websocket from "@fastify/websocket";
import { limits } from "@taoyuan/protocol";
import type { FastifyInstance } from "fastify";
import type { WebSocket } from "ws";
import type { Handlers } from "../handlers.ts";
import type { Platform } from "../platform.ts";
import { Client } from "./client.ts";
import { createDispatcher } from "./dispatch.ts";
import { EVERYONE } from "./hub.ts";

const HEARTBEAT_MS = 15_000;
/** A school is behind one address. */
const SOCKETS_FOR_EACH_ADDRESS = 1000;
const CLOSE = { restart: 1012, overloaded: 1013 };

/** Serves /api/v1/ws. */
export async function serveSocket(app: FastifyInstance, platform: Platform, handlers: Handlers): Promise<void> {
  const { hub, bus, chores, rates, log } = platform;
  const sockets = new Map<WebSocket, { heard: boolean }>();
  const byAddress = new Map<string, number>();

  function count(address: string, change: number): number {
    const total = (byAddress.get(address) ?? 0) + change;
    if (total) byAddress.set(address, total);
    else byAddress.delete(address);
    return total;
  }

  function askAllToReconnect(): void {
    for (const socket of sockets.keys()) socket.close(CLOSE.restart);
  }

  await app.register(websocket, {
    options: { maxPayload: limits.frameBytes },
    errorHandler: () => {}, // ws has closed the socket already, with the code that says why
    preClose(done) {
      askAllToReconnect();
      setTimeout(() => {
        for (const socket of sockets.keys()) socket.terminate();
      }, 500).unref();
      done();
    },
  });

  app.get("/api/v1/ws", { websocket: true }, (socket, { ip, raw }) => {
    const client = new Client(socket, raw.socket);
    const dispatch = createDispatcher(client, handlers, rates.enabled, log);
    const pulse = { heard: true };
    sockets.set(socket, pulse);
    socket.on("close", () => {
      sockets.delete(socket);
      count(ip, -1);
      hub.forget(client);
    });
    if (count(ip, 1) > SOCKETS_FOR_EACH_ADDRESS && rates.enabled) return socket.close(CLOSE.overloaded);
    socket.on("pong", () => (pulse.heard = true));
    socket.on("message", (data) => {
      pulse.heard = true;
      dispatch(data.toString());
    });
    void hub.follow(client, EVERYONE);
  });

  chores.every(HEARTBEAT_MS, "heartbeat", () => {
    for (const [socket, pulse] of sockets) {
      if (pulse.heard) socket.ping();
      else socket.terminate();
      pulse.heard = false;
    }
  });
  // A client that reconnects syncs all that it follows, which makes up for whatever the bus lost.
  bus.onGap(askAllToReconnect);
}
