import { RULES } from "@taoyuan/protocol/quiz";
import type { Strings } from "../../ui/index.ts";

export const strings = {
  challenge: { zh: "玩法", en: "Challenge" },
  blurbs: {
    timed: { zh: "越多越好，错一题扣一分", en: "As many as you can. A miss costs a point." },
    race: {
      zh: `越快越好，错一题加 ${RULES.race.penaltySeconds} 秒`,
      en: `As fast as you can. A miss adds ${RULES.race.penaltySeconds} s.`,
    },
    flawless: { zh: "每题限时，看能连对几题", en: "Until the first mistake, against a clock." },
    practice: {
      zh: `不计时，最多 ${RULES.practice.questions} 题`,
      en: `No clock. Up to ${RULES.practice.questions} entries, once each.`,
    },
  },
  subject: { zh: "科目", en: "Subject" },
  list: { zh: "题库", en: "List" },
  form: { zh: "题型", en: "Form" },
  ownLists: { zh: "我的词表", en: "My lists" },
  noLists: {
    zh: "上传或粘贴明天要听写的单词，就能用它出题。",
    en: "Upload or paste tomorrow's words, and be quizzed on them.",
  },
  manageLists: { zh: "导入和管理词表", en: "Import and manage lists" },
  sources: (names: string) => ({ zh: `来源：${names}`, en: `Sources: ${names}` }),
  listGone: { zh: "链接里的词表已被删除，或没有分享。", en: "The list in that link is gone, or is not shared." },
  partOnly: { zh: "只考其中一段", en: "Only a part of the list" },
  from: { zh: "从第几条", en: "From entry" },
  to: { zh: "到第几条", en: "To entry" },
  range: (count: number, first: string, last: string) => ({
    zh: `${first} … ${last}，共 ${count} 条`,
    en: `${first} … ${last}: ${count} to ask`,
  }),
  emptyRange: { zh: "这一段里没有适合这种题型的内容", en: "Nothing in this part suits this form" },
  between: (min: number, max: number) => ({ zh: `${min} 到 ${max}`, en: `${min} to ${max}` }),
  start: { zh: "开始", en: "Start" },
  unranked: {
    zh: "三种挑战各有排行榜，限完整的内置题库。",
    en: "The three challenges have standings, on the whole of a built-in list.",
  },
  liveBlurb: {
    zh: `最多 ${RULES.live.players} 人同时答题，可投影，结束后有错题报告。`,
    en: `Up to ${RULES.live.players} answer at once. Put it on a projector, and get a report of who missed what.`,
  },
  host: { zh: "主持一轮", en: "Host a round" },
  pastRounds: { zh: "最近几轮", en: "Recent rounds" },
  openTable: { zh: "开桌", en: "Open the table" },
  questions: { zh: "题数", en: "Questions" },
  seconds: { zh: "每题秒数", en: "Seconds each" },
  present: { zh: "我只主持，不答题", en: "I only present" },
  presentHint: { zh: "你的屏幕会用大字显示，适合投影", en: "Your screen uses large type, for a projector" },
  bookBlurb: {
    zh: "答错的题都在这里，在你快忘记时安排复习。",
    en: "What you miss is kept here, and comes up again before you would forget it.",
  },
  dueToday: (count: number) => ({ zh: `今天有 ${count} 题要复习`, en: `${count} due today` }),
  nothingDue: { zh: "今天没有要复习的题", en: "Nothing is due today" },
  bookSize: (count: number) => ({ zh: `共 ${count} 题`, en: `${count} in the book` }),
  bookFull: {
    zh: `错题本已满（${RULES.bookSize} 题），删掉一些才能收进新的错题。`,
    en: `The book is full at ${RULES.bookSize}. Remove some to make room for new mistakes.`,
  },
  review: { zh: "开始复习", en: "Review now" },
  openBook: { zh: "查看", en: "Open" },
  emptyBook: { zh: "错题本还是空的", en: "Your book is empty" },
  toQuiz: { zh: "去答题", en: "Take a quiz" },
  today: { zh: "今天", en: "Today" },
  misses: (count: number) => ({ zh: `答错 ${count} 次`, en: count === 1 ? "missed once" : `missed ${count} times` }),
  remove: (front: string) => ({ zh: `移除 ${front}`, en: `Remove ${front}` }),
  removeTitle: { zh: "从错题本中移除？", en: "Take it out of your book?" },
} satisfies Strings;
