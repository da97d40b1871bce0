import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { useHall } from "../testing/hall.ts";
import { DAY, HOUR, MINUTE } from "./calendar.ts";
import { TrustedTime } from "./trusted-time.ts";

const YEAR = 365 * DAY;
const hall = useHall();
const boot = () => TrustedTime.open(hall.db);

/** The true time, how far the wall clock is off, and the monotonic clock. */
let truth, error, running;
beforeEach(async () => {
  await hall.db.setting.deleteMany({ where: { key: "trustedTime" } });
  [truth, error, running] = [Date.now(), 0, performance.now()];
  vi.spyOn(Date, "now").mockImplementation(() => truth + error);
  vi.spyOn(performance, "now").mockImplementation(() => running);
});
afterEach(() => vi.restoreAllMocks());

/** Returns the furthest that the trusted time got ahead of the truth. */
async function run(time, ms) {
  let lead = -Infinity;
  for (let left = ms; left > 0; left -= MINUTE) {
    truth += MINUTE;
    running += MINUTE;
    lead = Math.max(lead, time.now() - truth);
  }
  await time.save();
  return lead;
}

test("it keeps step with a good clock", async () => {
  const time = await boot();
  await run(time, DAY);
  expect(time.now()).toBe(truth);
});

test.each([1, 11, 23])("a clock that is a year ahead for some hours from hour %i never moves it", async (hour) => {
  const time = await boot();
  await run(time, hour * HOUR);
  error = YEAR;
  expect(await run(time, 6 * HOUR)).toBeLessThanOrEqual(0);
  error = 0;
  expect(await run(time, 2 * DAY)).toBe(0);
});

test("nor does one that is ahead at every start, the first included", async () => {
  for (let start = 0; start < 10; start++) {
    error = YEAR;
    const time = await boot();
    expect(await run(time, 2 * HOUR)).toBeLessThanOrEqual(0);
    error = 0;
    await run(time, 5 * MINUTE);
  }
});

test("it catches up after months of being off, even in a hall that is open an hour a day", async () => {
  await run(await boot(), HOUR);
  truth += 200 * DAY;
  const reopened = truth;
  expect((await boot()).now()).toBeLessThan(reopened - 199 * DAY);
  for (let day = 0; day < 24; day++) {
    await run(await boot(), HOUR);
    truth += 23 * HOUR;
  }
  expect((await boot()).now()).toBeGreaterThan(reopened);
});
