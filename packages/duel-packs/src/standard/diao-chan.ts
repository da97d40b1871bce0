import {
  canUseOn,
  cardsOf,
  discard,
  discardable,
  draw,
  duelCard,
  type Hero,
  makeCard,
  ORDER,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
  useCard,
} from "@taoyuan/duel/pack";

const lijian: Skill = {
  id: "lijian",
  name: { zh: "离间", en: "Sow Rivalry" },
  text: {
    zh: "出牌阶段限一次，弃置一张牌，令一名男性角色视为对另一名男性角色使用【决斗】。此【决斗】不能被【无懈可击】抵消。",
    en: "Once in your play phase, discard a card to have one man Duel another. That Duel can't be nullified.",
  },
  prompts: {
    play: {
      zh: "选择一张牌、发起决斗的男性角色，再选择先出【杀】的男性角色",
      en: "Choose a card, the man who starts the Duel, and then the man who must play the first Slash.",
    },
  },
  action: {
    once: true,
    offers({ duel, owner }) {
      const men = duel.others(owner).filter(({ gender }) => gender === "male");
      return men.flatMap((user) => {
        const rivals = men.filter((rival) => rival !== user && canUseOn(duel, user, duelCard, rival));
        return possible({
          with: user.seat,
          cards: someCards(discardable(duel, owner, cardsOf(owner))),
          targets: somePlayers(rivals),
        });
      });
    },
    *run({ duel, owner }, { option, cards, targets }) {
      yield* discard(duel, owner, cards);
      const supply = { card: makeCard(duel, duelCard, []), skill: lijian.id };
      yield* useCard(duel, duel.at(sure(option.with)), supply, { targets, unstoppable: true });
    },
  },
  bot: {
    order: ORDER.trick,
    intent: () => -0.7,
    asks: { play: (mind, option) => mind.aim(option, (rival) => mind.duelValue(mind.at(option.with), rival)) },
  },
};

const biyue: Skill = {
  id: "biyue",
  name: { zh: "闭月", en: "Eclipse the Moon" },
  text: { zh: "结束阶段，你可以摸一张牌。", en: "In your finish phase you may draw a card." },
  prompts: { invoke: { zh: "是否发动闭月，摸一张牌？", en: "Eclipse the Moon: draw a card?" } },
  on: {
    *phaseBegun(power, phase) {
      if (phase === "finish" && (yield* power.confirm())) draw(power.duel, power.owner, 1);
    },
  },
};

export const diaoChan: Hero = {
  id: "diao_chan",
  name: { zh: "貂蝉", en: "Diao Chan" },
  kingdom: "qun",
  gender: "female",
  hp: 3,
  skills: [lijian, biyue],
  level: 8,
  needsCompany: true,
};
