import fs, { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { Random } from "@taoyuan/game";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Prisma } from "../generated/client.ts";
import { packJournals } from "../matches/packing.ts";
import { DAY } from "../platform/calendar.ts";
import { readConfig } from "../platform/config.ts";
import { openPlatform } from "../platform/platform.ts";
import { play, quickWin, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { until } from "../testing/person.ts";
import { HallProcess, storageForTest, taoyuan } from "../testing/process.ts";
import { RESERVE_BYTES, writeBackup } from "./backup.ts";
import { backUpDaily } from "./daily-backup.ts";
import { restoreBackup } from "./restore.ts";

const hall = useHall();

/** A digest of each table, without what belongs to running nodes. */
async function digests(sql) {
  const tables = Object.values(Prisma.ModelName).filter((table) => table !== "Lease");
  const digest = (table) => `(
    SELECT count(*) || ' ' || coalesce(md5(string_agg(text, '' ORDER BY text)), '')
    FROM (SELECT (to_jsonb(row) - 'leaseId')::text AS text FROM "${table}" row) AS texts) AS "${table}"`;
  return (await sql.query(`SELECT ${tables.map(digest)}`))[0];
}

test("a backup is the moment at which it began, whatever changes while it is read, and moves go on meanwhile", async () => {
  const { platform } = hall.inside;
  const { sql } = platform;
  const pair = await hall.people(2);
  await quickWin(pair);
  await packJournals(platform, new Date());
  const ended = await quickWin(pair);
  const { match } = await startDuel(pair);
  await sql.query(
    `INSERT INTO "ChatMessage" (channel, "fromId", text) SELECT 'lobby', $1, md5(n::text) FROM generate_series(1, 3000) AS n`,
    [pair[0].id],
  );
  // Values that lie outside their table's pages, several chunks of them to a page.
  await sql.query(`INSERT INTO "Setting" SELECT 'large' || n, to_jsonb(string_agg(md5(random()::text), ''))
    FROM generate_series(1, 8) AS n, generate_series(1, 4000) GROUP BY n`);

  const random = Random.fromText("churn");
  const some = () => `id % 17 = ${random.below(17)}`;
  const changes = [
    () => sql.query(`UPDATE "ChatMessage" SET text = text || '!' WHERE ${some()}`),
    () => sql.query(`UPDATE "ChatMessage" SET id = -id WHERE ${some()}`),
    () => sql.query(`DELETE FROM "ChatMessage" WHERE ${some()} OR id > 2500`),
    () => sql.query(`DELETE FROM "JournalRow" WHERE "matchId" = $1`, [ended.match]),
    () => sql.query(`DELETE FROM "Match" WHERE id = $1`, [ended.match]),
    () => sql.query(`DELETE FROM "Setting" WHERE key = 'large' || $1`, [`${random.between(1, 8)}`]),
    () => sql.transaction((tx) => tx.query(`DELETE FROM "ChatMessage"`).then(() => tx.query("fail"))).catch(() => {}),
    () => sql.query(`VACUUM "ChatMessage", "JournalRow"`),
    () => pair[1].request("chat.send", { channel: "lobby", text: "later" }),
    () => play(pair, match, { moves: 1 }),
    () => sql.query(`DELETE FROM "PackedJournal"`),
  ];
  let [atStart, reads] = [undefined, 0];
  const snapshot = (tables, read) =>
    platform.snapshot(tables, async (moment) => {
      atStart = await digests(moment.sql);
      async function query(...args) {
        if (reads++ < 10 * changes.length) await changes[reads % changes.length]();
        return moment.sql.query(...args);
      }
      return read({ ...moment, sql: { query } });
    });
  const target = readConfig(await storageForTest());
  const file = join(target.DATA_DIR, "hall.backup");
  await writeBackup({ ...platform, snapshot }, file);
  expect((await digests(sql)).ChatMessage).not.toBe(atStart.ChatMessage);
  expect(await sql.query("SELECT tgname FROM pg_trigger WHERE NOT tgisinternal")).toEqual([]);

  await restoreBackup(target, file);
  const restored = await openPlatform(target, "visit");
  onTestFinished(restored.close);
  expect(await digests(restored.sql)).toEqual(atStart);
  await sql.query(`DELETE FROM "Setting" WHERE key LIKE 'large%'`);
});

test.skipIf(process.env.TEST_DATABASE_URL).each(["SIGKILL", "SIGTERM"])(
  "%s during a backup leaves no unfinished file, and the next backup works",
  async (signal) => {
    const storage = await storageForTest();
    const running = await HallProcess.start(storage);
    const [folder, file] = [join(storage.DATA_DIR, "backups"), join(storage.DATA_DIR, "hall.backup")];
    mkdirSync(folder);
    writeFileSync(join(folder, "taoyuan-2001-01-01.backup.part"), "");
    const saving = taoyuan(["backup", file], { env: storage });
    await until(() => existsSync(`${file}.part`));
    expect(await running.stop(signal)).toBe(signal === "SIGTERM" ? 0 : null);
    const cause = signal === "SIGTERM" ? "was not saved, since the backup was stopped" : "The hall stopped before";
    expect(await saving).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect([file, `${file}.part`].filter(existsSync)).toEqual([]);

    await running.launch();
    expect((await taoyuan(["backup", file], { env: storage })).stdout).toMatch(/^Saved/);
    expect(readdirSync(folder)).toEqual([]);
  },
);

describe("daily backups", () => {
  const folder = () => join(hall.settings.DATA_DIR, "backups");
  const realNow = Date.now;
  const named = (days) => `taoyuan-${hall.inside.platform.calendar.day(realNow() + days * DAY)}.backup`;
  const held = () => readdirSync(folder()).sort();
  const backUp = () => backUpDaily(hall.inside.platform);

  function hold(names, bytes = 0) {
    for (const name of names) writeFileSync(join(folder(), name), Buffer.alloc(bytes));
  }

  /** A disk with `bytes()` free past the reserve. */
  function shrinkDisk(bytes) {
    vi.spyOn(fs.promises, "statfs").mockImplementation(async () => ({
      blocks: 1,
      bsize: 1,
      bavail: RESERVE_BYTES + bytes(),
    }));
    syncBuiltinESMExports();
  }

  beforeEach(() => {
    rmSync(folder(), { recursive: true, force: true });
    mkdirSync(folder());
    return () => {
      vi.restoreAllMocks();
      syncBuiltinESMExports();
    };
  });

  test("keep the newest three, and leave other files alone", async () => {
    hold([...[-3, -2, -1].map(named), "mine.backup"]);
    for (const _ of ["once", "again"]) await backUp();
    expect(held()).toEqual(["mine.backup", ...[-2, -1, 0].map(named)]);
  });

  test("of a clock that is a year ahead push out no true one, then or later", async () => {
    hold([-3, -2, -1].map(named));
    for (const days of [365, 366, 367, 368]) {
      vi.spyOn(Date, "now").mockImplementation(() => realNow() + days * DAY);
      await backUp();
    }
    expect(held()).toEqual([-3, -2, -1, 366, 367, 368].map(named));
    vi.restoreAllMocks();
    await backUp();
    expect(held()).toEqual([-2, -1, 0].map(named));
  });

  test("on a tight disk take the place of the oldest", async () => {
    hold([-2, -1].map(named), 1000);
    shrinkDisk(() => 2500 - 1000 * held().filter((name) => name < named(0)).length);
    await backUp();
    expect(held()).toEqual([-1, 0].map(named));
  });

  test("aren't begun if even that leaves no room, and remove nothing in vain", async () => {
    hold([-2, -1].map(named), 1000);
    shrinkDisk(() => 0);
    await expect(backUp()).rejects.toThrow("No daily backup was made");
    expect(held()).toEqual([-2, -1].map(named));
  });

  test("stop, and leave nothing, if room runs out on the way", async () => {
    hold([-3, -2, -1].map(named));
    shrinkDisk(() => (held().length > 3 ? -1 : 1));
    await expect(backUp()).rejects.toThrow("would leave less than 256 MiB free");
    expect(held()).toEqual([-3, -2, -1].map(named));
  });
});
