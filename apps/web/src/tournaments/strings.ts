import { tournamentLimits } from "@taoyuan/protocol";
import type { Strings } from "../ui/index.ts";

const { checkInMinutes, extraGames } = tournamentLimits;

export const strings = {
  title: { zh: "比赛", en: "Tournaments" },
  blurb: { zh: "报名就好，排对阵、叫人和记分都交给桃园", en: "Enter, and the hall pairs, calls and scores for you" },
  none: { zh: "还没有比赛", en: "No tournaments yet" },
  missing: { zh: "找不到这场比赛", en: "No such tournament" },
  missingWhy: { zh: "它可能已被删除，或者只对群组成员开放。", en: "It may be deleted, or only for a group's members." },
  formats: {
    swiss: { zh: "瑞士制", en: "Swiss" },
    knockout: { zh: "淘汰赛", en: "Knockout" },
    round_robin: { zh: "循环赛", en: "Round robin" },
    tables: { zh: "分桌积分赛", en: "Rounds of tables" },
  },
  formatHints: {
    swiss: {
      zh: "每轮和积分相近的人对局，没有人被淘汰。",
      en: "Each round you meet someone with a like score. Nobody drops out.",
    },
    knockout: { zh: "输了就出局，直到剩下一人。", en: "Lose and you are out, until one is left." },
    round_robin: { zh: "每个人和其他所有人各赛一场。", en: "Everyone meets everyone once." },
    tables: {
      zh: "每轮重新分桌，尽量不和同一个人再碰面。主公或地主轮流当，不叫分；隐藏身份照常随机。",
      en: "Tables are drawn anew each round, so that you meet new people. The lord or landlord goes round, with no bidding; hidden roles are dealt as ever.",
    },
  },
  states: {
    open: { zh: "报名中", en: "Open" },
    running: { zh: "进行中", en: "Running" },
    finished: { zh: "已结束", en: "Finished" },
  },
  paused: { zh: "已暂停", en: "Paused" },
  rated: { zh: "排位", en: "Rated" },
  bestOf: (games: number) => ({
    zh: games === 1 ? "一局定胜负" : `${games} 局 ${(games + 1) / 2} 胜`,
    en: games === 1 ? "One game" : `Best of ${games}`,
  }),
  entrants: (count: number) => ({ zh: `${count} 人`, en: count === 1 ? "1 player" : `${count} players` }),
  starts: (time: { zh: string; en: string }) => ({ zh: `${time.zh} 开赛`, en: `Starts ${time.en}` }),
  organisedBy: (name: string) => ({ zh: `${name} 主办`, en: `Organised by ${name}` }),
  round: (round: number) => ({ zh: `第 ${round} 轮`, en: `Round ${round}` }),
  roundOf: (round: number, rounds: number) => ({
    zh: `第 ${round} 轮，共 ${rounds} 轮`,
    en: `Round ${round} of ${rounds}`,
  }),
  final: { zh: "决赛", en: "Final" },
  semiFinals: { zh: "半决赛", en: "Semi-finals" },
  deleted: { zh: "已注销", en: "Deleted account" },
  someone: { zh: "一位选手", en: "an entrant" },
  and: { zh: "、", en: ", " },

  form: {
    create: { zh: "办一场比赛", en: "New tournament" },
    submit: { zh: "创建", en: "Create" },
    save: { zh: "保存", en: "Save" },
    name: { zh: "比赛名称", en: "Name" },
    game: { zh: "项目", en: "Game" },
    format: { zh: "赛制", en: "Format" },
    rounds: { zh: "轮数", en: "Rounds" },
    automatic: { zh: "自动", en: "Automatic" },
    series: { zh: "每场局数", en: "Games in a pairing" },
    ratedHint: { zh: "对局计入排位分；选手需要设置密码", en: "Games change ratings, and entrants need a password" },
    startsAt: { zh: "开赛时间", en: "Start time" },
    startsHint: { zh: "留空则由你手动开赛", en: "Leave it empty to start by hand" },
    checkIn: { zh: "需要签到", en: "Ask for check-in" },
    checkInHint: {
      zh: `只有签到的人参赛。开赛前 ${checkInMinutes} 分钟开始签到；没有开赛时间则立即开始`,
      en: `Only those who check in play. It opens ${checkInMinutes} minutes before the start time, or at once without one`,
    },
    wait: { zh: "每局等人多久", en: "Wait for each game" },
    waitHint: { zh: "到时还没准备的人判负", en: "Whoever isn't ready by then forfeits" },
    unsuited: { zh: "这个模式不能办比赛，请换一个。", en: "This mode has no tournaments. Choose another." },
  },
  minutes(minutes: number) {
    const [count, zh, en] =
      minutes % 1440 === 0
        ? [minutes / 1440, "天", "day"]
        : minutes % 60 === 0
          ? [minutes / 60, "小时", "hour"]
          : [minutes, "分钟", "minute"];
    return { zh: `${count} ${zh}`, en: `${count} ${en}${count === 1 ? "" : "s"}` };
  },

  own: {
    enter: { zh: "报名", en: "Enter" },
    enterLate: { zh: "中途加入", en: "Enter late" },
    comeBack: { zh: "重新加入", en: "Come back" },
    withdraw: { zh: "退赛", en: "Withdraw" },
    withdrawTitle: { zh: "确定退赛？", en: "Withdraw?" },
    withdrawBody: {
      zh: "正在进行或等待开始的对局会判负。",
      en: "You lose any game that is running or waiting for you.",
    },
    entered: {
      zh: "你已报名。轮到你时，在桃园的任何页面都会叫你。",
      en: "You have entered. You will be called wherever you are in the hall.",
    },
    checkedIn: { zh: "你已签到，等待开赛。", en: "You have checked in. Waiting for the start." },
    waiting: { zh: "这一轮你已完成，等其他人结束。", en: "Your round is done. Waiting for the others." },
    playing: { zh: "你的对局正在进行。", en: "Your game is running." },
    toGame: { zh: "回到对局", en: "Back to your game" },
    paused: {
      zh: "主办人暂停了比赛，恢复后会叫你。",
      en: "The organiser has paused. You will be called when it goes on.",
    },
    knockedOut: { zh: "你已出局，可以继续观战。", en: "You are out, and welcome to watch." },
    absent: { zh: "你没有按时准备，已不再为你排对局。", en: "You weren't ready in time, and are no longer paired." },
    withdrawn: { zh: "你已退赛。", en: "You have withdrawn." },
    removed: { zh: "主办人取消了你的参赛资格。", en: "The organiser has removed you." },
  },

  call: {
    calls: { zh: "比赛通知", en: "Tournament calls" },
    checkIn: { zh: "签到", en: "Check in" },
    toCheckIn: { zh: "请签到，否则不能参赛", en: "Check in, or you won't be paired" },
    against: (round: number, names: string) => ({
      zh: `第 ${round} 轮：对阵 ${names}`,
      en: `Round ${round}: you meet ${names}`,
    }),
    ready: { zh: "我准备好了", en: "I'm ready" },
    notReady: { zh: "取消准备", en: "Not yet" },
    waitingFor: (names: string) => ({ zh: `等待 ${names}`, en: `Waiting for ${names}` }),
    waitingForAll: { zh: "大家都在线就开始", en: "It starts once everyone is connected" },
    finishFirst: { zh: "先打完眼前这一局", en: "Finish your present game first" },
    left: (time: string) => ({ zh: `还剩 ${time}`, en: `${time} left` }),
    by: (time: { zh: string; en: string }) => ({ zh: `${time.zh} 截止`, en: `By ${time.en}` }),
    fold: { zh: "收起", en: "Later" },
    called: { zh: "比赛在叫你", en: "You are called" },
  },

  tabs: {
    label: { zh: "比赛内容", en: "Parts of the tournament" },
    bracket: { zh: "对阵图", en: "Bracket" },
    standings: { zh: "名次", en: "Standings" },
    entrants: { zh: "选手", en: "Entrants" },
    games: { zh: "对局", en: "Games" },
    rules: { zh: "规则", en: "Rules" },
  },
  nobody: { zh: "还没有人报名", en: "Nobody has entered yet" },
  rank: { zh: "名次", en: "Rank" },
  player: { zh: "选手", en: "Player" },
  score: { zh: "积分", en: "Score" },
  checkedIn: { zh: "已签到", en: "Checked in" },
  out: {
    withdrawn: { zh: "退赛", en: "Withdrew" },
    absent: { zh: "缺席", en: "Absent" },
    removed: { zh: "取消资格", en: "Removed" },
  },
  by: {
    bye: { zh: "轮空", en: "Bye" },
    forfeit: { zh: "弃权", en: "Forfeit" },
    seed: { zh: "按种子晋级", en: "By seed" },
    organiser: { zh: "主办人判定", en: "Set by the organiser" },
    unplayed: { zh: "未赛", en: "Not played" },
  },
  ready: { zh: "已准备", en: "Ready" },
  won: { zh: "胜", en: "Won" },
  watch: { zh: "观战", en: "Watch" },
  replay: { zh: "回放", en: "Replay" },
  game: (game: number) => ({ zh: `第 ${game} 局`, en: `Game ${game}` }),
  void: { zh: "（作废）", en: " (void)" },
  toBeDecided: { zh: "待定", en: "To be decided" },
  projector: { zh: "投影", en: "Projector" },
  leaveProjector: { zh: "退出投影", en: "Leave the projector view" },
  scanToEnter: { zh: "扫码报名", en: "Scan to enter" },
  copyLink: { zh: "复制链接", en: "Copy link" },
  files: {
    standings: { zh: "名次 CSV", en: "Standings CSV" },
    games: { zh: "对局 CSV", en: "Games CSV" },
  },

  rules: {
    points: (win: number, draw: number, bye: number) => ({
      zh: `胜得 ${win} 分，和得 ${draw} 分，轮空得 ${bye} 分。`,
      en: `A win scores ${win}, a draw ${draw}, and a bye ${bye}.`,
    }),
    tablePoints: (roles: string, draw: number, bye: number) => ({
      zh: `获胜按身份得分：${roles}。和局得 ${draw} 分，轮空得 ${bye} 分，中途离开不得分。缺席的座位由电脑补上。`,
      en: `A win scores by role: ${roles}. A draw scores ${draw}, sitting out ${bye}, and walking out nothing. A bot takes a missing player's seat.`,
    }),
    level: {
      zh: `打平则加赛，最多 ${extraGames} 局；仍然打平，种子靠前的晋级。`,
      en: `A level pairing plays on, for up to ${extraGames} more games. After that, the better seed goes through.`,
    },
    wait: (time: { zh: string; en: string }) => ({
      zh: `每局等人 ${time.zh}。到时没准备的人判负，并且不再排对局，直到本人重新加入。`,
      en: `Each game waits ${time.en} for its players. Whoever isn't ready forfeits, and isn't paired again until they come back.`,
    }),
    banned: (heroes: string) => ({ zh: `禁用武将：${heroes}`, en: `Banned heroes: ${heroes}` }),
    tieBreaks: { zh: "同分时依次比较", en: "Equal scores are parted by" },
    rankedBy: { zh: "名次的依据", en: "Places go by" },
    reached: {
      zh: "在哪一轮出局；冠军再多算一轮。同一轮出局的人名次并列。",
      en: "The round in which you went out, and one more for the winner. Those who went out together share a place.",
    },
    buchholz: {
      zh: "各轮对手的积分之和。一桌有几个对手就取平均；轮空按自己的积分算。",
      en: "The sum of your opponents' scores, round by round. A table counts as its average, and a bye as your own score.",
    },
    sonneborn_berger: {
      zh: "你战胜的对手的积分，加上战平的对手积分的一半。得分的轮空按自己的积分算。",
      en: "The scores of those you beat, and half of those you drew with. A bye that scores counts as your own score.",
    },
    head_to_head: { zh: "对同分选手得到的分数。", en: "Your points against those who have the same score." },
    wins: { zh: "赢了几轮，不含轮空。", en: "The rounds that you won, byes left out." },
  },

  organise: {
    title: { zh: "主办", en: "Organise" },
    start: { zh: "开赛", en: "Start" },
    startTitle: { zh: "现在开赛？", en: "Start now?" },
    startBody: (count: number) => ({ zh: `将为 ${count} 人排第一轮。`, en: `The first round is paired for ${count}.` }),
    pause: { zh: "暂停", en: "Pause" },
    resume: { zh: "继续", en: "Resume" },
    edit: { zh: "修改", en: "Edit" },
    end: { zh: "提前结束", en: "End early" },
    endTitle: { zh: "提前结束比赛？", en: "End the tournament now?" },
    endBody: {
      zh: "正在进行的对局作废，名次以现在为准。",
      en: "Running games are called off, and the standings stay as they are.",
    },
    delete: { zh: "删除", en: "Delete" },
    deleteTitle: { zh: "删除这场比赛？", en: "Delete this tournament?" },
    deleteBody: { zh: "名次和奖杯都会消失，不能恢复。", en: "Its standings and trophies go with it, for good." },
    remove: (name: string) => ({ zh: `取消 ${name} 的资格`, en: `Remove ${name}` }),
    removeBody: { zh: "对方不能再加入这场比赛。", en: "They can't come back into this tournament." },
    correct: { zh: "改判", en: "Correct" },
    correctHint: {
      zh: "所有人都会看到你的操作。正在进行的对局会被叫停。",
      en: "Everyone will see what you did. A running game is called off.",
    },
    result: { zh: "结果", en: "Result" },
    wins: (name: string) => ({ zh: `${name} 胜`, en: `${name} wins` }),
    draw: { zh: "和局", en: "Draw" },
    noWinners: { zh: "不选任何人即为和局。", en: "With nobody chosen, it is a draw." },
    setResult: { zh: "判定结果", en: "Set the result" },
    playAgain: { zh: "重赛", en: "Play it again" },
  },

  deeds: {
    title: { zh: "主办记录", en: "What the organiser did" },
    organiser: { zh: "主办人", en: "The organiser" },
    onTime: { zh: "比赛按时开始", en: "The tournament started on time" },
    postponed: { zh: "到点时人数不够，等待主办人开赛", en: "Too few at the start time, so it waits for the organiser" },
    changed: (who: string) => ({ zh: `${who} 修改了名称或时间`, en: `${who} changed the name or the times` }),
    started: (who: string) => ({ zh: `${who} 宣布开赛`, en: `${who} started the tournament` }),
    paused: (who: string) => ({ zh: `${who} 暂停了比赛`, en: `${who} paused the tournament` }),
    resumed: (who: string) => ({ zh: `${who} 恢复了比赛`, en: `${who} resumed the tournament` }),
    ended: (who: string) => ({ zh: `${who} 提前结束了比赛`, en: `${who} ended the tournament early` }),
    removed: (who: string, whom: string) => ({ zh: `${who} 取消了 ${whom} 的资格`, en: `${who} removed ${whom}` }),
    replayed: (who: string, players: string, round: number) => ({
      zh: `${who} 让 ${players} 重赛（第 ${round} 轮）`,
      en: `${who} had a game replayed in round ${round}: ${players}`,
    }),
    ruled: (who: string, players: string, round: number, winners: string) => ({
      zh: `${who} 判定第 ${round} 轮 ${players} 的结果：${winners ? `${winners} 胜` : "和局"}`,
      en: `${who} set a result in round ${round} (${players}): ${winners ? `${winners} won` : "a draw"}`,
    }),
  },

  trophies: { zh: "奖杯", en: "Trophies" },
  place: (place: number) => ({
    zh: ["冠军", "亚军", "季军"][place - 1] ?? "",
    en: ["Winner", "Second", "Third"][place - 1] ?? "",
  }),
} satisfies Strings;
