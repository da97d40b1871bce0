import { NO_SLASH_LIMIT } from "../cards/weapons.ts";
import type { Hero, Skill } from "../engine/rules.ts";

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
  pack: "standard",
  skills: [paoxiao],
  strength: { alone: 40, inCompany: 44 },
};
