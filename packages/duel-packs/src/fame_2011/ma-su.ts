import {
  arrange,
  cardsOf,
  discard,
  discardable,
  type Hero,
  peek,
  possible,
  relocate,
  type Skill,
  someCards,
  sure,
} from "@taoyuan/duel/pack";

const xinzhan: Skill = {
  id: "xinzhan",
  name: { zh: "心战", en: "War of Minds" },
  text: {
    zh: "出牌阶段限一次，若你的手牌数大于体力上限，可以观看牌堆顶的三张牌，展示并获得其中任意张♥牌，其余按任意顺序放回。",
    en: "Once in your play phase, if you hold more cards than your max hp, look at the top three of the deck. Show and take any ♥ among them, and put the rest back in any order.",
  },
  rulings: [
    {
      zh: "可以留下♥牌不拿；别人不会知道其中有没有♥。",
      en: "He may leave a ♥ behind, and nobody learns whether there was one.",
    },
  ],
  prompts: {
    play: { zh: "观看牌堆顶的三张牌", en: "Look at the top three cards of the deck." },
    take: { zh: "展示并获得其中任意张♥牌", en: "Show and take any of the ♥ cards." },
    order: { zh: "排列放回牌堆顶的牌，先选的在最上面", en: "Put the rest back in order, the topmost first." },
  },
  action: {
    once: true,
    offers: ({ owner }) => (owner.hand.length > owner.maxHp ? [{}] : []),
    *run(power) {
      const { duel, owner } = power;
      const seen = peek(duel, owner, 3);
      const hearts = seen.filter((card) => duel.card(card).suit === "heart");
      const offers = possible({ cards: someCards(hearts, 1, Infinity) });
      const cards = (yield* power.askMay(owner, offers, { ask: "take" }, { secret: true }))?.cards ?? [];
      relocate(duel, { cards, from: "deck", to: "hand", receiver: owner, reason: "gain", shown: true });

      const rest = seen.filter((card) => !cards.includes(card));
      if (rest.length === 0) return;
      const top = yield* power.askMust(owner, [{ cards: { ...someCards(rest, rest.length), ordered: true } }], {
        ask: "order",
      });
      arrange(duel, owner, top.cards, []);
    },
  },
  bot: {
    asks: {
      play: () => ({ value: 1 }),
      take: (_, option) => ({ value: 1, cards: sure(option.cards).from }),
      order(mind, option) {
        const worstFirst = mind.byWorth(sure(option.cards).from);
        const next = sure(mind.duel.others(mind.me)[0]);
        return { value: 1, cards: mind.side(next) > 0 ? worstFirst.toReversed() : worstFirst };
      },
    },
  },
};

const huilei: Skill = {
  id: "huilei",
  name: { zh: "挥泪", en: "Parting Tears" },
  text: { zh: "杀死你的角色弃置所有手牌和装备。", en: "Whoever kills you discards all their hand and equipped cards." },
  rulings: [
    {
      zh: "先于奖惩结算，所以击败反贼摸的三张牌可以留下。若他的阵亡结束了游戏，则不发动。",
      en: "It comes before rewards, so the three cards for a rebel are kept. It doesn't happen if his death ends the game.",
    },
    {
      zh: "被禁止弃置的手牌会留下。",
      en: "Hand cards that a ban keeps the killer from discarding stay.",
    },
  ],
  compulsory: true,
  on: {
    *died(power, { killer }) {
      if (!killer?.alive) return;
      power.announce(undefined, killer.seat);
      yield* discard(power.duel, killer, discardable(power.duel, killer, cardsOf(killer)));
    },
  },
};

export const maSu: Hero = {
  id: "ma_su",
  name: { zh: "马谡", en: "Ma Su" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [xinzhan, huilei],
  level: 8,
};
