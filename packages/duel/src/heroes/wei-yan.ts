import { heal } from "../engine/health.ts";
import { isWounded } from "../engine/player.ts";
import type { Hero, Skill } from "../engine/rules.ts";

const kuanggu: Skill = {
  id: "kuanggu",
  name: { zh: "狂骨", en: "Wild Blood" },
  text: {
    zh: "你每对距离1以内的角色造成1点伤害，回复1点体力。",
    en: "Heal 1 for each point of damage you deal to a player within distance 1.",
  },
  compulsory: true,
  on: {
    damageDealt(power, damage) {
      if (damage.distance > 1 || !isWounded(power.owner)) return;
      power.announce();
      heal(power.duel, power.owner, damage.amount);
    },
  },
};

export const weiYan: Hero = {
  id: "wei_yan",
  name: { zh: "魏延", en: "Wei Yan" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  pack: "wind",
  skills: [kuanggu],
  strength: { alone: 49, inCompany: 44 },
};
