import Fastify from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { Matches } from "../matches/matches.ts";
import { listen } from "../platform/http/server.ts";
import type { Platform } from "../platform/platform.ts";
import { EVERYONE } from "../platform/socket/hub.ts";

/** Serves Prometheus's /metrics on a port of its own, which the public never reaches. Returns the function that closes it. */
export async function serveMetrics(platform: Platform, matches: Matches, port: number): Promise<() => Promise<void>> {
  const { hub, presence, bus, config } = platform;
  const register = new Registry();
  collectDefaultMetrics({ register });

  const figures: [name: string, help: string, read: () => number][] = [
    ["sockets", "Open sockets on this node", () => hub.followersHere(EVERYONE)],
    ["users_online", "Accounts connected to any node", () => presence.count],
    ["bus_up", "1 while the bus is reachable", () => Number(bus.isUp())],
    ["matches_running", "Matches that run on this node", () => matches.load.running],
    ["matches_recovering", "Matches that wait to be rebuilt from their journals", () => matches.load.recovering],
    ["journal_rows_total", "Moves committed", () => matches.load.rows],
    ["journal_failed_rows_total", "Moves whose commit failed", () => matches.load.failedRows],
    ["journal_batches_total", "Group commits", () => matches.load.batches],
    ["journal_seconds_total", "Time spent waiting for group commits", () => matches.load.seconds],
  ];
  for (const [name, help, read] of figures) {
    const Kind = name.endsWith("_total") ? Counter : Gauge;
    const metric: Counter | Gauge = new Kind({
      name: `taoyuan_${name}`,
      help,
      registers: [register],
      collect() {
        metric.reset();
        metric.inc(read());
      },
    });
  }

  const app = Fastify({ forceCloseConnections: true });
  app.get("/metrics", async (_, reply) => reply.type(register.contentType).send(await register.metrics()));
  await listen(app, config.METRICS_HOST, port, "METRICS_");
  return () => app.close();
}
