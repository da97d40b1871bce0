import { expect, test } from "vitest";
import { findingsOf } from "./findings.ts";

const step = (chance, loss = 0) => ({
  chance,
  loss,
  verdict: loss > 0.03 ? "mistake" : "good",
  searched: true,
  prompt: {},
});
const lost = { winners: [1], reason: "victory" };

test("what the slips don't explain of a loss is put down to luck", () => {
  expect(findingsOf([step(0.6), step(0.7, 0.5), step(0.1)], lost, 0)).toMatchObject({
    byPlay: 0.5,
    byLuck: expect.closeTo(-0.1),
    cause: "play",
  });
  expect(findingsOf([step(0.6, 0.1), step(0.1)], lost, 0)).toMatchObject({
    byLuck: expect.closeTo(-0.5),
    cause: "luck",
  });
  expect(findingsOf([step(0.6, 0.01), step(0.1)], lost, 0)).toMatchObject({ byPlay: 0, slips: [], cause: "clean" });
});

test("resigning is not bad luck", () => {
  expect(findingsOf([step(0.75, 0.25)], { winners: [1], reason: "resigned" }, 0)).toMatchObject({
    byLuck: 0,
    final: 0.5,
  });
});

test("the five costliest are listed, worst first", () => {
  const { slips } = findingsOf(
    [0.1, 0.4, 0.2, 0.5, 0.05, 0.3].map((loss) => step(0.6, loss)),
    lost,
    0,
  );
  expect(slips.map(({ loss }) => loss)).toEqual([0.5, 0.4, 0.3, 0.2, 0.1]);
});

test("a question that couldn't be searched is no point of the graph", () => {
  expect(findingsOf([{ ...step(0.5), searched: false }], lost, 0)).toBeNull();
});
