import { type Bus, LocalBus } from "./bus/bus.ts";
import type { RedisBus } from "./bus/redis-bus.ts";
import { Calendar, MINUTE, SECOND } from "./calendar.ts";
import { type Chance, trueChance } from "./chance.ts";
import { Chores } from "./chores.ts";
import type { Config } from "./config.ts";
import type { Database, Db } from "./database/database.ts";
import { identityOf } from "./database/migrate.ts";
import { openDatabase } from "./database/open.ts";
import type { Sql, SqlPool } from "./database/sql.ts";
import { createLog, type Log } from "./log.ts";
import { Presence } from "./presence.ts";
import { RateLimits } from "./rate-limits.ts";
import { Hub } from "./socket/hub.ts";
import { TrustedTime } from "./trusted-time.ts";
import { Workers } from "./workers.ts";

/** What every feature may use. */
export interface Platform {
  config: Config;
  log: Log;
  db: Db;
  sql: SqlPool;
  prioritySql: Sql;
  snapshot: Database["snapshot"];
  upkeep: Database["upkeep"];
  bus: Bus;
  /** Whether this node lacks the bus while another has it. */
  isCutOff(): boolean;
  hub: Hub;
  presence: Presence;
  rates: RateLimits;
  chores: Chores;
  workers: Workers;
  calendar: Calendar;
  trustedTime: TrustedTime;
  chance: Chance;
  close(): Promise<void>;
}

export async function openPlatform(config: Config, purpose: "serve" | "visit", chance = trueChance): Promise<Platform> {
  const log = createLog(config.LOG_LEVEL);
  const database = await openDatabase(
    config,
    purpose === "visit" ? "visit" : config.REDIS_URL ? "shared" : "sole",
    log,
  );
  let shared: RedisBus | undefined;
  let trustedTime: TrustedTime;
  try {
    trustedTime = await TrustedTime.open(database.db);
    if (config.REDIS_URL) {
      const { RedisBus } = await import("./bus/redis-bus.ts");
      shared = await RedisBus.connect(config.REDIS_URL, await identityOf(database.sql), log);
    }
  } catch (error) {
    await database.close();
    throw error;
  }
  const bus = shared ?? new LocalBus();
  if (shared && database.tenant) database.tenant.hasBus = () => bus.isUp();
  const chores = new Chores(log);
  const workers = new Workers();
  const presence = new Presence(bus, chores);
  const rates = new RateLimits(config.RATE_LIMIT === "on", shared?.redis);
  if (purpose === "serve") chores.every(MINUTE, "note the time", () => trustedTime.save());
  if (database.upkeep) chores.every(SECOND, "checkpoint", () => database.upkeep?.checkpointIfDue());

  return {
    config,
    log,
    db: database.db,
    sql: database.sql,
    prioritySql: database.prioritySql,
    snapshot: database.snapshot,
    upkeep: database.upkeep,
    bus,
    isCutOff: () => database.tenant?.isCutOff ?? false,
    hub: new Hub(bus, presence, rates.enabled),
    presence,
    rates,
    chores,
    workers,
    calendar: new Calendar(config.TIME_ZONE),
    trustedTime,
    chance,
    async close() {
      await workers.close();
      await chores.stop();
      await bus.close();
      await database.close();
    },
  };
}
