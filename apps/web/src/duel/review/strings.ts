import type { Strings } from "../../ui/index.ts";

export const strings = {
  title: { zh: "复盘", en: "Review" },
  intro: {
    zh: "只按你当时能知道的情况来评判，不看别人的手牌。",
    en: "Each choice is judged by what you could know then, never by hidden cards.",
  },
  working: { zh: "正在分析你的每一步……", en: "Going through your choices…" },
  mayLeave: { zh: "可以先离开，分析会继续。", en: "You can leave this page: the work goes on." },
  chart: { zh: "你的胜率", en: "Your chance of winning" },
  chartSummary: (first: number, last: number) => ({
    zh: `胜率从 ${first}% 开始，最后一步之后是 ${last}%`,
    en: `Your chance began at ${first}%, and was ${last}% after your last choice`,
  }),
  start: { zh: "开局", en: "Start" },
  end: { zh: "结束", en: "End" },
  byPlay: { zh: "你的失误", en: "Your slips" },
  byLuck: { zh: "运气和别人的打法", en: "Luck and the others' play" },
  causes: {
    clean: { zh: "没有发现明显的失误。", en: "No clear mistake was found." },
    play: { zh: "这一局主要输在打法上。", en: "This game was lost more by play than by luck." },
    luck: {
      zh: "这一局主要输在运气和对手的发挥上。",
      en: "This game was lost more by luck and the others' play than by yours.",
    },
    slips: { zh: "还有几步可以打得更好。", en: "Some choices could have been better." },
  },
  costliest: { zh: "代价最大的几步", en: "The choices that cost most" },
  nothing: { zh: "这一局你没有做过需要选择的决定。", en: "You had no real choice to make in this game." },
  verdicts: {
    good: { zh: "尚可", en: "Fine" },
    inaccuracy: { zh: "欠佳", en: "Inaccuracy" },
    mistake: { zh: "失误", en: "Mistake" },
    blunder: { zh: "败着", en: "Blunder" },
  },
  round: (round: number) =>
    round > 0 ? { zh: `第 ${round} 轮`, en: `Round ${round}` } : { zh: "选将", en: "Opening" },
  played: { zh: "你的选择：", en: "You chose: " },
  better: { zh: "更好的是：", en: "Better: " },
  retry: { zh: "从这里再试", en: "Try it again" },
  back: { zh: "返回", en: "Back" },
  noMoment: { zh: "复盘里没有这一步。", en: "The review has no such moment." },
} satisfies Strings;
