import { changeMaxHp, type Hero, isSlash, type Skill } from "@taoyuan/duel/pack";

const shiyong: Skill = {
  id: "shiyong",
  name: { zh: "恃勇", en: "Overbold" },
  text: {
    zh: "你受到红色【杀】或带酒劲的【杀】的伤害后，减1点体力上限。",
    en: "After you take damage from a Slash that is red or has the Wine bonus, lose 1 max hp.",
  },
  rulings: [
    {
      zh: "两者兼有也只减1点。传导和转移的伤害也算。先扣体力，再减上限。",
      en: "One that is both costs only 1. Damage along the chains or passed on counts. The damage comes first, so a red Slash takes him from 6 of 6 to 5 of 5.",
    },
  ],
  compulsory: true,
  on: {
    *damageTaken(power, { card, use }) {
      if (!isSlash(card) || !(card?.color === "red" || use?.bonus)) return;
      power.announce();
      yield* changeMaxHp(power.duel, power.owner, -1);
    },
  },
};

export const huaXiong: Hero = {
  id: "hua_xiong",
  name: { zh: "华雄", en: "Hua Xiong" },
  kingdom: "qun",
  gender: "male",
  hp: 6,
  skills: [shiyong],
  level: 2,
};
