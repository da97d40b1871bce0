import type { Config } from "../config.ts";
import type { Log } from "../log.ts";
import type { Database } from "./database.ts";
import type { Migration } from "./migrate.ts";
import type { Tenancy } from "./tenancy.ts";

/** Drivers load on demand: each costs time and memory, and a hall uses only one. */
export async function openDatabase(
  config: Config,
  tenancy: Tenancy,
  log: Log,
  migrations?: Migration[],
): Promise<Database> {
  if (!config.DATABASE_URL) return (await import("./embedded.ts")).openEmbedded(config.DATA_DIR, migrations);
  return (await import("./postgres.ts")).openPostgres(config.DATABASE_URL, tenancy, log, migrations);
}
