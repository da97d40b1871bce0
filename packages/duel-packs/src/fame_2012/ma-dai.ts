import {
  type Color,
  type Duel,
  distance,
  type Effect,
  type Hero,
  isSlash,
  judge,
  type Player,
  type Skill,
  somePlayers,
  sure,
  type Text,
} from "@taoyuan/duel/pack";

function silencing(color: Color, label: Text): Effect {
  return {
    label,
    vetoes: { bans: (_, { card, verb }) => verb !== "discard" && card.fromHand && card.color === color },
  };
}

const qianxi: Skill = {
  id: "qianxi",
  name: { zh: "潜袭", en: "Stealth Attack" },
  text: {
    zh: "准备阶段，你可以判定，然后选择距离为1的一名角色：本回合其不能使用或打出与结果同色的手牌。",
    en: "In your prepare phase you may judge, and then choose a player at distance 1. This turn they can't use or play hand cards of the result's colour.",
  },
  rulings: [
    {
      zh: "红色时其不能用手牌里的【桃】救人。八卦阵和由装备转化的牌不受影响。",
      en: "Under red they can't rescue with a Peach from the hand. Eight Trigrams, and cards made of equipped ones, still work.",
    },
    { zh: "只要其有手牌，仍会照常被询问。", en: "They are asked as usual, so long as they have a hand card." },
  ],
  prompts: {
    invoke: { zh: "是否发动潜袭，进行判定？", en: "Stealth Attack: judge?" },
    prey: {
      zh: "选择一名角色，本回合其不能出与{suit}同色的手牌",
      en: "Choose who can't use or play hand cards of the colour of {suit} this turn.",
    },
  },
  effects: {
    qianxi_red: silencing("red", { zh: "潜袭·禁红", en: "No red cards" }),
    qianxi_black: silencing("black", { zh: "潜袭·禁黑", en: "No black cards" }),
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare" || !(yield* power.confirm())) return;
      const { color, suit } = sure(yield* judge(duel, owner, { cause: qianxi.id, hits: () => true }));
      const near = neighbours(duel, owner);
      if (!owner.alive || near.length === 0) return;
      const prey = yield* power.askMust(owner, [{ targets: somePlayers(near) }], { ask: "prey", suit });
      power.announce(prey);
      duel.mark(sure(prey.targets[0]), `qianxi_${color}`);
    },
  },
  bot: {
    intent: () => -0.7,
    judgement: (mind, { color }, judged) => (color === "red" ? mind.side(judged) : 0),
    // Every Dodge and Peach is red.
    bonus: (mind, { use, targets }) =>
      use &&
      isSlash({ rule: mind.rule(use) }) &&
      targets?.from.some((seat) => mind.at(seat).marks.qianxi_red && mind.side(mind.at(seat)) < 0)
        ? 0.8
        : 0,
    asks: {
      invoke: (mind) => (neighbours(mind.duel, mind.me).some((other) => mind.side(other) < 0) ? { value: 1 } : null),
      prey: (mind, option) => mind.aim(option, (prey) => mind.harm(prey)),
    },
  },
};

function neighbours(duel: Duel, player: Player): Player[] {
  return duel.others(player).filter((other) => distance(duel, player, other) === 1);
}

export const maDai: Hero = {
  id: "ma_dai",
  name: { zh: "马岱", en: "Ma Dai" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: ["mashu", qianxi],
  level: 9,
};
