import { expect, onTestFinished, test, vi } from "vitest";
import { inBatches, inTurn } from "./batches.ts";

/** Works through `rows` on a clock that each row moves by `msPerRow`, and returns the size of each batch. */
async function sizesFor(rows, msPerRow, { msPerBatch = 0, ...options }) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const sizes = [];
  let left = rows;
  const total = await inBatches(async (size) => {
    const count = Math.min(size, left);
    sizes.push(size);
    left -= count;
    now += msPerBatch + count * msPerRow;
    return count;
  }, options);
  expect(total).toBe(rows);
  return sizes;
}

test("batches of light rows grow step by step, up to their limit", async () => {
  expect(await sizesFor(340, 0.001, { most: 100 })).toEqual([20, 40, 80, 100, 100, 100]);
});

test("batches of heavy rows shrink at once, but never to nothing", async () => {
  expect(await sizesFor(6, 40, { first: 4 })).toEqual([4, 1, 1, 1]);
});

test("batches that are slow whatever their size don't stay at one row", async () => {
  expect((await sizesFor(10_000, 0.01, { msPerBatch: 25 })).length).toBeLessThan(30);
});

test("chores take turns, and the event loop runs between any two", async () => {
  const order = [];
  const turn = (name) =>
    inTurn(() => {
      order.push(name);
      setImmediate(() => order.push("move"));
    });
  await Promise.all([turn("backup").then(() => turn("backup")), turn("export")]);
  expect(order).toEqual(["backup", "move", "export", "move", "backup"]);
});

test("a turn that fails or waits doesn't stop the others", async () => {
  await expect(inTurn(() => Promise.reject(new Error("refused")))).rejects.toThrow("refused");
  expect(await inTurn(() => inTurn(() => "inner"))).toBe("inner");
});
