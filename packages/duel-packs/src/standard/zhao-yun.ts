import { dodge, type Hero, isSlash, type Skill, slash } from "@taoyuan/duel/pack";

const longdan: Skill = {
  id: "longdan",
  name: { zh: "龙胆", en: "Dragon Heart" },
  text: {
    zh: "你可以把【杀】当【闪】、把【闪】当【杀】使用或打出。",
    en: "You may use or play a Slash as a Dodge, and a Dodge as a Slash.",
  },
  conversions: [
    { as: dodge, accepts: isSlash },
    { as: slash, accepts: ({ rule }) => rule === dodge },
  ],
};

export const zhaoYun: Hero = {
  id: "zhao_yun",
  name: { zh: "赵云", en: "Zhao Yun" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [longdan],
  level: 1,
};
