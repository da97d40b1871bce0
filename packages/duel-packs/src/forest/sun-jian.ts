import { cardsOf, draw, type Hero, lostHp, type Skill, somePlayers, sure, tellToDiscard } from "@taoyuan/duel/pack";

const yinghun: Skill = {
  id: "yinghun",
  name: { zh: "英魂", en: "Hero's Spirit" },
  text: {
    zh: "准备阶段，若你已受伤，可以令另一名角色摸X张牌再弃一张，或摸一张牌再弃X张（X为你已损失的体力）。",
    en: "In your prepare phase, with X hp lost, you may have another player draw X and discard one, or draw one and discard X.",
  },
  prompts: {
    invoke: { zh: "是否对一名其他角色发动英魂？", en: "Use Hero's Spirit on another player?" },
    discard: { zh: "{source}发动英魂：请弃置{count}张牌", en: "{source}'s Hero's Spirit: discard {count}." },
  },
  choices: {
    bless: { zh: "摸{count}张，弃1张", en: "Draw {count}, discard 1" },
    curse: { zh: "摸1张，弃{count}张", en: "Draw 1, discard {count}" },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      const lost = lostHp(owner);
      if (phase !== "prepare" || lost === 0) return;
      const targets = somePlayers(duel.others(owner));
      const offers = (lost === 1 ? ["bless"] : ["bless", "curse"]).map((choice) => ({ choice, targets }));
      const answer = yield* power.offer(offers, { count: lost });
      if (!answer) return;

      const target = sure(answer.targets[0]);
      const blessed = answer.option.choice === "bless";
      draw(duel, target, blessed ? lost : 1);
      yield* tellToDiscard(power, target, cardsOf(target), blessed ? 1 : lost, { ask: "discard", source: owner.seat });
    },
  },
  bot: {
    intent: (choice) => (choice === "bless" ? 1 : -1),
    asks: {
      invoke: (mind, option, { count = 1 }) =>
        mind.aim(option, (target) => {
          const net = option.choice === "bless" ? count - 1 : 1 - Math.min(count, cardsOf(target).length + 1);
          // Choosing what to discard is worth a little too.
          return mind.side(target) * (net + 0.3);
        }),
    },
  },
};

export const sunJian: Hero = {
  id: "sun_jian",
  name: { zh: "孙坚", en: "Sun Jian" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [yinghun],
  level: 13,
};
