import { draw, type Hero, type Skill } from "@taoyuan/duel/pack";

const jizhi: Skill = {
  id: "jizhi",
  name: { zh: "集智", en: "Gathered Wisdom" },
  text: { zh: "你使用非延时锦囊时，可以摸一张牌。", en: "When you use an instant trick, you may draw a card." },
  prompts: { invoke: { zh: "是否发动集智，摸一张牌？", en: "Gathered Wisdom: draw a card?" } },
  on: {
    *cardUsed(power, { card }) {
      if (card.rule.type === "trick" && (yield* power.confirm())) draw(power.duel, power.owner, 1);
    },
  },
  bot: {
    bonus: (mind, { use }) => (use && mind.rule(use).type === "trick" ? 1 : 0),
    keeps: ({ rule }) => (rule.type === "trick" ? 0.5 : 0),
  },
};

const qicai: Skill = {
  id: "qicai",
  name: { zh: "奇才", en: "Inventor" },
  text: { zh: "你使用锦囊没有距离限制。", en: "Your tricks reach any distance." },
  compulsory: true,
  adjusts: { reach: (reach, _, { type }) => (type === "trick" || type === "delayed" ? Infinity : reach) },
};

export const huangYueying: Hero = {
  id: "huang_yueying",
  name: { zh: "黄月英", en: "Huang Yueying" },
  kingdom: "shu",
  gender: "female",
  hp: 3,
  skills: [jizhi, qicai],
  level: 4,
};
