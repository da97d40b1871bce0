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
  puzzlesIntro: {
    zh: "对手明牌，一回合内取胜，不靠运气。",
    en: "Win in one turn against an open hand, with no need of luck.",
  },
  classics: { zh: "经典残局", en: "Classics" },
  solvedOf: (solved: number, count: number): Text => ({
    zh: `已破解 ${solved}/${count}`,
    en: `${solved} of ${count} solved`,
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

  rated: { zh: "残局闯关", en: "Rated puzzles" },
  ratedPuzzle: { zh: "残局闯关", en: "Rated puzzle" },
  ratedBlurb: (count: number): Text => ({
    zh: `共 ${count} 局，按你的残局分出题，每局只有第一次计分。`,
    en: `Your rating picks the next of ${count} puzzles. Only the first try at each counts.`,
  }),
  rating: { zh: "残局分", en: "Puzzle rating" },
  provisional: { zh: "残局分（暂定）", en: "Puzzle rating (provisional)" },
  record: (solved: number, tried: number): Text => ({
    zh: `做过 ${tried} 局，破解 ${solved} 局`,
    en: `${tried} tried, ${solved} solved`,
  }),
  playRated: { zh: "开始闯关", en: "Play a puzzle" },
  resume: { zh: "继续这一局", en: "Resume" },
  daily: { zh: "每日残局", en: "Daily puzzle" },
  dailyBlurb: (hours: number): Text => ({
    zh: `大家同做一局，每人一次机会。${hours} 小时内换题，届时公布答案。`,
    en: `The same for everyone, and one try each. It changes within ${hours} h, and its solution opens then.`,
  }),
  versus: (hero: Text, rival: Text): Text => ({
    zh: `${hero.zh} 对 ${rival.zh}`,
    en: `${hero.en} against ${rival.en}`,
  }),
  hallRecord: (solved: number, tried: number): Text => ({
    zh: `今天 ${tried} 人挑战，${solved} 人破解`,
    en: `Today ${tried} tried it, and ${solved} solved it`,
  }),
  playDaily: { zh: "挑战今日残局", en: "Play today's puzzle" },
  dailyVoid: { zh: "今天的这一局没有计分", en: "Today's try ended with no result" },
  latest: { zh: "最近做过", en: "Latest tries" },
  difficulty: (rating: number): Text => ({ zh: `难度 ${rating}`, en: `Difficulty ${rating}` }),
  outcomes: {
    solved: { zh: "已破解", en: "Solved" },
    helped: { zh: "靠提示破解", en: "Solved with the hint" },
    missed: { zh: "未破解", en: "Missed" },
  },
  verdict: (outcome: Text, change: string | null): Text => ({
    zh: change ? `${outcome.zh}，残局分 ${change}` : `${outcome.zh}。这局你见过，不计分`,
    en: change ? `${outcome.en}. Rating ${change}` : `${outcome.en}. You had met it, so it is unrated`,
  }),
  counting: { zh: "正在结算……", en: "Counting…" },
  takeHint: {
    title: { zh: "要看提示吗？", en: "Take the hint?" },
    body: { zh: "看了提示再破解，按平局计分。", en: "A win after the hint is rated as a draw." },
    action: { zh: "看提示", en: "Show the hint" },
  },
  giveUp: { zh: "放弃", en: "Give up" },
  givingUp: {
    title: { zh: "要放弃这一局吗？", en: "Give up this puzzle?" },
    body: { zh: "放弃算作未破解。", en: "It counts as a miss." },
    action: { zh: "放弃", en: "Give up" },
  },
  sealed: { zh: "答案明天公布。", en: "The solution opens tomorrow." },
  solution: { zh: "答案", en: "Solution" },
  practice: { zh: "残局练习 · 不计分", en: "Puzzle practice, unrated" },
};
