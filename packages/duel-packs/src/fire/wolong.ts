import { consultTrigrams, fireAttack, type Hero, nullify, type Skill, trigramsJudgement } from "@taoyuan/duel/pack";

const bazhen: Skill = {
  id: "bazhen",
  name: { zh: "八阵", en: "Eight Formations" },
  text: {
    zh: "你没有装备防具时，视为装备着【八卦阵】。",
    en: "While you wear no armour, you count as having Eight Trigrams.",
  },
  prompts: {
    invoke: {
      zh: "是否发动八阵？判定为红色即视为出【闪】",
      en: "Try the Eight Formations? A red card counts as a Dodge.",
    },
  },
  compulsory: true,
  on: {
    *requested(power, request) {
      if (!power.duel.equipped(power.owner, "armor")) yield* consultTrigrams(power, request);
    },
  },
  bot: { judgement: trigramsJudgement },
};

const huoji: Skill = {
  id: "huoji",
  name: { zh: "火计", en: "Fire Scheme" },
  text: { zh: "你可以把一张红色手牌当【火攻】使用。", en: "You may use a red hand card as a Fire Attack." },
  conversions: [{ as: fireAttack, accepts: ({ color }) => color === "red" }],
};

const kanpo: Skill = {
  id: "kanpo",
  name: { zh: "看破", en: "See Through" },
  text: { zh: "你可以把一张黑色手牌当【无懈可击】使用。", en: "You may use a black hand card as a Nullify." },
  conversions: [{ as: nullify, accepts: ({ color }) => color === "black" }],
};

export const wolong: Hero = {
  id: "wolong",
  name: { zh: "卧龙诸葛亮", en: "Sleeping Dragon" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [bazhen, huoji, kanpo],
  level: 11,
};
