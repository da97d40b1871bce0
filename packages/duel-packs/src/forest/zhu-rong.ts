import {
  barbarians,
  cardsOf,
  gainFromTable,
  type Hero,
  hasHandCards,
  isSlash,
  pickFrom,
  pindian,
  type Skill,
  take,
} from "@taoyuan/duel/pack";

const juxiang: Skill = {
  id: "juxiang",
  name: { zh: "巨象", en: "War Elephant" },
  text: {
    zh: "【南蛮入侵】对你无效。其他角色使用的【南蛮入侵】结算完后，你获得它。",
    en: "Barbarian Raid has no effect on you. When another player's has finished, you gain it.",
  },
  compulsory: true,
  vetoes: { unaffectedBy: (_, { rule }) => rule === barbarians },
  onOthers: {
    useFinished(power, { card }) {
      const { duel, owner } = power;
      if (card.rule !== barbarians || duel.onTable(card.parts).length === 0) return;
      power.announce();
      gainFromTable(duel, owner, card.parts);
    },
  },
};

const lieren: Skill = {
  id: "lieren",
  name: { zh: "烈刃", en: "Fierce Blade" },
  text: {
    zh: "你的【杀】对目标造成伤害后，你可以与其拼点：若你赢，获得其一张手牌或装备。",
    en: "After your Slash damages its target, you may start a rank contest with them. If you win, take one of their hand or equipped cards.",
  },
  prompts: {
    invoke: { zh: "是否发动烈刃，与{target}拼点？", en: "Fierce Blade: start a rank contest with {target}?" },
    pick: { zh: "选择{target}的一张牌获得", en: "Pick a card of {target}'s to take." },
  },
  on: {
    *damageDealt(power, damage) {
      const { duel, owner } = power;
      const { target } = damage;
      if (!isSlash(damage.card) || !damage.direct || !target.alive || ![owner, target].every(hasHandCards)) return;
      if (!(yield* power.confirm({ target: target.seat })) || !(yield* pindian(power, target))) return;
      if (cardsOf(target).length === 0) return;
      const picked = yield* power.askMust(owner, pickFrom(target), { ask: "pick", target: target.seat });
      yield* take(duel, owner, target, picked.cards);
    },
  },
  bot: {
    asks: {
      invoke(mind, _, { target }) {
        const { chance, cost } = mind.contest();
        return { value: chance - cost - (1 + chance) * mind.side(mind.at(target)) };
      },
    },
  },
};

export const zhuRong: Hero = {
  id: "zhu_rong",
  name: { zh: "祝融", en: "Zhu Rong" },
  kingdom: "shu",
  gender: "female",
  hp: 4,
  skills: [juxiang, lieren],
  level: 12,
};
