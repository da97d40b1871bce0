import { expect, test } from "vitest";
import { toCsv, toPasteable } from "./csv.ts";

test("a file starts with a byte order mark, and keeps commas, quotes and line breaks inside their cells", () => {
  expect(toCsv([["苹果, 梨", 'say "hi"', "a\nb", -3]])).toBe('\ufeff"苹果, 梨","say ""hi""","a\nb",-3\r\n');
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1+1", "＝1+1"])("%s stays text", (text) => {
  expect(toCsv([[text]])).toBe(`\ufeff"'${text}"\r\n`);
  expect(toPasteable([[text]])).toBe(`'${text}`);
});

test("pasted text can neither start a new cell nor hide a formula in quotes", () => {
  expect(toPasteable([["a\t=1+1\nb", '"=1+1"'], [1]])).toBe(`a =1+1 b\t'"=1+1"\n1`);
});
