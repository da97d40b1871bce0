// Runs Postgres's initdb and packs its files. No migration has run, so there is no row of a hall's in them.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { create } from "tar";
import { root } from "./spawn.mjs";

const file = join(root, process.argv[2]);
const cluster = join(root, `.cache/empty-database-${process.pid}`);
for (const folder of [cluster, dirname(file)]) mkdirSync(folder, { recursive: true });

await (await PGlite.create(cluster, { initDbStartParams: ["-c", "shared_buffers=16MB"] })).close();
await create({ cwd: cluster, file: `${cluster}.tgz`, gzip: true, portable: true }, ["."]);
renameSync(`${cluster}.tgz`, file);
rmSync(cluster, { recursive: true });
