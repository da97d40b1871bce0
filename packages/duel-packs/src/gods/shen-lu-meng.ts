import {
  type CardId,
  cardsWhere,
  clearTable,
  discard,
  gainFromTable,
  type Hero,
  hasHandCards,
  lookAtHand,
  moveCards,
  ORDER,
  possible,
  reveal,
  type Skill,
  SUITS,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const SHELIE_CARDS = 5;

const shelie: Skill = {
  id: "shelie",
  name: { zh: "涉猎", en: "Wide Reading" },
  text: {
    zh: "摸牌阶段，你可以改为亮出五张牌，获得其中每种花色各一张。",
    en: "Instead of your draw, you may turn up five cards and take one of each suit.",
  },
  rulings: [
    {
      zh: "出现的花色都必须拿。其余的牌不算被弃置。",
      en: "He must take every suit that appears. The rest are nobody's discards.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动涉猎，亮出五张牌，每种花色拿一张？",
      en: "Wide Reading: turn up five cards, and take one of each suit?",
    },
    pick: { zh: "涉猎：选择一张{suit}", en: "Wide Reading: choose one of the {suit} cards." },
  },
  on: {
    *drawing(power, drawing) {
      const { duel, owner } = power;
      if (drawing.replaced || !(yield* power.confirm())) return;
      drawing.replaced = true;
      const [shown, taken]: [CardId[], CardId[]] = [reveal(duel, SHELIE_CARDS), []];
      for (const suit of SUITS) {
        const offers = possible({ cards: someCards(shown.filter((card) => duel.card(card).suit === suit)) });
        if (offers.length > 0) taken.push(...(yield* power.askMust(owner, offers, { ask: "pick", suit })).cards);
      }
      gainFromTable(duel, owner, taken);
      clearTable(duel, shown);
    },
  },
  bot: { asks: { pick: (mind, option) => ({ value: 1, cards: mind.byWorth(sure(option.cards).from).slice(-1) }) } },
};

const gongxin: Skill = {
  id: "gongxin",
  name: { zh: "攻心", en: "Read the Heart" },
  text: {
    zh: "出牌阶段限一次，观看另一名角色的手牌。你可以展示其中一张♥牌，将其弃置或置于牌堆顶。",
    en: "Once in your play phase, look at another player's hand. You may show a ♥ card of it, and discard that or put it on top of the deck.",
  },
  rulings: [
    {
      zh: "没有♥时也会询问他，别人分不出是没有还是不选。小乔的♠算♥，回到牌堆后仍是♠。",
      en: "He is asked even with no ♥ there, so that nobody can tell. Xiao Qiao's ♠ cards qualify, and are ♠ again on the deck.",
    },
  ],
  prompts: {
    play: { zh: "选择一名角色，观看其手牌", en: "Choose a player whose hand to look at." },
    pick: {
      zh: "攻心：可以处置{target}的一张♥手牌",
      en: "Read the Heart: you may deal with one ♥ card of {target}'s.",
    },
  },
  choices: {
    discard: { zh: "弃置", en: "Discard it" },
    top: { zh: "置于牌堆顶", en: "Put it on the deck" },
    leave: { zh: "不动", en: "Do nothing" },
  },
  action: {
    once: true,
    offers: ({ duel, owner }) => possible({ targets: somePlayers(duel.others(owner).filter(hasHandCards)) }),
    *run(power, { targets }) {
      const { duel, owner } = power;
      const target = sure(targets[0]);
      lookAtHand(duel, owner, target);
      const hearts = someCards(cardsWhere(duel, target, target.hand, ({ suit }) => suit === "heart"));
      const offers = possible(...["discard", "top"].map((choice) => ({ choice, with: target.seat, cards: hearts })), {
        choice: "leave",
      });
      const { option, cards } = yield* power.askMust(
        owner,
        offers,
        { ask: "pick", target: target.seat },
        { secret: true },
      );
      if (option.choice === "discard") yield* discard(duel, target, cards, owner);
      else yield* moveCards(duel, { cards, from: target, to: "deck", reason: "place", by: owner, shown: true });
    },
  },
  bot: {
    order: ORDER.draw + 0.5,
    intent: () => -1,
    asks: {
      play: (mind, option) => mind.aim(option, (target) => -mind.side(target) * (1 - 0.75 ** target.hand.length)),
      pick(mind, { choice, cards }, { target }) {
        if (!cards) return { value: 0 };
        const value = -mind.side(mind.at(target)) * (choice === "discard" ? 1 : 0.5);
        return { value, cards: mind.byWorth(cards.from).slice(-1) };
      },
    },
  },
};

export const shenLuMeng: Hero = {
  id: "shen_lu_meng",
  name: { zh: "神吕蒙", en: "God Lü Meng" },
  kingdom: "god",
  gender: "male",
  hp: 3,
  skills: [shelie, gongxin],
  level: 21,
};
