import { type Hero, heal, isWounded, type Skill } from "@taoyuan/duel/pack";

const kuanggu: Skill = {
  id: "kuanggu",
  name: { zh: "狂骨", en: "Wild Blood" },
  text: {
    zh: "你每对距离1以内的角色造成1点伤害，回复1点体力。",
    en: "Heal 1 for each point of damage you deal to a player within distance 1.",
  },
  compulsory: true,
  on: {
    *damageDealt(power, damage) {
      if (damage.distance > 1 || !isWounded(power.owner)) return;
      power.announce();
      yield* heal(power.duel, power.owner, damage.amount);
    },
  },
};

export const weiYan: Hero = {
  id: "wei_yan",
  name: { zh: "魏延", en: "Wei Yan" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [kuanggu],
  level: 10,
};
