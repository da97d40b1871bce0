import type { Strings } from "../../ui/index.ts";

export const strings = {
  mode: { zh: "玩法", en: "Mode" },
  seats: { zh: "人数", en: "Seats" },
  clock: { zh: "每步限时", en: "Time for each move" },
  noClock: { zh: "不限时（仅限人机）", en: "No clock (only against bots)" },
  responseClock: { zh: "响应限时", en: "Time to step in" },
  responseHint: { zh: "用于无懈可击和濒死求援", en: "For a Nullify or a rescue" },
  more: { zh: "武将范围与更多设置", en: "Heroes and more" },
  packs: { zh: "武将包", en: "Hero packs" },
  banned: (count: number) => ({ zh: `禁用武将（${count}）`, en: `Banned heroes (${count})` }),
  freeChoice: { zh: "自由选将", en: "Free choice of hero" },
  freeChoiceHint: { zh: "从全部武将中任选，不计等级分", en: "Pick from every hero. Never rated" },
  collection: { zh: "只用已拥有的武将", en: "Owned heroes only" },
  collectionHint: {
    zh: "每人从自己的收藏中抽选武将，不计等级分",
    en: "Each player is offered heroes from their own collection. Never rated",
  },

  level: { zh: "电脑难度", en: "Level of the bots" },
  playBots: { zh: "人机对战", en: "Play bots" },
  newTable: { zh: "开一桌", en: "New table" },
  tutorial: { zh: "新手教程", en: "Tutorial" },
  puzzles: { zh: "残局", en: "Puzzles" },
  rules: { zh: "规则", en: "Rules" },
  rulesIntro: {
    zh: "一个回合怎么打、四种玩法，以及每张牌和每名武将",
    en: "How a turn goes, the four modes, and every card and hero",
  },
  tabs: {
    basics: { zh: "入门", en: "Basics" },
    modes: { zh: "玩法", en: "Modes" },
    cards: { zh: "卡牌", en: "Cards" },
    heroes: { zh: "武将", en: "Heroes" },
    controls: { zh: "操作", en: "Controls" },
  },
  search: { zh: "搜索名称或效果", en: "Search names and effects" },
  nothingFound: { zh: "没有找到", en: "Nothing matches" },
  copies: (count: number) => ({ zh: `共 ${count} 张`, en: `${count} in the deck` }),
  notOneOnOne: { zh: "不在两人对局中出现", en: "Not offered in two-player games" },
} satisfies Strings;
