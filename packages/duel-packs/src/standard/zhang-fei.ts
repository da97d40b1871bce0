import { type Hero, NO_SLASH_LIMIT, type Skill } from "@taoyuan/duel/pack";

const paoxiao: Skill = {
  id: "paoxiao",
  name: { zh: "咆哮", en: "Battle Roar" },
  text: { zh: "你使用【杀】没有次数限制。", en: "You may use any number of Slashes." },
  compulsory: true,
  adjusts: NO_SLASH_LIMIT,
};

export const zhangFei: Hero = {
  id: "zhang_fei",
  name: { zh: "张飞", en: "Zhang Fei" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [paoxiao],
  level: 1,
};
