import { type Bus, LocalBus } from "./bus/bus.ts";
import type { RedisBus } from "./bus/redis-bus.ts";
import { Calendar, MINUTE } from "./calendar.ts";
import { Chores } from "./chores.ts";
import type { Config } from "./config.ts";
import type { Db } from "./database/database.ts";
import { openDatabase } from "./database/open.ts";
import type { Sql, SqlPool } from "./database/sql.ts";
import { createLog, type Log } from "./log.ts";
import { Presence } from "./presence.ts";
import { RateLimits } from "./rate-limits.ts";
import { Hub } from "./socket/hub.ts";
import { Workers } from "./workers.ts";

/** What every feature may use. */
export interface Platform {
  config: Config;
  log: Log;
  db: Db;
  sql: SqlPool;
  prioritySql: Sql;
  bus: Bus;
  hub: Hub;
  presence: Presence;
  rates: RateLimits;
  chores: Chores;
  workers: Workers;
  calendar: Calendar;
  close(): Promise<void>;
}

const VACUUM_EVERY_MS = 10 * MINUTE;
/** A start after a crash has to redo all that came since the last one. */
const CHECKPOINT_EVERY_MS = MINUTE / 2;

export async function openPlatform(config: Config, purpose: "serve" | "visit"): Promise<Platform> {
  const log = createLog(config.LOG_LEVEL);
  const database = await openDatabase(
    config,
    purpose === "visit" ? "visit" : config.REDIS_URL ? "shared" : "sole",
    log,
  );
  let shared: RedisBus | undefined;
  try {
    if (config.REDIS_URL) shared = await (await import("./bus/redis-bus.ts")).RedisBus.connect(config.REDIS_URL, log);
  } catch (error) {
    await database.close();
    throw error;
  }
  const bus = shared ?? new LocalBus();
  const chores = new Chores(log);
  const workers = new Workers();
  const presence = new Presence(bus, chores);
  const rates = new RateLimits(config.RATE_LIMIT === "on", shared?.redis);
  if (database.upkeep) {
    chores.every(VACUUM_EVERY_MS, "vacuum", database.upkeep.vacuum);
    chores.every(CHECKPOINT_EVERY_MS, "checkpoint", database.upkeep.checkpoint);
  }

  return {
    config,
    log,
    db: database.db,
    sql: database.sql,
    prioritySql: database.prioritySql,
    bus,
    hub: new Hub(bus, presence, rates.enabled),
    presence,
    rates,
    chores,
    workers,
    calendar: new Calendar(config.TIME_ZONE),
    async close() {
      await workers.close();
      await chores.stop();
      await bus.close();
      await database.close();
    },
  };
}
