import {
  discard,
  discardable,
  draw,
  everythingOf,
  type Hero,
  heal,
  ironChain,
  type Skill,
  setChained,
} from "@taoyuan/duel/pack";

const lianhuan: Skill = {
  id: "lianhuan",
  name: { zh: "连环", en: "Chain Scheme" },
  text: {
    zh: "你可以把一张♣手牌当【铁索连环】使用或重铸。",
    en: "You may use or recast a ♣ hand card as an Iron Chain.",
  },
  conversions: [{ as: ironChain, accepts: ({ suit }) => suit === "club" }],
};

const niepan: Skill = {
  id: "niepan",
  name: { zh: "涅槃", en: "Rebirth" },
  text: {
    zh: "每局限一次，你濒死时，可以弃置所有区域里的牌，解开连环，将体力回复至3点，再摸三张牌。",
    en: "Once a game, while dying: discard all that you have, become unchained, go to 3 hp and draw three cards.",
  },
  rulings: [
    {
      zh: "背面朝上时不会因此翻回正面。",
      en: "It doesn't turn him face up.",
    },
  ],
  marks: { niepan: { zh: "已涅槃", en: "Reborn" } },
  limited: true,
  rescue: {
    offers: ({ owner }, dying) => (dying === owner ? [{}] : []),
    *run({ duel, owner }) {
      yield* discard(duel, owner, discardable(duel, owner, everythingOf(owner)));
      setChained(duel, owner, false);
      yield* heal(duel, owner, 3 - owner.hp);
      draw(duel, owner, 3);
    },
  },
};

export const pangTong: Hero = {
  id: "pang_tong",
  name: { zh: "庞统", en: "Pang Tong" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [lianhuan, niepan],
  level: 11,
};
