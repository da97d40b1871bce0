import { cardsWhere, type Hero, lostHp, type Skill, skipPhase } from "@taoyuan/duel/pack";

const zishou: Skill = {
  id: "zishou",
  name: { zh: "自守", en: "Stay at Home" },
  text: {
    zh: "摸牌阶段，你可以多摸等同于已损失体力的牌，然后跳过本回合的出牌阶段。",
    en: "You may draw as many more cards as the hp you have lost, and skip this turn's play phase.",
  },
  rulings: [
    {
      zh: "出牌阶段已被【乐不思蜀】跳过时也能发动。",
      en: "It is still offered when Indulgence has already cost him the play phase.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动自守，多摸{count}张牌并跳过出牌阶段？",
      en: "Stay at Home: draw {count} more and skip your play phase?",
    },
  },
  on: {
    *drawing(power, drawing) {
      const { duel, owner } = power;
      const count = lostHp(owner);
      if (drawing.replaced || count === 0 || !(yield* power.confirm({ count }))) return;
      drawing.count += count;
      skipPhase(duel, owner, "play");
    },
  },
  bot: {
    asks: {
      invoke(mind, _, { count = 0 }) {
        const { duel, me } = mind;
        if (me.marks.skip_play) return { value: 1 };
        const kept = Math.min(count, -mind.excess - 2);
        const idle = cardsWhere(duel, me, me.hand, ({ rule }) => rule.type !== "basic" && rule.targets !== undefined);
        return { value: kept + 0.3 * (count - kept) - 1.4 - idle.length - mind.bestSlash() };
      },
    },
  },
};

const zongshi: Skill = {
  id: "zongshi",
  name: { zh: "宗室", en: "Imperial Kin" },
  text: {
    zh: "场上每有一个势力，你的手牌上限+1。",
    en: "Your hand limit is 1 higher for each kingdom among the living.",
  },
  rulings: [{ zh: "在弃牌时计算，包括他自己的势力。", en: "They are counted when he discards, and his own is one." }],
  compulsory: true,
  adjusts: { handLimit: (limit, { duel }) => limit + duel.kingdomCount() },
};

export const liuBiao: Hero = {
  id: "liu_biao",
  name: { zh: "刘表", en: "Liu Biao" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [zishou, zongshi],
  level: 3,
};
