import { dismantle, type Hero, type Skill } from "@taoyuan/duel/pack";

const qixi: Skill = {
  id: "qixi",
  name: { zh: "奇袭", en: "Night Raid" },
  text: {
    zh: "你可以把一张黑色的手牌或装备当【过河拆桥】使用。",
    en: "You may use a black hand or equipped card as a Dismantle.",
  },
  conversions: [{ as: dismantle, from: "hand_or_equipment", accepts: ({ color }) => color === "black" }],
};

export const ganNing: Hero = {
  id: "gan_ning",
  name: { zh: "甘宁", en: "Gan Ning" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [qixi],
  level: 1,
};
