import { arrows, type Hero, type Skill, SUITS } from "@taoyuan/duel/pack";

const luanji: Skill = {
  id: "luanji",
  name: { zh: "乱击", en: "Arrow Storm" },
  text: {
    zh: "你可以把两张花色相同的手牌当【万箭齐发】使用。",
    en: "You may use two hand cards of one suit as a Rain of Arrows.",
  },
  conversions: SUITS.map((suit) => ({ as: arrows, from: "two_hand_cards", accepts: (card) => card.suit === suit })),
};

const xueyi: Skill = {
  id: "xueyi",
  name: { zh: "血裔", en: "Noble Blood" },
  text: {
    zh: "每有一名其他群雄角色存活，你的手牌上限+2。",
    en: "Your hand limit is 2 higher for each other living Qun hero.",
  },
  lord: true,
  compulsory: true,
  adjusts: {
    handLimit: (limit, { duel, owner }) =>
      limit + 2 * duel.others(owner).filter(({ kingdom }) => kingdom === "qun").length,
  },
};

export const yuanShao: Hero = {
  id: "yuan_shao",
  name: { zh: "袁绍", en: "Yuan Shao" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [luanji, xueyi],
  level: 15,
};
