import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lore } from "../testing/games.ts";

const ids = (items) => items.map(({ id }) => id).sort();

test("each kind of card has an icon of its own", () => {
  // Read as text, because the icons are modules that only the web build provides.
  const entries = [...readFileSync(new URL("art.ts", import.meta.url), "utf8").matchAll(/^ {2}(\w+): \[(\w+),/gm)];
  expect(entries.map(([, kind]) => kind).sort()).toEqual(ids(lore.catalog.kinds));
  expect(new Set(entries.map(([, , icon]) => icon)).size).toBe(entries.length);
});
