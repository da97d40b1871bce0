import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { JsonStream } from "./json-stream.ts";

test("streams nest, and batches of every kind join into one array", async () => {
  const stream = JsonStream.object({
    absent: undefined,
    none: JsonStream.array([[], " [ ] "]),
    '"name"': "桃园",
    items: JsonStream.array([[], [1, [2]], '["three", 4]\n', JsonStream.object({ five: JsonStream.array([[5]]) }), []]),
    empty: JsonStream.object({}),
  });
  expect(await json(stream)).toEqual({
    none: [],
    '"name"': "桃园",
    items: [1, [2], "three", 4, { five: [5] }],
    empty: {},
  });
});
