import type { Text } from "@taoyuan/protocol";
import { type EndReason, type Form, RULES } from "@taoyuan/protocol/quiz";
import type { Strings } from "../../ui/index.ts";

const chooseMeaning = { zh: "选出它的意思", en: "Choose its meaning" };

export const strings = {
  tasks: {
    next: { zh: "下一句是", en: "Choose the next line" },
    previous: { zh: "上一句是", en: "Choose the line before" },
    typed_next: { zh: "默写下一句", en: "Type the next line" },
    typed_previous: { zh: "默写上一句", en: "Type the line before" },
    word_meaning: chooseMeaning,
    phrase_meaning: chooseMeaning,
    meaning_word: { zh: "选出对应的单词", en: "Choose the word" },
    meaning_phrase: { zh: "选出对应的短语", en: "Choose the phrase" },
    entry_meaning: chooseMeaning,
    meaning_entry: { zh: "选出对应的英文", en: "Choose the English" },
    spelling: { zh: "选出正确的拼写", en: "Choose the right spelling" },
    typed_spelling: { zh: "写出英文", en: "Type it in English" },
  } satisfies Record<Exclude<Form, "verse" | "typed_verse"> | `${"" | "typed_"}${"next" | "previous"}`, Text>,
  speak: { zh: "朗读", en: "Read aloud" },
  options: { zh: "选项", en: "Options" },
  keys: { zh: "按 1–4 或 A–D 作答", en: "Answer with 1–4 or A–D" },
  hint: (first: string, letters: number) => ({
    zh: `以 ${first} 开头，共 ${letters} 个字母`,
    en: `Starts with ${first}; ${letters} letters`,
  }),
  boxes: (count: number) => ({ zh: `共 ${count} 个字`, en: `${count} characters` }),
  stillPinyin: {
    zh: "还有拼音没有变成汉字。确实要这样交，请再提交一次。",
    en: "Some pinyin hasn't become characters. Submit again to send it as it is.",
  },
  slips: {
    given: (characters: string) => ({ zh: `（写错的字：${characters}）`, en: ` (wrong: ${characters})` }),
    answer: (characters: string) => ({ zh: `（没写对的字：${characters}）`, en: ` (missed: ${characters})` }),
  },
  yourAnswer: { zh: "你的答案", en: "Your answer" },
  submit: { zh: "提交", en: "Submit" },
  dontKnow: { zh: "不会", en: "I don't know" },
  right: { zh: "答对了", en: "Right" },
  wrong: { zh: "答错了", en: "Wrong" },
  unanswered: { zh: "未作答", en: "No answer" },
  didntKnow: { zh: "表示不会", en: "Didn't know" },
  rightAnswer: { zh: "正确答案", en: "Right answer" },
  youSaid: { zh: "你的回答", en: "You said" },
  chosenBy: (count: number) => ({ zh: `${count} 人`, en: `${count} chose it` }),
  lastQuestion: { zh: "上一题", en: "Last question" },
  next: { zh: "下一题", en: "Next" },
  seeResults: { zh: "查看结果", en: "See results" },
  question: { zh: "题目", en: "Question" },
  score: { zh: "得分", en: "Score" },
  streak: { zh: "连对", en: "In a row" },
  time: { zh: "用时", en: "Time" },
  timeLeft: { zh: "剩余", en: "Left" },
  rightCount: { zh: "答对", en: "Right" },
  wrongCount: { zh: "答错", en: "Missed" },
  accuracy: { zh: "正确率", en: "Accuracy" },
  lostPoint: { zh: "扣 1 分", en: "−1 point" },
  penalty: (misses: number) => ({
    zh: `加时 ${misses * RULES.race.penaltySeconds} 秒`,
    en: `${misses * RULES.race.penaltySeconds} s added`,
  }),
  yourTurn: { zh: "请作答", en: "Answer now" },
  quitRun: {
    title: { zh: "就此结束？", en: "Stop here?" },
    body: { zh: "到目前为止的错题会收进错题本。", en: "Your mistakes so far go into your book." },
    action: { zh: "结束", en: "Stop" },
  },
  pauseHomework: {
    title: { zh: "先做到这里？", en: "Stop for now?" },
    body: { zh: "已经答的题会保留，下次接着做剩下的。", en: "Your answers are kept, and you can do the rest later." },
    action: { zh: "下次再做", en: "Finish later" },
  },
  quitRound: {
    title: { zh: "退出本轮？", en: "Drop out of this round?" },
    body: {
      zh: "已得的分数会保留，本轮结束前可以再回来。",
      en: "You keep your points, and can come back until it ends.",
    },
    action: { zh: "退出", en: "Drop out" },
  },
  endRound: {
    title: { zh: "为所有人结束本轮？", en: "End the round for everyone?" },
    body: { zh: "排名和报告只计入已揭晓的题目。", en: "The standings and the report count the closed questions." },
    action: { zh: "结束本轮", en: "End round" },
  },
  endings: {
    finished: { zh: "全部答完", en: "All done" },
    time: { zh: "时间到", en: "Time's up" },
    mistake: { zh: "到此为止", en: "That's the end" },
    stopped: { zh: "已结束", en: "Stopped" },
  } satisfies Record<EndReason, Text>,
  aborted: { zh: "本局已中止，不计成绩", en: "This one was cut short, and doesn't count" },
  tooFewRight: {
    zh: `答完全部题目、且至少答对 ${RULES.race.rightToRank} 题才能上榜`,
    en: `To enter the standings, finish with at least ${RULES.race.rightToRank} right`,
  },
  standings: { zh: "排行榜", en: "Standings" },
  mistakes: (count: number) => ({ zh: `错题（${count}）`, en: `Mistakes (${count})` }),
  noMistakes: { zh: "一题未错", en: "Not one mistake" },
  inBook: { zh: "已收进你的错题本，今天就可以复习。", en: "They are in your book, ready to review today." },
  wholePoem: { zh: "看全篇", en: "The whole poem" },
} satisfies Strings;

/** Why a miss has no answer to show: the player said "I don't know", or said nothing in time. */
export const noAnswer = (given: string | null): Text => (given === null ? strings.unanswered : strings.didntKnow);
