import {
  type CardRule,
  cardsOf,
  cardsWhere,
  dodge,
  fireSlash,
  type Hero,
  isWounded,
  lostHp,
  nullify,
  peach,
  type Skill,
  SUITS,
  type Suit,
} from "@taoyuan/duel/pack";

const juejing: Skill = {
  id: "juejing",
  name: { zh: "绝境", en: "Last Stand" },
  text: {
    zh: "摸牌阶段，你每损失1点体力就多摸一张牌。你的手牌上限+2。",
    en: "In your draw phase, draw one more card for each hp that you have lost. Your hand limit is 2 higher.",
  },
  rulings: [{ zh: "跳过的摸牌阶段不会多摸。", en: "A skipped draw phase gives nothing." }],
  compulsory: true,
  on: {
    drawing(power, drawing) {
      if (drawing.replaced || !isWounded(power.owner)) return;
      power.announce();
      drawing.count += lostHp(power.owner);
    },
  },
  adjusts: { handLimit: (limit) => limit + 2 },
};

const SOULS: Record<Suit, CardRule> = { heart: peach, diamond: fireSlash, club: dodge, spade: nullify };

const longhun: Skill = {
  id: "longhun",
  name: { zh: "龙魂", en: "Dragon Soul" },
  text: {
    zh: "你可以把X张同花色的牌当一张牌使用或打出（X为你的体力，至少为1）：♥当【桃】，♦当【火杀】，♣当【闪】，♠当【无懈可击】。",
    en: "You may use or play as many cards of one suit as your hp, at least one, as a single card: ♥ as a Peach, ♦ as a Fire Slash, ♣ as a Dodge, ♠ as a Nullify.",
  },
  rulings: [
    {
      zh: "手牌和装备都可以用。每次重新计算X，濒死时为1。",
      en: "Equipped cards serve too. The number is taken afresh each time, and is one while he is dying.",
    },
  ],
  supplies: {
    recipes: ({ duel, owner }) =>
      SUITS.map((suit) => ({
        rule: SOULS[suit],
        from: cardsWhere(duel, owner, cardsOf(owner), (card) => card.suit === suit),
        count: Math.max(1, owner.hp),
      })),
  },
  bot: {
    keeps: ({ suit, rule }) => (suit === "heart" && rule !== peach ? 0.9 : suit === "club" ? 0.3 : 0),
    // At 1 hp each card is a soul, so he heals only to live.
    bonus: ({ me }, { use }, _, { target }) =>
      use === peach.id && target === undefined && me.hp === 1 && me.maxHp <= 2 ? -9 : 0,
  },
};

export const shenZhaoYun: Hero = {
  id: "shen_zhao_yun",
  name: { zh: "神赵云", en: "God Zhao Yun" },
  kingdom: "god",
  gender: "male",
  hp: 2,
  skills: [juejing, longhun],
  level: 20,
};
