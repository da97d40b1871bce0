import type { Text } from "@taoyuan/protocol";
import { tries } from "@taoyuan/protocol/twentyfour";
import type { Strings } from "../ui/index.ts";

export const strings = {
  rules: { zh: "规则", en: "Rules" },
  fame: { zh: "名人堂", en: "Hall of fame" },
  log: { zh: "记录", en: "Log" },
  score: { zh: "得分", en: "Score" },
  level: { zh: "关卡", en: "Level" },
  solved: { zh: "答对", en: "Solved" },
  time: { zh: "用时", en: "Time" },
  target: { zh: "目标", en: "Target" },
  solutions: { zh: "解法", en: "Solutions" },

  home: {
    soloBlurb: {
      zh: "每次翻开四张牌，算对就收走。清空牌面，进入下一关。",
      en: "Turn up four cards at a time and solve them. Clear the board to reach the next level.",
    },
    start: { zh: "开始闯关", en: "Start a run" },
    resume: { zh: "继续", en: "Continue" },
    options: { zh: "设置", en: "Options" },
    done: { zh: "完成", en: "Done" },
    reset: { zh: "恢复默认", en: "Reset" },
    dailyBlurb: {
      zh: "所有人同一副牌，六手，只有一次机会。",
      en: "Six hands, the same for everyone. You get one try.",
    },
    playDaily: { zh: "挑战今日", en: "Play today's puzzle" },
    seeDaily: { zh: "查看我的成绩", en: "See my result" },
    dailyFame: { zh: "今日排名", en: "Today's standings" },
    nextDaily: (hours: number) => ({ zh: `${hours} 小时内换新题`, en: `a new one within ${hours} h` }),
    practice: { zh: "练习", en: "Practice" },
    practiceBlurb: {
      zh: "任选四个数和目标，查看全部解法。",
      en: "Choose four numbers and a target, and see every solution.",
    },
    races: { zh: "对战", en: "Races" },
    racesBlurb: { zh: "2 到 8 人，同样的牌。", en: "For 2 to 8, on the same hands." },
    playBot: { zh: "和电脑比", en: "Race a bot" },
    newTable: { zh: "开一桌", en: "New table" },
    botLevel: { zh: "电脑水平", en: "Bot's level" },
    fameBlurb: (options: Text) => ({
      zh: `只比较设置相同的成绩：${options.zh}`,
      en: `Runs with your options: ${options.en}`,
    }),
    closed: { zh: "管理员暂时关闭了这个游戏。", en: "The host has closed this game for now." },
  },

  raceBlurbs: {
    first: { zh: "谁先算出来，谁得一分。", en: "The first right answer takes the point." },
    most: { zh: "限时之内，每种不同的解法得一分。", en: "A point for each distinct solution in the time." },
    fill: { zh: "抢先补上缺少的运算符或数字。", en: "Be first to fill in the missing operators or number." },
  },
  raceDetails: {
    first: {
      zh: `每个数恰好用一次。每轮最多答错 ${tries.first} 次；如果牌可能无解，说错“无解”这一轮就不能再答。`,
      en: `Use each number once. You may miss ${tries.first} times a round. Where hands may be unsolvable, a wrong “no” puts you out of the round.`,
    },
    most: {
      zh: "每个数恰好用一次。只是交换顺序、换个括号位置或挪动 ×1 的算式，算同一种解法。别人的答案到本轮结束才公开。",
      en: "Use each number once. Reordering, regrouping or moving a ×1 doesn't make a new solution. Others see your answers only when the round ends.",
    },
    fill: {
      zh: `先乘除，后加减。只要等式成立就算对，每轮可以试 ${tries.fill} 次。`,
      en: `× and ÷ come before + and −. Anything that makes the equation true is right, and you have ${tries.fill} tries a round.`,
    },
  },
  howToAnswer: {
    zh: "依次点一个数、一个运算符、另一个数，两张牌就合成一张；合到只剩目标就自动提交。也可以直接输入算式：x 是乘号，A J Q K 是 1、11、12、13。",
    en: "Tap a number, an operator and another number to merge two cards; once only the target is left, it is sent. Or type an expression: x multiplies, and A J Q K are 1, 11, 12 and 13.",
  },

  options: {
    race: { zh: "玩法", en: "Race" },
    min: { zh: "最小的数", en: "Lowest" },
    max: { zh: "最大的数", en: "Highest" },
    seconds: { zh: "每手限时", en: "Time for each hand" },
    noClock: { zh: "不限时", en: "No limit" },
    rounds: { zh: "轮数", en: "Rounds" },
    solvable: { zh: "每手都有解", en: "Only solvable hands" },
    solvableHint: { zh: "关闭后会遇到算不出的牌，要回答“无解”", en: "When off, some hands call for “No solution”" },
  },

  practice: {
    card: (place: number) => ({ zh: `第 ${place} 个数`, en: `Number ${place}` }),
    pad: { zh: "选一个数", en: "Pick a number" },
    random: { zh: "随机", en: "Random" },
    incomplete: {
      zh: "填好四个 1 到 99 的数，就能看到解法",
      en: "Give four numbers from 1 to 99 to see their solutions",
    },
    show: { zh: "显示解法", en: "Show the solutions" },
    hidden: { zh: "解法已隐藏", en: "The solutions are hidden" },
    ownAnswer: { zh: "检查我的答案", en: "Check an answer" },
    check: { zh: "检查", en: "Check" },
    right: { zh: "答对了！", en: "That's right!" },
  },

  play: {
    level: (level: number) => ({ zh: `第 ${level} 关`, en: `Level ${level}` }),
    board: (left: number, size: number) => ({
      zh: `牌面：共 ${size} 张，还剩 ${left} 张`,
      en: `The board: ${left} of ${size} cards left`,
    }),
    cards: { zh: "手牌", en: "Your cards" },
    hand: (numbers: string, target: number) => ({
      zh: `用 ${numbers} 算出 ${target}`,
      en: `Make ${target} from ${numbers}`,
    }),
    pickNumber: (target: number) => ({
      zh: `点一个数，开始凑 ${target}`,
      en: `Tap a number to start making ${target}`,
    }),
    pickOperator: { zh: "再点一个运算符", en: "Now tap an operator" },
    pickSecond: { zh: "再点另一个数", en: "Now tap another number" },
    undo: { zh: "撤销", en: "Undo" },
    typeHere: { zh: "或者输入算式", en: "Or type an expression" },
    send: { zh: "提交", en: "Answer" },
    no: { zh: "无解", en: "No solution" },
    pass: { zh: "换牌", en: "Pass" },
    hint: { zh: "提示", en: "Hint" },
    left: (count: number) => ({ zh: `剩 ${count} 次`, en: `${count} left` }),
    lastFour: { zh: "已是最后四张", en: "last four" },
    allSolvable: { zh: "四个数各用一次。每手牌都有解。", en: "Use each number once. Every hand can be solved." },
    maybeNot: {
      zh: "四个数各用一次。有的牌算不出来，那就点“无解”。",
      en: "Use each number once. If it can’t be done, say “No solution”.",
    },
    hurry: { zh: "快到时间了，超时本局结束！", en: "Hurry: the run ends when the time is up!" },
    endRun: { zh: "结束本局", en: "End run" },
    endRunTitle: { zh: "结束这一局？", en: "End this run?" },
    endRunBody: { zh: "已经得到的分数会保留。", en: "The score you have reached stands." },
    endings: {
      finished: { zh: "全部完成", en: "All cleared" },
      timeout: { zh: "时间到", en: "Time is up" },
      resigned: { zh: "本局结束", en: "Run over" },
      abandoned: { zh: "本局结束", en: "Run over" },
    },
    overdue: { zh: "这一天已经过去，成绩不计入排名。", en: "Its day was over, so this score is unranked." },
    aborted: { zh: "对局中止", en: "Game stopped" },
    abortedNote: { zh: "这一局没能进行下去，不计成绩。", en: "It could not go on, and doesn't count." },
  },

  operators: {
    "+": { zh: "加", en: "plus" },
    "-": { zh: "减", en: "minus" },
    "*": { zh: "乘", en: "times" },
    "/": { zh: "除以", en: "divided by" },
  },

  race: {
    racers: { zh: "比分", en: "Scores" },
    round: (round: number, rounds: number) => ({ zh: `第 ${round}/${rounds} 轮`, en: `Round ${round} of ${rounds}` }),
    yourMove: { zh: "发牌了！", en: "Cards are up!" },
    ready: { zh: "准备", en: "Get ready" },
    startsIn: (seconds: number) => ({ zh: `${seconds} 秒后发牌`, en: `Cards in ${seconds} s` }),
    out: { zh: "答完", en: "done" },
    left: { zh: "已离开", en: "left" },
    skip: { zh: "放弃本轮", en: "Skip this round" },
    enough: { zh: "就这些了", en: "That's all I have" },
    waiting: { zh: "等其他人答完这一轮", en: "Waiting for the others to finish this round" },
    triesLeft: (count: number) => ({
      zh: `还能试 ${count} 次`,
      en: count === 1 ? "1 try left" : `${count} tries left`,
    }),
    found: (count: number, total: number) => ({
      zh: `共 ${total} 种解法，已找到 ${count} 种`,
      en: `${count} of ${total} solutions found`,
    }),
    takes: (name: Text) => ({ zh: `${name.zh} 抢到一分`, en: `${name.en} takes the point` }),
    youTake: { zh: "你抢到一分！", en: "You take the point!" },
    nobody: { zh: "这一轮没有人答对", en: "Nobody got this one" },
    fillOperators: { zh: "依次补上运算符", en: "Fill in the operators, left to right" },
    fillNumber: { zh: "补上缺少的数", en: "Fill in the missing number" },
    blank: { zh: "空格", en: "blank" },
    won: { zh: "胜利", en: "You win" },
    over: { zh: "比赛结束", en: "Race over" },
    drawn: { zh: "平局", en: "A draw" },
    winners: (names: Text[]) => ({
      zh: `${names.map(({ zh }) => zh).join("、")} 获胜`,
      en: `${names.map(({ en }) => en).join(", ")} ${names.length > 1 ? "win" : "wins"}`,
    }),
  },
} satisfies Strings;
