import { draw, type Hero, hpOf, isSlash, type Skill, turnOver } from "@taoyuan/duel/pack";

const MOST_DRAWN = 5;

const pojun: Skill = {
  id: "pojun",
  name: { zh: "破军", en: "Army Breaker" },
  text: {
    zh: "你的【杀】对目标造成伤害后，你可以令其摸等同于其体力的牌（至多五张），然后翻面。",
    en: "After your Slash damages its target, you may have them draw as many cards as their hp, five at most, and turn over.",
  },
  rulings: [
    {
      zh: "按受伤及获救之后的体力计算，先于对方受伤后的技能。背面朝上的角色会翻回正面。传导的伤害不算。",
      en: "It counts hp after the damage and any rescue, and comes before the victim's own skills. A face-down victim turns face up. Damage along the chains doesn't count.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动破军，令{target}摸{count}张牌并翻面？",
      en: "Army Breaker: have {target} draw {count} and turn over?",
    },
  },
  on: {
    *damageDealt(power, { direct, card, target }) {
      const count = Math.min(hpOf(target), MOST_DRAWN);
      if (!direct || !isSlash(card) || !target.alive || !(yield* power.confirm({ target: target.seat, count }))) return;
      draw(power.duel, target, count);
      turnOver(power.duel, target);
    },
  },
  bot: {
    asks: {
      invoke(mind, _, { target, count = 0 }) {
        const victim = mind.at(target);
        return { value: mind.side(victim) * (count + (victim.faceDown ? 2.8 : -2.8)) };
      },
    },
  },
};

export const xuSheng: Hero = {
  id: "xu_sheng",
  name: { zh: "徐盛", en: "Xu Sheng" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [pojun],
  level: 4,
};
