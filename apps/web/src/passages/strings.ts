import { passageLimits } from "@taoyuan/protocol/passages";
import type { Strings } from "../ui/index.ts";

export const strings = {
  mine: { zh: "我的诗文", en: "My poems" },
  one: { zh: "诗文", en: "Poems" },
  blurb: {
    zh: "粘贴一首诗或一段课文，用来练习、默写或给全班出题",
    en: "Paste a Chinese poem or passage, to practise or to quiz a class",
  },
  add: { zh: "添加诗文", en: "Add a text" },
  saved: { zh: "已保存的诗文", en: "Saved texts" },
  none: { zh: "还没有诗文，先粘贴一首吧", en: "Nothing yet. Paste your first poem." },
  text: { zh: "诗文", en: "The text" },
  hint: {
    zh: "标题、作者和标点都可有可无。可以一次粘贴几篇，每篇以标题开头。",
    en: "Titles, authors and punctuation are optional. Several pieces can be pasted at once, each under its title.",
  },
  check: {
    zh: "请核对标题和断句。认错了就返回修改：把标题放进《》，给正文加上标点。",
    en: "Check the titles and the lines. If they were misread, go back: put a title in 《》, and punctuate the verse.",
  },
  untitled: { zh: "（没有标题）", en: "(No title)" },
  remarks: { zh: "请留意", en: "To check" },
  moreRemarks: (count: number) => ({ zh: `还有 ${count} 处`, en: `And ${count} more` }),
  name: { zh: "名称", en: "Name" },
  defaultName: (month: number, day: number) => ({ zh: `${month}月${day}日的诗文`, en: `Poems of ${day}/${month}` }),
  several: (first: string, count: number) => ({
    zh: `《${first}》等 ${count} 篇`,
    en: `${first} and ${count - 1} more`,
  }),
  lines: (count: number) => ({ zh: `${count} 句`, en: count === 1 ? "1 line" : `${count} lines` }),
  length: (count: number) => ({
    zh: `已有 ${count} 字，最多 ${passageLimits.text} 字，请分成几份`,
    en: `That is ${count} characters, and a text has at most ${passageLimits.text}; split it`,
  }),
  fromOther: { zh: "别人分享的诗文", en: "Shared with you" },
  quizOn: { zh: "用这份诗文答题", en: "Quiz on this text" },
  correct: { zh: "修改正文", en: "Correct the text" },
  correctHint: {
    zh: "链接不变，错题本会跟着更正，以前的成绩不受影响。",
    en: "The link stays, books of mistakes follow, and past results stay as they were.",
  },
  overwrite: { zh: "用我的版本覆盖", en: "Replace it with mine" },
  shareHint: {
    zh: "开启后，拿到链接的人都能查看，并用它答题。",
    en: "Anyone with the link can then read it and be quizzed on it.",
  },
  removeAsk: { zh: "删除这份诗文？", en: "Delete this text?" },
} satisfies Strings;
