import { type Hero, type Skill, supplyShortage } from "@taoyuan/duel/pack";

const duanliang: Skill = {
  id: "duanliang",
  name: { zh: "断粮", en: "Blockade" },
  text: {
    zh: "你可以把一张黑色的基本牌或装备牌当【兵粮寸断】使用。你的【兵粮寸断】可以指定距离2以内的角色。",
    en: "You may use a black basic or equipment card as Supply Shortage. Your Supply Shortages reach distance 2.",
  },
  conversions: [
    {
      as: supplyShortage,
      from: "hand_or_equipment",
      accepts: ({ color, rule }) => color === "black" && (rule.type === "basic" || rule.type === "equipment"),
    },
  ],
  adjusts: { reach: (reach, _, rule) => (rule === supplyShortage ? 2 : reach) },
};

export const xuHuang: Hero = {
  id: "xu_huang",
  name: { zh: "徐晃", en: "Xu Huang" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [duanliang],
  level: 9,
};
