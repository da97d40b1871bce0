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

  const read = async (expression) => (await database.sql.query(`SELECT (${expression})::text AS value`))[0].value;
  const makeTable = (name, rows) =>
    database.sql.query(
      `CREATE TABLE ${name} AS SELECT n, repeat('x', 100) AS filler FROM generate_series(1, ${rows}) AS n`,
    );

  test("stops growing under upkeep, also while people play", async () => {
    const { sql, upkeep } = database;
    await makeTable("churn", 2000);
    const size = Number(await read("pg_relation_size('churn')"));
    for (let round = 0; round < 6; round++) {
      await sql.query("UPDATE churn SET n = n + 1");
      await upkeep.vacuum(async () => true);
    }
    expect(Number(await read("pg_relation_size('churn')"))).toBeLessThan(2.5 * size);
  });

  test("keeps a large table's statistics while people play, and vacuums it once nobody does", async () => {
    await makeTable("large", 70_000);
    const counts = () =>
      read("pg_stat_get_analyze_count('large'::regclass), pg_stat_get_vacuum_count('large'::regclass)");
    await database.upkeep.vacuum(async () => true);
    expect(await counts()).toBe("(1,0)");
    for (const _ of ["once", "again"]) await database.upkeep.vacuum(async () => false);
    expect(await counts()).toBe("(1,1)");
  });

  test("makes a checkpoint before there is much to write, and else twice a minute", async () => {
    // A whole number, so that adding half a minute and taking it away again is exact.
    const clock = vi.spyOn(performance, "now").mockReturnValue(Math.ceil(performance.now()));
    onTestFinished(() => clock.mockRestore());
    async function makesOne() {
      const before = await read("(pg_control_checkpoint()).checkpoint_lsn");
      await database.upkeep.checkpointIfDue();
      return (await read("(pg_control_checkpoint()).checkpoint_lsn")) !== before;
    }
    await makeTable("much", 40_000);
    expect(await makesOne()).toBe(true);
    await makeTable("little", 10);
    expect(await makesOne()).toBe(false);
    clock.mockReturnValue(performance.now() + 30_000);
    expect(await makesOne()).toBe(true);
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
