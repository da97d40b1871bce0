import { duelCard, type Hero, isSlash, type Skill } from "@taoyuan/duel/pack";

const wushuang: Skill = {
  id: "wushuang",
  name: { zh: "无双", en: "Unrivalled" },
  text: {
    zh: "你的【杀】需要两张【闪】才能抵消。与你【决斗】的角色每次须打出两张【杀】。",
    en: "It takes two Dodges to dodge your Slash. Whoever Duels with you must play two Slashes each time.",
  },
  compulsory: true,
  on: {
    targetFixed(power, aim) {
      if (!isSlash(aim.use.card) && aim.use.card.rule !== duelCard) return;
      power.announce();
      aim.targetNeeds = 2;
    },
    targeted(power, aim) {
      if (aim.use.card.rule !== duelCard) return;
      power.announce();
      aim.userNeeds = 2;
    },
  },
  bot: { duelNeeds: 2 },
};

export const luBu: Hero = {
  id: "lu_bu",
  name: { zh: "吕布", en: "Lü Bu" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [wushuang],
  level: 1,
};
