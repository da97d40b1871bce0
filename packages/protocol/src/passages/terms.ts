import type { Text } from "../text.ts";

/** Lengths count code points. */
export const passageLimits = { text: 8000, pieces: 50, line: 60, title: 40, name: 60, perAccount: 100 } as const;

/** What the reader did with something that was pasted, other than take it as it stood. */
export const remarks = {
  not_chinese: { zh: "没有汉字，未收入", en: "Left out, as it has no Chinese" },
  note: { zh: "像是注音或注释，未收入", en: "Left out, as it looks like a note" },
  commentary: { zh: "从这里起像是译文或注解，未收入", en: "Left out from here on, as it looks like commentary" },
  heading: { zh: "像是标题，但后面没有正文", en: "Looks like a title, but no text follows" },
  one_line: { zh: "这一篇只有一句，无法出题", en: "This piece has only one line, so nothing can be asked" },
  cut: { zh: "没有标点，已按字数断句，请核对", en: "It has no punctuation, and was cut into equal lines: check them" },
} as const satisfies Record<string, Text>;
export type RemarkReason = keyof typeof remarks;

export const PASSAGE_TOO_LONG: Text = {
  zh: `一份诗文最多 ${passageLimits.text} 字，请分成几份`,
  en: `A text has at most ${passageLimits.text} characters; split it into several`,
};
