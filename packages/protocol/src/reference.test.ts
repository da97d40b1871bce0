import { expect, test } from "vitest";
import { reference } from "./testing/reference.ts";

test("the API reference says what the schemas say", async () => {
  await expect(reference()).toMatchFileSnapshot("../../../docs/api-reference.md");
});
