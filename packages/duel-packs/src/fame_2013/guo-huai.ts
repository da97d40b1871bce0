import { draw, type Hero, hpOf, type Player, type Skill } from "@taoyuan/duel/pack";

const USED = "jingce_used";

const jingce: Skill = {
  id: "jingce",
  name: { zh: "精策", en: "Fine Planning" },
  text: {
    zh: "出牌阶段结束时，若你本回合使用的牌数不少于你的体力，可以摸两张牌。",
    en: "At the end of your play phase, if you have used at least as many cards this turn as your hp, you may draw two.",
  },
  rulings: [
    {
      zh: "装备、【无懈可击】、被抵消的锦囊、转化或视为使用的牌各算一张；打出和重铸的牌不算。",
      en: "Equipment, a Nullify, a cancelled trick and a converted or virtual card each count once. Played and recast cards don't.",
    },
  ],
  prompts: { invoke: { zh: "是否发动精策，摸两张牌？", en: "Fine Planning: draw two?" } },
  counts: { [USED]: { zh: "已用牌", en: "Used" } },
  on: {
    cardUsed({ duel, owner }) {
      if (duel.turn === owner.seat) duel.mark(owner, USED);
    },
    *phaseEnded(power, phase) {
      if (phase === "play" && stillNeeded(power.owner) <= 0 && (yield* power.confirm()))
        draw(power.duel, power.owner, 2);
    },
  },
  bot: { bonus: ({ duel, me }, { use }) => (use && duel.turn === me.seat && stillNeeded(me) === 1 ? 1.2 : 0) },
};

function stillNeeded(player: Player): number {
  return hpOf(player) - (player.marks[USED] ?? 0);
}

export const guoHuai: Hero = {
  id: "guo_huai",
  name: { zh: "郭淮", en: "Guo Huai" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [jingce],
  level: 4,
};
