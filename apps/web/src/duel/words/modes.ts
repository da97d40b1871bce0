// Apart from the other terms, because the lobby's first load includes these.
import type { Text } from "@taoyuan/protocol";
import type { Mode } from "@taoyuan/protocol/duel";

export const duelName: Text = { zh: "三国对决", en: "Card duel" };
export const duelBlurb: Text = {
  zh: "四十名武将，一百六十张牌，四种玩法",
  en: "Forty heroes, 160 cards and four ways to play",
};

export const modeNames: Record<Mode, Text> = {
  single: { zh: "单挑", en: "Single duel" },
  kof: { zh: "三将车轮战", en: "Three heroes" },
  team: { zh: "二对二", en: "Two against two" },
  identity: { zh: "身份局", en: "Hidden roles" },
};
