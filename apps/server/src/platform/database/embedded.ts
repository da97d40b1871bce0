import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { PrismaClient } from "../../generated/client.ts";
import { StartupError } from "../startup-error.ts";
import { lockDataFolder } from "./data-folder.ts";
import { type Database, transactionOptions } from "./database.ts";
import { Disk } from "./disk.ts";
import { CLEAR_SNAPSHOT, embeddedSnapshots } from "./embedded-snapshot.ts";
import { STATISTICS_TARGET, Upkeep } from "./embedded-upkeep.ts";
import { migrate, readMigrations } from "./migrate.ts";
import { inUtc, type Prepared, parseTimestamp, type Sql, TIMESTAMP_TYPE } from "./sql.ts";

const POSTGRES_MAJOR = "19";

const SETTINGS = [
  "wal_sync_method=fsync",
  `default_statistics_target=${STATISTICS_TARGET}`,
  // The system caches the files too, and gives that memory back when it is short. WebAssembly never does.
  "shared_buffers=16MB",
  "maintenance_work_mem=16MB",
  // There is only one, and the tables of locks are sized by it.
  "max_connections=10",
];

/** The adapter as it comes resolves a transaction whose COMMIT failed. This has Prisma send the COMMIT itself. */
class HonestAdapter extends PrismaPGlite {
  override async connect(): ReturnType<PrismaPGlite["connect"]> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async () => {
      const transaction = await start();
      transaction.options.usePhantomQuery = false;
      return transaction;
    };
    return adapter;
  }
}

async function startCluster(folder: string): Promise<PGlite> {
  const cluster = join(folder, "pg");
  if (!fs.existsSync(cluster)) await (await import("./new-cluster.ts")).createCluster(cluster);
  const versionFile = join(cluster, "PG_VERSION");
  if (!fs.existsSync(versionFile)) throw new StartupError(`${cluster} is not a database, or is damaged.`);
  const major = fs.readFileSync(versionFile, "utf8").trim();
  if (major !== POSTGRES_MAJOR) {
    throw new StartupError(
      `${folder} holds data of Postgres ${major}, and this Taoyuan embeds Postgres ${POSTGRES_MAJOR}. Open it with the version that made it.`,
    );
  }
  return PGlite.create({
    fs: new Disk(cluster),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
  });
}

function sqlOn(connection: Pick<PGlite, "query">): Sql {
  const options = { parsers: { [TIMESTAMP_TYPE]: parseTimestamp } };
  return {
    query: async <Row>(statement: Prepared | string, values?: unknown[]) =>
      (await connection.query<Row>(typeof statement === "string" ? statement : statement.text, inUtc(values), options))
        .rows,
  };
}

export async function openEmbedded(folder: string, migrations = readMigrations()): Promise<Database> {
  const unlock = lockDataFolder(folder);
  let started: PGlite | undefined;
  try {
    started = await startCluster(folder);
    await started.exec(CLEAR_SNAPSHOT);
    await migrate(started, migrations);
  } catch (error) {
    await started?.close();
    unlock();
    throw error;
  }
  const pglite = started;
  const sql = sqlOn(pglite);
  const db = new PrismaClient({ adapter: new HonestAdapter(pglite), transactionOptions });
  return {
    db,
    sql: { ...sql, transaction: (work) => pglite.transaction((tx) => work(sqlOn(tx))) },
    prioritySql: sql,
    snapshot: embeddedSnapshots(sql, (statements) => pglite.exec(statements)),
    upkeep: new Upkeep(sql),
    async close() {
      await db.$disconnect();
      await pglite.close();
      unlock();
    },
  };
}
