import type { Strings } from "../ui/index.ts";

export const strings = {
  title: { zh: "赛季", en: "Seasons" },
  subtitle: {
    zh: "每个赛季只算自己的对局，结束后排名一直保留",
    en: "Each counts its own games, and keeps its standings when it ends",
  },
  toStandings: { zh: "群雄榜", en: "Standings" },
  season: { zh: "赛季", en: "Season" },
  none: { zh: "还没有赛季", en: "No season yet" },
  states: {
    coming: { zh: "未开始", en: "Coming" },
    running: { zh: "进行中", en: "Running" },
    ended: { zh: "已结束", en: "Ended" },
  },
  span: (first: string, last: string) => ({ zh: `${first} 至 ${last}`, en: `${first} to ${last}` }),
  game: { zh: "游戏", en: "Game" },
  points: { zh: "积分", en: "Points" },
  record: { zh: "胜 / 负 / 和", en: "W / L / D" },
  standings: { zh: "赛季排名", en: "Season standings" },
  noGames: { zh: "还没有计入的对局", en: "No game has counted yet" },
  counting: { zh: "正在统计之前的对局…", en: "Counting the earlier games…" },
  scoring: {
    zh: "胜 1 分，和 ½ 分；同分时局数少的在前。至少两位真人的对局才计入。",
    en: "A win scores 1 and a draw ½; of equal points, fewer games lead. A game counts if two or more people play it.",
  },
  inGroup: { zh: "只算本群组牌桌和比赛里的对局。", en: "Only games at the group's own tables and tournaments count." },
  create: { zh: "新赛季", en: "New season" },
  edit: { zh: "修改赛季", en: "Edit the season" },
  name: { zh: "赛季名称", en: "Season's name" },
  firstDay: { zh: "第一天", en: "First day" },
  firstDayHint: {
    zh: "可以选过去的日子，已经打完的对局也会计入",
    en: "It may be in the past: games already played count too",
  },
  lastDay: { zh: "最后一天", en: "Last day" },
  needsDays: { zh: "请选择第一天和最后一天", en: "Choose the first and the last day" },
  ratedOnly: { zh: "只算排位", en: "Rated games only" },
  ratedHint: {
    zh: "关闭后，休闲局、24 点和扫雷比赛、抢答也计入",
    en: "Off, casual duels, races and live quizzes count too",
  },
  save: { zh: "保存", en: "Save" },
  remove: { zh: "删除赛季", en: "Delete the season" },
  askRemove: (name: string) => ({ zh: `删除“${name}”和它的排名？`, en: `Delete “${name}” and its standings?` }),
} satisfies Strings;
