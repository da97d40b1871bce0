import type { Text } from "../text.ts";

/** Lengths of text count code points. */
export const listLimits = {
  /** Of a file, and of what a workbook holds once it is unzipped. A list has no more characters than this either. */
  bytes: 5 * 1024 * 1024,
  /** Of all its entries as JSON. */
  jsonBytes: 12 * 1024 * 1024,
  entries: 50_000,
  changes: 200,
  word: 100,
  phonetic: 100,
  meaning: 500,
  unit: 60,
  example: 500,
  units: 500,
  name: 60,
  listsPerAccount: 100,
  entriesPerAccount: 200_000,
  preview: 200,
} as const;

export const tooLong = (zh: string, en: string, limit: number): Text => ({
  zh: `${zh}超过 ${limit} 个字符`,
  en: `The ${en} is over ${limit} characters`,
});

/** Why a row was skipped, or, for the last three, read with a warning. */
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
  example_lost: { zh: "例句是乱码或过长，已去掉", en: "Read without its example, which is garbled or too long" },
} as const satisfies Record<string, Text>;

export type RowReason = keyof typeof rowReasons;

export const FILE_TOO_LARGE: Text = {
  zh: "文件超过 5 MB，请拆成几份",
  en: "The file is over 5 MB; split it into several",
};

export const TOO_MUCH_TEXT: Text = {
  zh: "词表的文字太多，请拆成几份",
  en: "The list has too much text; split it into several",
};

/** The first row of an exported list. Those of `EXTRAS` that any entry has follow it. */
export const EXPORT_HEADER = ["word", "phonetic", "meaning"] as const;
export const EXTRAS = ["unit", "example"] as const;
