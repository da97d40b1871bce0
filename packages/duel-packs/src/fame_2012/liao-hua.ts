import { extraPlayPhase, type Hero, heal, type Skill, turnOver } from "@taoyuan/duel/pack";

const dangxian: Skill = {
  id: "dangxian",
  name: { zh: "当先", en: "Vanguard" },
  text: { zh: "你的回合开始时，先进行一个额外的出牌阶段。", en: "Your turn starts with an extra play phase." },
  rulings: [
    {
      zh: "它在判定之前，所以【乐不思蜀】只跳过通常的出牌阶段。",
      en: "It comes before his judgements, so Indulgence costs him only the ordinary play phase.",
    },
    {
      zh: "每个出牌阶段各能出一张【杀】，但整个回合只能用一张【酒】，没用掉的酒劲会保留。",
      en: "Each play phase has its own Slash, but the turn has one Wine. An unspent Wine bonus carries over.",
    },
  ],
  compulsory: true,
  on: {
    *turnBegun(power) {
      power.announce();
      yield* extraPlayPhase(power.duel, power.owner);
    },
  },
};

const fuli: Skill = {
  id: "fuli",
  name: { zh: "伏枥", en: "Old Warhorse" },
  text: {
    zh: "每局限一次，你濒死时，可以把体力回复至场上的势力数，然后翻面。",
    en: "Once a game, while dying: heal until your hp is the number of kingdoms among the living, and turn over.",
  },
  rulings: [
    {
      zh: "他自己的势力也算，所以总能获救。背面朝上时会翻回正面。",
      en: "His own kingdom counts, so it always saves him. If he was face down, he turns face up.",
    },
  ],
  marks: { fuli: { zh: "已伏枥", en: "Warhorse spent" } },
  limited: true,
  rescue: {
    offers: ({ owner }, dying) => (dying === owner ? [{}] : []),
    *run({ duel, owner }) {
      yield* heal(duel, owner, duel.kingdomCount() - owner.hp);
      turnOver(duel, owner);
    },
  },
};

export const liaoHua: Hero = {
  id: "liao_hua",
  name: { zh: "廖化", en: "Liao Hua" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [dangxian, fuli],
  level: 11,
};
