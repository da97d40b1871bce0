import { type Hero, type Skill, slash } from "@taoyuan/duel/pack";

const wusheng: Skill = {
  id: "wusheng",
  name: { zh: "武圣", en: "Saint of War" },
  text: {
    zh: "你可以把一张红色的手牌或装备当【杀】使用或打出。",
    en: "You may use or play a red hand or equipped card as a Slash.",
  },
  conversions: [{ as: slash, from: "hand_or_equipment", accepts: ({ color }) => color === "red" }],
};

export const guanYu: Hero = {
  id: "guan_yu",
  name: { zh: "关羽", en: "Guan Yu" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [wusheng],
  level: 1,
};
