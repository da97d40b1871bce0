import type { Text } from "@taoyuan/protocol";

export const strings = {
  needsName: { zh: "先告诉大家怎么称呼你", en: "First, tell us what to call you" },
  begin: { zh: "开始", en: "Start" },
  again: { zh: "再试一次", en: "Try again" },
  numbered: (place: number, count: number, title: Text): Text => ({
    zh: `${place}/${count} · ${title.zh}`,
    en: `${place}/${count} · ${title.en}`,
  }),

  tutorial: { zh: "新手教程", en: "Tutorial" },
  watch: { zh: "看看会发生什么……", en: "Watch what happens…" },
  whenReady: { zh: "看完就继续", en: "When you are ready" },
  doneForNow: { zh: "这回合先到这里", en: "That is all for this turn" },
  passed: { zh: "这一课学会了", en: "Lesson complete" },
  next: { zh: "继续", en: "Continue" },
  interrupted: {
    zh: "这一课中断了，从头再来一次吧。",
    en: "This lesson was interrupted. Let's take it from the start.",
  },
  leave: { zh: "退出教程", en: "Leave the tutorial" },
  ready: { zh: "可以出师了", en: "You are ready" },
  realDuel: {
    zh: "来一局真正的单挑吧：自己选武将，看不到对手的手牌，不限时间。拿不准时，点灯泡看看电脑会怎么出。",
    en: "Now for a real duel: you choose a hero, your rival's hand is hidden, and there is no clock. If in doubt, press the light bulb for advice.",
  },
  playEasyBot: { zh: "挑战简单电脑", en: "Play an easy bot" },
  tryPuzzles: { zh: "试试残局", en: "Try the puzzles" },
  toLobby: { zh: "回大厅", en: "Back to the lobby" },

  puzzles: { zh: "残局", en: "Puzzles" },
  puzzlesIntro: (solved: number, count: number): Text => ({
    zh: `对手明牌，一回合内取胜，不靠运气。已破解 ${solved}/${count}`,
    en: `Win in one turn against an open hand, with no need of luck. ${solved} of ${count} solved`,
  }),
  puzzleNumber: (place: number): Text => ({ zh: `第 ${place} 局`, en: `Puzzle ${place}` }),
  goal: { zh: "在本回合内取胜。", en: "Win this turn." },
  hint: { zh: "提示", en: "Hint" },
  hideHint: { zh: "收起", en: "Hide" },
  restart: { zh: "重来", en: "Restart" },
  solved: { zh: "破解成功！", en: "Solved!" },
  solvedTag: { zh: "已破解", en: "Solved" },
  turnOver: { zh: "回合结束了，对手还活着。", en: "The turn is over, and your rival still stands." },
  lost: { zh: "这一局输了。", en: "That one is lost." },
  nextPuzzle: { zh: "下一局", en: "Next puzzle" },
  allPuzzles: { zh: "全部残局", en: "All puzzles" },
};
