import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { scratchFolder, scratchStorage } from "../../testing/storage.ts";
import { migrate, readMigrations } from "./migrate.ts";

let storage;
let connection;

async function connect() {
  const { DATA_DIR, DATABASE_URL } = storage.settings;
  if (!DATABASE_URL) return PGlite.create(join(DATA_DIR, "pg"));
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  return { exec: (text) => client.query(text), query: (...args) => client.query(...args), close: () => client.end() };
}

beforeAll(async () => {
  storage = await scratchStorage();
  connection = await connect();
});
beforeEach(() => connection.exec("DROP SCHEMA public CASCADE; CREATE SCHEMA public"));
afterAll(async () => {
  await connection.close();
  await storage.remove();
});

function onDisk(migrations) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  for (const [name, statements] of Object.entries(migrations)) {
    mkdirSync(join(path, name));
    writeFileSync(join(path, name, "migration.sql"), statements);
  }
  return readMigrations(path);
}

const FIRST = { "1_first": "CREATE TABLE steps (step int); INSERT INTO steps VALUES (1);" };
const BOTH = { ...FIRST, "2_second": "INSERT INTO steps VALUES (2);" };
const steps = async () => (await connection.query("SELECT step FROM steps")).rows.map(({ step }) => step);

test("each migration is applied once, in order", async () => {
  for (const migrations of [FIRST, BOTH, BOTH]) await migrate(connection, onDisk(migrations));
  expect(await steps()).toEqual([1, 2]);
});

test("a migration that fails changes nothing", async () => {
  const broken = onDisk({ ...FIRST, "2_second": "INSERT INTO steps VALUES (2); SELECT 1 / 0;" });
  await expect(migrate(connection, broken)).rejects.toThrow("2_second failed and changed nothing");
  expect(await steps()).toEqual([1]);
});

test("data from a newer program, or from an edited migration, is refused untouched", async () => {
  await migrate(connection, onDisk(BOTH));
  const older = onDisk({ ...FIRST, "3_other": "DELETE FROM steps;" });
  await expect(migrate(connection, older)).rejects.toThrow("written by a newer Taoyuan");
  await expect(migrate(connection, onDisk({ ...BOTH, "2_second": "" }))).rejects.toThrow("has changed since");
  expect(await steps()).toEqual([1, 2]);
});
