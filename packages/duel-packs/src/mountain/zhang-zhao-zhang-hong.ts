import {
  type CardId,
  draw,
  gainFromDiscard,
  type Hero,
  moveCards,
  ORDER,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const zhijian: Skill = {
  id: "zhijian",
  name: { zh: "直谏", en: "Frank Counsel" },
  text: {
    zh: "出牌阶段，你可以把手牌中的一张装备放进另一名角色的空装备栏，然后摸一张牌。",
    en: "In your play phase, you may put an equipment card from your hand into another player's empty slot, and then draw a card.",
  },
  rulings: [
    {
      zh: "不能替换已有的装备，不能被拒绝，也不算使用。",
      en: "It replaces nothing, can't be refused, and is nobody's use of the card.",
    },
  ],
  prompts: {
    play: {
      zh: "选择一张装备牌，和该栏位空着的角色",
      en: "Choose an equipment card, and a player with that slot free.",
    },
  },
  action: {
    offers: ({ duel, owner }) =>
      owner.hand.flatMap((card) => {
        const { slot } = duel.read(owner, card).rule;
        const free = slot ? duel.others(owner).filter((other) => !duel.equipped(other, slot)) : [];
        return possible({ cards: someCards([card]), targets: somePlayers(free) });
      }),
    *run({ duel, owner }, { cards, targets: [receiver] }) {
      yield* moveCards(duel, { cards, from: owner, to: "equipment", receiver, reason: "give" });
      draw(duel, owner, 1);
    },
  },
  bot: {
    order: ORDER.equip + 0.1,
    intent: () => 1,
    asks: { play: (mind, option) => mind.aim(option, (target) => 1 + 1.2 * mind.side(target)) },
  },
};

const guzheng: Skill = {
  id: "guzheng",
  name: { zh: "固政", en: "Sound Government" },
  text: {
    zh: "其他角色的弃牌阶段结束时，你可以把其弃置的一张手牌还给其，然后获得这个阶段里弃置的其余的牌。",
    en: "As another player's discard phase ends, you may give them back one hand card that they discarded, and then take all else that was discarded in the phase.",
  },
  rulings: [
    {
      zh: "还回的牌即使超过手牌上限也保留。还了牌就必须拿走其余的。",
      en: "They keep that card even over their hand limit. Having returned one, the two must take the rest.",
    },
    {
      zh: "别人在这个阶段弃置的牌也归他们。若该角色已阵亡，则不能发动。",
      en: "What others discarded in that phase is theirs too. It isn't offered if the player has died meanwhile.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动固政，还给{source}一张牌，并获得其余的？",
      en: "Sound Government: give {source} one card back, and take the rest?",
    },
  },
  onOthers: {
    *phaseEnded(power, phase, whose) {
      const { duel, owner } = power;
      if (phase !== "discard" || !whose.alive) return;
      const lying = (cards: CardId[]): CardId[] => [...new Set(cards)].filter((card) => duel.discard.includes(card));
      const theirs = lying(duel.shedding.flatMap(({ player, hand }) => (player === whose ? hand : [])));
      const all = lying(duel.shedding.flatMap(({ shed }) => shed.map(({ id }) => id)));
      const answer = yield* power.offer(possible({ cards: someCards(theirs) }), {
        source: whose.seat,
        count: all.length,
      });
      if (!answer) return;
      gainFromDiscard(duel, whose, answer.cards);
      gainFromDiscard(duel, owner, all);
    },
  },
  bot: {
    asks: {
      invoke(mind, option, { source, count = 1 }) {
        const side = mind.side(mind.at(source));
        return { value: count - 1 + 0.9 * side, cards: mind.byWorth(sure(option.cards).from).slice(0, 1) };
      },
    },
  },
};

export const zhangZhaoZhangHong: Hero = {
  id: "zhang_zhao_zhang_hong",
  name: { zh: "张昭张纮", en: "Zhang Zhao & Zhang Hong" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [zhijian, guzheng],
  level: 19,
};
