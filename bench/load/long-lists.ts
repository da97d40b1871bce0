// Word lists at the limit of 5 MB, in the formats that cost most to read.
import { Random } from "../../packages/game/src/index.ts";
import { listLimits } from "../../packages/protocol/src/wordlists/index.ts";

// By a computed path, since the tests' helpers have no types.
const helpers = new URL("../../packages/wordlists/src/testing/files.ts", import.meta.url).href;
const { workbook }: { workbook(sheets: Record<string, string[][]>): Buffer } = await import(helpers);

const random = Random.fromText("long lists");
const text = (length: number, from: number, range: number): string =>
  String.fromCharCode(...Array.from({ length }, () => from + random.below(range)));

/** `length` is each meaning's, in Chinese characters. */
function entries(count: number, length: number): string[][] {
  return Array.from({ length: count }, () => [
    text(10, 97, 26),
    `ˈ${text(9, 97, 26)}`,
    `n. ${text(length, 0x4e00, 3000)}`,
  ]);
}

const most = listLimits.entries;

export const longLists: Record<string, () => Buffer> = {
  text: () =>
    Buffer.from(
      entries(most, 25)
        .map((cells) => cells.join("\t"))
        .join("\n"),
    ),
  CSV: () =>
    Buffer.from(["word,phonetic,meaning", ...entries(most, 23).map((cells) => `"${cells.join('","')}"`)].join("\r\n")),
  JSON: () =>
    Buffer.from(JSON.stringify(entries(most, 13).map(([word, phonetic, meaning]) => ({ word, phonetic, meaning })))),
  Excel: () => workbook({ words: entries(21_000, 12) }),
};
