// Compares prisma/schema with the migrations, through Prisma's WebAssembly engine.
// With a name it writes the difference as a new migration; with --check it fails if there is any.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as glue from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { root } from "./spawn.mjs";

const name = process.argv[2];
if (name !== "--check" && !/^[a-z][a-z0-9_]*$/.test(name ?? "")) {
  console.error("Name the migration in lower case, as in: npm run migration add_clubs");
  process.exit(1);
}

const wasm = readFileSync(new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm")));
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": glue });
glue.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

const migrations = join(root, "prisma/migrations");
const database = await PGlite.create();
for (const folder of existsSync(migrations) ? readdirSync(migrations).sort() : []) {
  await database.exec(readFileSync(join(migrations, folder, "migration.sql"), "utf8"));
}

const schema = join(root, "prisma/schema");
const files = readdirSync(schema).map((path) => ({ path, content: readFileSync(join(schema, path), "utf8") }));
const engine = await glue.SchemaEngine.new(
  { datamodels: files.map(({ path, content }) => [path, content]) },
  () => {},
  bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
);
const { exitCode, stdout } = await engine.diff({
  from: { tag: "schemaDatasource", files, configDir: "." },
  to: { tag: "schemaDatamodel", files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});

if (exitCode === 0) {
  console.log("The migrations match the schema.");
} else if (name === "--check") {
  console.error(`The schema has changes without a migration. Run: npm run migration <name>\n${stdout}`);
  process.exit(1);
} else {
  const folder = join(migrations, `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "migration.sql"), stdout);
  console.log(`Wrote ${folder}`);
}
process.exit(0);
