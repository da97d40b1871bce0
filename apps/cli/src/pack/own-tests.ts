import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Ruleset } from "@taoyuan/duel";
import { scene } from "@taoyuan/duel/scenes";
import type { TestKit } from "./authors.ts";
import { attempt, type Order, report } from "./reports.ts";
import { sourcesIn } from "./sources.ts";

type Test = Parameters<TestKit["test"]>;

async function testsIn(file: string, rules: Ruleset): Promise<Test[]> {
  const { default: define }: { default?(kit: TestKit): unknown } = await import(pathToFileURL(file).href);
  if (typeof define !== "function") throw new Error("Its default export must be a function that calls `test`.");
  const tests: Test[] = [];
  await define({
    test: (...test) => void tests.push(test),
    scene: (...script) => scene(rules, ...script),
    same: (actual, expected) => deepStrictEqual(actual, expected),
  });
  if (tests.length === 0) throw new Error("It has no tests.");
  return tests;
}

/** Runs each `*.test.mjs` of the pack's. */
export async function runOwnTests(order: Order, rules: Ruleset): Promise<void> {
  const files = sourcesIn(order.folder).filter((name) => name.endsWith(".test.mjs"));
  if (files.length === 0) report("note", "the pack has no *.test.mjs");
  for (const file of files) {
    const tests = await attempt(order, `reading ${file}`, () => testsIn(join(order.folder, file), rules));
    for (const [name, run] of tests?.value ?? [])
      if (await attempt(order, `${file}: ${name}`, run)) report("ok", `${file}: ${name}`);
  }
}
