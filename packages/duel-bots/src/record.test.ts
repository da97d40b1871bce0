import { writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { test } from "vitest";
import { record } from "./testing/record.ts";

const { PIN_GAMES: release } = process.env;

// It is here since bots play them. See docs/releasing.md.
test.runIf(release)("pin the games of a release", () => {
  const file = new URL(`../../duel-packs/src/pinned/fixtures/${release}.json.br`, import.meta.url);
  writeFileSync(file, brotliCompressSync(JSON.stringify(record())), { flag: "wx" });
});
