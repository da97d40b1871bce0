import { expect, test } from "vitest";
import { Random } from "./random.ts";

test("a seed keys ChaCha20: the zero key gives the key stream of RFC 8439, A.1", () => {
  const random = Random.fromSeed("00".repeat(32));
  expect([random.below(2 ** 32), random.below(2 ** 32)]).toEqual([0xade0b876, 0x903df1a0]);
});

test.each([
  ["the match's source", Random.fromText("fair")],
  ["a fork", Random.fromText("fair").fork()],
])("%s gives each order of three items equally often", (_, random) => {
  const counts = new Map();
  for (let draw = 0; draw < 60_000; draw++) {
    const order = random.shuffled(["a", "b", "c"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});

test("picking from nothing is an error", () => {
  expect(() => Random.fromText(1).pick([])).toThrow(RangeError);
});
