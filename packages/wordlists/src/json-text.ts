import { Refusal } from "@taoyuan/protocol";
import JSON5 from "json5";

/** Marks code off in a chat or a Markdown file. */
export const FENCE = /^\s*(?:```|~~~)[\w ]*$/;
const COMMENT = /^\s*(?:\/\/|#|\/\*.*\*\/\s*$|<!--.*-->\s*$)/;
const BLOCK_COMMENT = /^\s*\/\*.*?\*\//s;
const ASSIGNMENT = /^\s*(?:export default|(?:export )?(?:(?:const|let|var) )?[\w.]+\s*=)\s*(?=[[{])/;
const OPENING = /^\s*(?:\[\s*(?:[[{"]|\]\s*$)|\{\s*(?:["'}]|\w+\s*:))/;

/** The JSON that a text is, apart from a fence, comments or a script's `const words =` around it; or null. */
export function jsonIn(lines: string[]): string | null {
  const [opens, closes] = lines.flatMap((line, index) => (FENCE.test(line) ? [index] : []));
  const fenced = opens === undefined ? [] : [lines.slice(opens + 1, closes)];
  const texts = [...fenced, lines].map((some) =>
    some
      .filter((line) => !COMMENT.test(line) && !FENCE.test(line))
      .join("\n")
      .replace(BLOCK_COMMENT, "")
      .replace(ASSIGNMENT, ""),
  );
  const text = texts.find((each) => OPENING.test(each))?.trim();
  return text?.replace(/;$/, "") ?? null;
}

/** Strict, with one value on each line, or as scripts write it: with bare keys, single quotes or a last comma. */
const PARSERS: ((text: string) => unknown)[] = [
  JSON.parse,
  (text) => JSON.parse(`[${text.split(/\n+/)}]`),
  (text) => JSON5.parse(text),
];

export function parseJson(text: string): unknown {
  for (const parse of PARSERS) {
    try {
      return parse(text);
    } catch {
      // The next may read it.
    }
  }
  const closer = text.startsWith("[") ? /(?:\}[\s,]*\]|\]\s*\])$/ : /\}$/;
  if (!closer.test(text.slice(-200))) throw new Refusal("truncated");
  throw new Refusal("damaged", { zh: "JSON 的语法有误", en: "The JSON has a syntax error" });
}
