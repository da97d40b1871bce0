import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { BEAT_MS } from "../matches/uptime.ts";

// The monotonic clock never goes back, not even between tests.
let skipped = 0;
const realNow = performance.now.bind(performance);
performance.now = () => realNow() + skipped;

/** From now until the test ends, timers and both clocks can be put forward. Sockets that are open keep real time. */
export function useTestTime() {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout"],
    shouldAdvanceTime: true,
    advanceTimeDelta: 2,
    shouldClearNativeTimers: true,
  });
  onTestFinished(() => vi.useRealTimers());
}

/** Time passes in which the hall's event loop doesn't turn. */
export function stall(ms) {
  skipped += ms;
  setWallClock(Date.now() + ms);
  vi.advanceTimersByTime(ms);
}

/** Time passes in which the hall is well. */
export function letPass(hall, ms) {
  hall.inside.matches.uptime.runFor(ms + 1000);
  stall(ms);
}

/** A zone in which it is about noon, so that no test meets a midnight that it didn't make. */
export function noonZone() {
  const hoursBehindUtc = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehindUtc < 0 ? "" : "+"}${hoursBehindUtc}`;
}

const RealDate = Date;
let step = 0;

class SetDate extends RealDate {
  constructor(...given) {
    super(...(given.length ? given : [SetDate.now()]));
  }
  static now = () => RealDate.now() + step;
  static [Symbol.hasInstance] = (value) => value instanceof RealDate;
}

/** Sets the machine's wall clock, as far as this process can tell, until the test ends. */
export function setWallClock(time) {
  step = time - RealDate.now();
  if (Date === SetDate) return;
  vi.stubGlobal("Date", SetDate);
  onTestFinished(async () => {
    vi.unstubAllGlobals();
    await sleep(2 * BEAT_MS); // so that the hall has noticed before the next test
  });
}
