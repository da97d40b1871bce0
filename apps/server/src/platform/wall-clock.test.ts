import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { refusal } from "../testing/person.ts";
import { LocalBus } from "./bus/bus.ts";
import { DAY, MINUTE } from "./calendar.ts";
import { Chores } from "./chores.ts";
import { createLog } from "./log.ts";
import { Presence } from "./presence.ts";
import { RateLimits } from "./rate-limits.ts";
import { Allowance } from "./socket/allowance.ts";

const leap = (days) => vi.setSystemTime(Date.now() + days * DAY);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a rate limit ends on time after the clock steps back", async () => {
  const limit = new RateLimits(true).define("test", { times: 1, seconds: 60 });
  await limit.spend("ann");
  leap(-365);
  expect(await refusal(limit.spend("ann"))).toBe("rate_limited");
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(await refusal(limit.spend("ann"))).toBe("accepted");
});

test("a socket's allowance refills with time that really passes", async () => {
  const allowance = new Allowance();
  while (allowance.spend("other") === "granted");
  leap(365);
  expect(allowance.spend("other")).toBe("refused");
  await vi.advanceTimersByTimeAsync(1000);
  expect(allowance.spend("other")).toBe("granted");
});

test.each([365, -365])("a silent node's people go offline on time after a leap of %i days", async (days) => {
  const bus = Object.assign(new LocalBus(), { clustered: true });
  const presence = new Presence(bus, new Chores(createLog("error")));
  bus.publish("presence", { node: "other", up: "ann" });
  leap(days);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(presence.isOnline("ann")).toBe(true);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(presence.isOnline("ann")).toBe(false);
});
