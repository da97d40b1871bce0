import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInPacks } from "./index.ts";

const heroes = builtInPacks.flatMap((pack) => pack.heroes.map((hero) => ({ ...hero, pack: pack.id })));

test.each(heroes)("$id has a portrait and tests beside its rules", ({ id, pack }) => {
  const files = [".ts", ".svg", ".test.ts"].map((end) => `${pack}/${id.replaceAll("_", "-")}${end}`);
  expect(files.filter((file) => !existsSync(new URL(file, import.meta.url)))).toEqual([]);
});
