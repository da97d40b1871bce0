import type { Text } from "@taoyuan/protocol";
import type { Form, Mode } from "@taoyuan/protocol/quiz";

export const quizName = { zh: "诗词单词", en: "Quiz" };
export const quizBlurb = { zh: "唐诗宋词、英语单词，还有你自己的词表", en: "Poems, English words and your own lists" };
export const bookName = { zh: "错题本", en: "Book of mistakes" };
export const aWordList = { zh: "自定词表", en: "Own list" };

export const modeNames: Record<Mode, Text> = {
  timed: { zh: "三分钟", en: "Three minutes" },
  race: { zh: "五十题", en: "Fifty questions" },
  flawless: { zh: "一错即止", en: "Flawless" },
  practice: { zh: "练习", en: "Practice" },
  review: { zh: "复习", en: "Review" },
  live: { zh: "同场竞答", en: "Live round" },
};

export const formNames: Record<Form, Text> = {
  verse: { zh: "接上下句", en: "Next or previous line" },
  typed_verse: { zh: "默写诗句", en: "Type the line" },
  word_meaning: { zh: "看词选义", en: "Word → meaning" },
  meaning_word: { zh: "看义选词", en: "Meaning → word" },
  spelling: { zh: "辨认拼写", en: "Exact spelling" },
  typed_spelling: { zh: "默写", en: "Typed spelling" },
  phrase_meaning: { zh: "看短语选义", en: "Phrase → meaning" },
  meaning_phrase: { zh: "看义选短语", en: "Meaning → phrase" },
  entry_meaning: { zh: "词和短语选义", en: "Word or phrase → meaning" },
  meaning_entry: { zh: "选词或短语", en: "Meaning → word or phrase" },
};

export function dotted(...parts: Text[]): Text {
  return { zh: parts.map(({ zh }) => zh).join(" · "), en: parts.map(({ en }) => en).join(" · ") };
}
