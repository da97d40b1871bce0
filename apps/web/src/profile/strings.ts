import type { Strings } from "../ui/index.ts";

const games = (count: number): string => (count === 1 ? "1 game" : `${count} games`);

export const strings = {
  missing: { zh: "查无此人", en: "No such player" },
  missingWhy: {
    zh: "链接可能写错了，或者这个账号已经注销。",
    en: "The link may be wrong, or the account was deleted.",
  },
  level: (level: number) => ({ zh: `${level} 级`, en: `Level ${level}` }),
  toNextLevel: (xp: number, level: number) => ({
    zh: `再得 ${xp} 经验升到 ${level} 级`,
    en: `${xp} XP to level ${level}`,
  }),
  joined: (date: string) => ({ zh: `${date}加入`, en: `Joined ${date}` }),
  settings: { zh: "个人中心", en: "Settings" },
  message: { zh: "私信", en: "Message" },
  rating: { zh: "等级分", en: "Rating" },
  provisional: { zh: "对局还少，暂定", en: "Provisional" },
  unrated: { zh: "还没打过排位", en: "No rated games yet" },
  unratedOneOnOne: { zh: "还没打过一对一排位", en: "No rated one-on-one yet" },
  peak: (rating: number) => ({ zh: `近期最高 ${rating}`, en: `Recent best ${rating}` }),
  rank: { zh: "排名", en: "Rank" },
  standings: { zh: "查看群雄榜", en: "See the standings" },
  ratedGames: { zh: "排位", en: "Rated" },
  casualGames: { zh: "休闲", en: "Casual" },
  practice: { zh: "练习", en: "Practice" },
  wins: { zh: "胜", en: "won" },
  losses: { zh: "负", en: "lost" },
  draws: { zh: "和", en: "drawn" },
  chart: { zh: "等级分走势", en: "Rating over time" },
  chartSummary: (count: number, first: number, last: number) => ({
    zh: `最近 ${count} 局排位，等级分从 ${first} 到 ${last}`,
    en: `Rating over ${games(count)}, from ${first} to ${last}`,
  }),
  chartStart: { zh: "起点", en: "At the start" },
  noChart: { zh: "打一局排位，这里就有曲线了", en: "The curve starts with the first rated game" },
  heroes: { zh: "常用武将", en: "Favourite heroes" },
  noHeroes: { zh: "还没有武将上过阵", en: "No hero has taken the field yet" },
  heroRecord: (played: number, wins: number) => ({
    zh: `${played} 局 ${wins} 胜`,
    en: `Won ${wins} of ${played}`,
  }),
  history: { zh: "对局记录", en: "Match history" },
  noHistory: { zh: "还没有打完的对局", en: "No finished duels yet" },
  play: { zh: "去打一局", en: "Play one" },
  outcomes: {
    win: { zh: "胜", en: "Won" },
    loss: { zh: "负", en: "Lost" },
    draw: { zh: "和", en: "Draw" },
    void: { zh: "无效", en: "Void" },
  },
  against: (name: string) => ({ zh: `对 ${name}`, en: `vs ${name}` }),
  among: (players: number) => ({ zh: `${players} 人对局`, en: `${players} players` }),
  replay: { zh: "看回放", en: "Watch the replay" },
} satisfies Strings;
