import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const here = new URL(".", import.meta.url);
const files = readdirSync(here, { recursive: true }).filter((file) => /(?<!\.test)\.(css|tsx?)$/.test(file));

/** What Chrome 86 or iOS 14 lacks, the build can't lower, and the type checker doesn't know of. */
const MISSING = [
  ["aspect-ratio", /^\s*aspect-ratio:/m, "aspect-ratio: 1;"],
  ["inset with a variable", /^\s*inset:.*(var|env)\(/m, "inset: var(--bar) 0 0;"],
  [":has", /:has\(/, "a:has(b) {}"],
  ["container queries", /@container|\dcq(w|h|min|max)\b/, "width: 5cqw;"],
  ["color-mix", /color-mix\(/, "color: color-mix(in srgb, var(--gold), black);"],
  ["<dialog>", /<dialog\b/, "<dialog open />"],
  ["looking behind", /\(\?<[=!]/, "/(?<=a)b/"],
  ["structuredClone", /\bstructuredClone\(/, "structuredClone(view)"],
  ["secure-context crypto", /crypto\.(randomUUID\(|subtle\.)/, "crypto.randomUUID()"],
];

test.each(MISSING)("the client does without %s", (_, pattern, example) => {
  expect(example).toMatch(pattern);
  expect(files.filter((file) => pattern.test(readFileSync(new URL(file, here), "utf8")))).toEqual([]);
});
