// Games that a release played must come out the same in every later one. See docs/releasing.md.
import { readdirSync, readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { whyOutdated } from "@taoyuan/duel";
import { describe, expect, test } from "vitest";
import { duel, rules } from "../testing/index.ts";
import { digest } from "./testing/digest.ts";

const FIXTURES = new URL("fixtures/", import.meta.url);

/** Why pinned games can no longer be played. Each is a ruling that was wrong, and has its line in the changelog. */
const CORRECTIONS = [];

describe.each(readdirSync(FIXTURES))("the games in %s", (name) => {
  const { fields, games } = JSON.parse(brotliDecompressSync(readFileSync(new URL(name, FIXTURES))).toString());
  const known = new Set(fields);
  const outdated = ({ inputs }) => whyOutdated(rules, inputs[0].config);

  test("can all be played, but for those that a corrected ruling touches", () => {
    expect(games.length).toBeGreaterThan(400);
    expect(CORRECTIONS).toEqual(expect.arrayContaining([...new Set(games.flatMap((each) => outdated(each) ?? []))]));
  });

  test("have the same events, audiences, prompts, clocks and results", () => {
    const changed = games.filter(
      (each) => !outdated(each) && digest(duel, each, (path) => known.has(path)) !== each.hash,
    );
    expect(changed.map(({ seed }) => seed)).toEqual([]);
  });
});
