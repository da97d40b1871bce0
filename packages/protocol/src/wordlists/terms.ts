import type { Text } from "../text.ts";

/** Lengths of text count code points. */
export const listLimits = {
  /** Of a file, and of what a workbook holds once it is unzipped. A list has no more characters than this either. */
  bytes: 5 * 1024 * 1024,
  entries: 50_000,
  word: 100,
  phonetic: 100,
  meaning: 500,
  unit: 40,
  example: 500,
  units: 500,
  name: 60,
  listsPerAccount: 100,
  entriesPerAccount: 200_000,
  preview: 200,
} as const;

const tooLong = (zh: string, en: string, limit: number): Text => ({
  zh: `${zh}超过 ${limit} 个字符`,
  en: `The ${en} is over ${limit} characters`,
});

/** Why a row was skipped, or, for the last two, read with a warning. */
export const rowReasons = {
  heading: { zh: "像是标题或说明", en: "Looks like a title or a note" },
  no_word: { zh: "没有找到单词", en: "No word found" },
  no_meaning: { zh: "没有释义", en: "No meaning" },
  duplicate: { zh: "与前面的词条重复", en: "Repeats an earlier entry" },
  extra_cells: { zh: "比其他行多出几格，可能少了引号", en: "More cells than other rows; quotes may be missing" },
  open_quote: { zh: "引号没有闭合", en: "A quotation mark is never closed" },
  garbled: { zh: "含有乱码", en: "Has garbled characters" },
  long_word: tooLong("单词", "word", listLimits.word),
  long_meaning: tooLong("释义", "meaning", listLimits.meaning),
  long_row: { zh: "这一行太长", en: "The row is too long" },
  hidden_sheet: { zh: "工作表是隐藏的，整张都没有导入", en: "The sheet is hidden, so none of it was read" },
  joined: { zh: "多出的几格已并入释义", en: "Its extra cells were joined to the meaning" },
  phonetic_lost: {
    zh: "音标是乱码或过长，已去掉；另存为“CSV UTF-8”或 .xlsx 可避免乱码",
    en: "Read without its phonetic, which is garbled or too long; “CSV UTF-8” and .xlsx keep phonetics whole",
  },
} as const satisfies Record<string, Text>;

export type RowReason = keyof typeof rowReasons;

export const FILE_TOO_LARGE: Text = {
  zh: "文件超过 5 MB，请拆成几份",
  en: "The file is over 5 MB; split it into several",
};

/** The first row of an exported list. */
export const EXPORT_HEADER = ["word", "phonetic", "meaning"] as const;

/** A list's units, in the order in which they first come. */
export function unitsOf(entries: readonly { unit?: string }[]): { name: string; size: number }[] {
  const sizes = new Map<string, number>();
  for (const { unit } of entries) if (unit) sizes.set(unit, (sizes.get(unit) ?? 0) + 1);
  return [...sizes].map(([name, size]) => ({ name, size }));
}
