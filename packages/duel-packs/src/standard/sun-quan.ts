import {
  type CardId,
  cardsOf,
  discard,
  discardable,
  draw,
  type Hero,
  ORDER,
  peach,
  possible,
  type Skill,
  someCards,
  sure,
} from "@taoyuan/duel/pack";

const zhiheng: Skill = {
  id: "zhiheng",
  name: { zh: "制衡", en: "Balance of Power" },
  text: {
    zh: "出牌阶段限一次，弃置任意张手牌或装备，再摸等量的牌。",
    en: "Once in your play phase, discard any of your hand and equipped cards, and draw as many.",
  },
  prompts: { play: { zh: "选择要换掉的牌", en: "Choose the cards to exchange." } },
  action: {
    once: true,
    offers: ({ duel, owner }) => possible({ cards: someCards(discardable(duel, owner, cardsOf(owner)), 1, Infinity) }),
    *run({ duel, owner }, { cards }) {
      yield* discard(duel, owner, cards);
      draw(duel, owner, cards.length);
    },
  },
  bot: {
    order: ORDER.trick - 0.4,
    asks: {
      play(mind, option) {
        const { duel, me } = mind;
        const slashes = mind.bestSlash() > 0;
        const isIdle = (card: CardId): boolean => !slashes && duel.card(card).rule.family === "slash";
        const isPoor = (card: CardId): boolean => mind.worth(card) < (me.equipment.includes(card) ? 0.65 : 0.95);
        const cards = mind.byWorth(sure(option.cards).from).filter((card) => isPoor(card) || isIdle(card));
        return cards.length > 0 ? { value: cards.length, cards } : null;
      },
    },
  },
};

const jiuyuan: Skill = {
  id: "jiuyuan",
  name: { zh: "救援", en: "Loyal Rescue" },
  text: {
    zh: "你濒死时，其他吴国角色对你使用的【桃】令你回复2点体力。",
    en: "While you are dying, a Peach from another Wu hero heals you 2.",
  },
  lord: true,
  compulsory: true,
  on: {
    targeted(power, { use }) {
      const { owner } = power;
      if (use.card.rule !== peach || owner.hp > 0 || use.user === owner || use.user.kingdom !== "wu") return;
      power.announce();
      use.bonus += 1;
    },
  },
};

export const sunQuan: Hero = {
  id: "sun_quan",
  name: { zh: "孙权", en: "Sun Quan" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [zhiheng, jiuyuan],
  level: 1,
};
