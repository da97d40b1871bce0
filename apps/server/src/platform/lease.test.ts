import { expect, onTestFinished, test, vi } from "vitest";
import { storageForTest } from "../testing/process.ts";
import { DAY } from "./calendar.ts";
import { readConfig } from "./config.ts";
import { Lease, RENEW_EVERY_MS } from "./lease.ts";
import { openPlatform } from "./platform.ts";

test.each([365, -365])("a wall clock that is %i days off neither ends a lease nor prolongs one", async (days) => {
  const { sql, close } = await openPlatform(readConfig(await storageForTest()), "visit");
  onTestFinished(close);
  const [watcher, living, dead] = [0, 1, 2].map(() => new Lease(sql, true));
  for (const lease of [watcher, living, dead]) await lease.take();
  const ids = async () => new Set((await sql.query(`SELECT id FROM "Lease"`)).map(({ id }) => id));

  let [running, wall] = [performance.now(), Date.now() + days * DAY];
  vi.spyOn(performance, "now").mockImplementation(() => running);
  vi.spyOn(Date, "now").mockImplementation(() => wall++);
  onTestFinished(() => vi.restoreAllMocks());
  async function beat() {
    running += RENEW_EVERY_MS;
    await living.renew();
    // As if the database's clock had been off when they were renewed.
    await sql.query(`UPDATE "Lease" SET "renewedAt" = "renewedAt" + $1 * interval '1 day' WHERE id = $2`, [
      days,
      living.id,
    ]);
    await watcher.revokeLapsed();
  }
  await sql.query(`UPDATE "Lease" SET "renewedAt" = "renewedAt" + $1 * interval '1 day'`, [days]);

  await beat();
  expect([(await ids()).size, dead.isFresh]).toEqual([3, true]);
  for (let beats = 0; beats < 5; beats++) await beat();
  expect(await ids()).toEqual(new Set([watcher.id, living.id]));
  expect([living.isFresh, dead.isFresh, await dead.renew()]).toEqual([true, false, false]);
});
