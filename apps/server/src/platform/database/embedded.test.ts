import fs from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder, scratchStorage } from "../../testing/storage.ts";
import { openEmbedded } from "./embedded.ts";

describe("the embedded database", () => {
  let storage;
  let database;
  beforeAll(async () => {
    storage = await scratchStorage({ embedded: true });
    database = await openEmbedded(storage.settings.DATA_DIR);
  });
  afterAll(async () => {
    await database.close();
    await storage.remove();
  });

  test("syncs each commit to disk", async () => {
    const fsync = vi.spyOn(fs, "fsyncSync");
    onTestFinished(() => fsync.mockRestore());
    for (let commit = 0; commit < 10; commit++)
      await database.db.setting.create({ data: { key: `${commit}`, value: 1 } });
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(10);
  });

  test("rejects a transaction whose commit fails", async () => {
    await database.sql.query("CREATE TABLE twins (name text UNIQUE DEFERRABLE INITIALLY DEFERRED)");
    const insertTwins = (tx) => tx.$executeRaw`INSERT INTO twins VALUES ('same'), ('same')`;
    await expect(database.db.$transaction(insertTwins)).rejects.toThrow();
    expect(await database.sql.query("SELECT * FROM twins")).toEqual([]);
  });

  test("admits one process", async () => {
    await expect(openEmbedded(storage.settings.DATA_DIR)).rejects.toThrow(/^Another Taoyuan is using/);
  });

  test("stops growing under upkeep, which also makes a checkpoint", async () => {
    const { sql, upkeep } = database;
    const read = async (expression) => (await sql.query(`SELECT (${expression})::text AS value`))[0].value;
    const checkpoint = () => read("(pg_control_checkpoint()).checkpoint_lsn");
    await sql.query("CREATE TABLE churn AS SELECT n, repeat('x', 100) AS filler FROM generate_series(1, 2000) AS n");
    const [size, earlier] = [Number(await read("pg_relation_size('churn')")), await checkpoint()];
    for (let round = 0; round < 6; round++) {
      await sql.query("UPDATE churn SET n = n + 1");
      await upkeep.vacuum();
    }
    expect(Number(await read("pg_relation_size('churn')"))).toBeLessThan(2.5 * size);
    await upkeep.checkpoint();
    expect(await checkpoint()).not.toBe(earlier);
  });
});

test("data of another Postgres version is refused untouched, and the folder stays free", async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  fs.mkdirSync(join(path, "pg"));
  fs.writeFileSync(join(path, "pg/PG_VERSION"), "17\n");
  for (const _ of ["first", "second"]) await expect(openEmbedded(path)).rejects.toThrow("holds data of Postgres 17");
  expect(fs.readdirSync(join(path, "pg"))).toEqual(["PG_VERSION"]);
});
