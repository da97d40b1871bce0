import { draw, type Hero, type Skill, turnOver } from "@taoyuan/duel/pack";

const jushou: Skill = {
  id: "jushou",
  name: { zh: "据守", en: "Hold the Fort" },
  text: {
    zh: "结束阶段，你可以摸三张牌，然后翻面。",
    en: "In your finish phase you may draw three cards, and then turn over.",
  },
  rulings: [
    {
      zh: "若本回合已被翻面，再翻一次就回到正面，不会错过回合。",
      en: "If he was turned face down earlier in the turn, this turns him back, and he misses no turn.",
    },
  ],
  prompts: { invoke: { zh: "是否发动据守，摸三张牌并翻面？", en: "Hold the Fort: draw three cards and turn over?" } },
  on: {
    *phaseBegun(power, phase) {
      if (phase !== "finish" || !(yield* power.confirm())) return;
      draw(power.duel, power.owner, 3);
      turnOver(power.duel, power.owner);
    },
  },
  bot: { asks: { invoke: ({ me }) => ({ value: me.faceDown ? 5 : 1.5 - me.hand.length }) } },
};

export const caoRen: Hero = {
  id: "cao_ren",
  name: { zh: "曹仁", en: "Cao Ren" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [jushou],
  level: 3,
};
