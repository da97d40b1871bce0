import { draw, type Hero, hasHandCards, indulgence, type Skill, snatch } from "@taoyuan/duel/pack";

const qianxun: Skill = {
  id: "qianxun",
  name: { zh: "谦逊", en: "Modesty" },
  text: { zh: "你不能被指定为【顺手牵羊】或【乐不思蜀】的目标。", en: "No Snatch or Indulgence can be aimed at you." },
  compulsory: true,
  vetoes: { cannotBeTargeted: (_, rule) => rule === snatch || rule === indulgence },
};

const lianying: Skill = {
  id: "lianying",
  name: { zh: "连营", en: "Linked Camps" },
  text: { zh: "你失去最后的手牌后，可以摸一张牌。", en: "When you lose your last hand card, you may draw one." },
  prompts: { invoke: { zh: "是否发动连营，摸一张牌？", en: "Linked Camps: draw a card?" } },
  on: {
    *cardsLost(power, { hand }) {
      const { duel, owner } = power;
      if (hand.length > 0 && !hasHandCards(owner) && (yield* power.confirm())) draw(duel, owner, 1);
    },
  },
  bot: { bonus: (mind, _, cards) => (mind.empties(cards) ? 1 : 0) },
};

export const luXun: Hero = {
  id: "lu_xun",
  name: { zh: "陆逊", en: "Lu Xun" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [qianxun, lianying],
  level: 7,
};
