import { type Hero, hasHandCards, possible, type Skill, somePlayers, take } from "@taoyuan/duel/pack";

const tuxi: Skill = {
  id: "tuxi",
  name: { zh: "突袭", en: "Surprise Raid" },
  text: {
    zh: "摸牌阶段，你可以不摸牌，改为获得一至两名其他角色的各一张手牌。",
    en: "Instead of your draw, you may take one hand card each from one or two other players.",
  },
  prompts: {
    invoke: {
      zh: "是否发动突袭，放弃摸牌，改为获得至多两名角色的各一张手牌？",
      en: "Surprise Raid: instead of drawing, take a hand card from up to two players?",
    },
  },
  on: {
    *drawing(power, drawing) {
      const { duel, owner } = power;
      const raid = yield* power.offer(possible({ targets: somePlayers(duel.others(owner).filter(hasHandCards), 2) }));
      if (!raid) return;
      drawing.replaced = true;
      for (const target of duel.inActionOrder(raid.targets))
        yield* take(duel, owner, target, duel.random.sample(target.hand, 1));
    },
  },
  bot: {
    asks: {
      invoke(mind, option) {
        // One card that was held back is worse than two fresh ones, unless he has no room for them.
        const spoil = mind.excess >= 0 ? 1.1 : 0.8;
        const raid = mind.aim(option, (target) => spoil - mind.side(target));
        return { ...raid, value: raid.value - 2 };
      },
    },
  },
};

export const zhangLiao: Hero = {
  id: "zhang_liao",
  name: { zh: "张辽", en: "Zhang Liao" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [tuxi],
  level: 2,
};
