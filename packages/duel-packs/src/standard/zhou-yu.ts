import {
  dealDamage,
  type Hero,
  hasHandCards,
  moveCards,
  ORDER,
  type Skill,
  SUITS,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const yingzi: Skill = {
  id: "yingzi",
  name: { zh: "英姿", en: "Heroic Bearing" },
  text: { zh: "摸牌阶段，你可以多摸一张牌。", en: "In your draw phase you may draw one more card." },
  prompts: { invoke: { zh: "是否发动英姿，多摸一张牌？", en: "Heroic Bearing: draw one more card?" } },
  on: {
    *drawing(power, drawing) {
      if (yield* power.confirm()) drawing.count += 1;
    },
  },
};

const fanjian: Skill = {
  id: "fanjian",
  name: { zh: "反间", en: "Sow Discord" },
  text: {
    zh: "出牌阶段限一次，令另一名角色猜一种花色，再随机获得并展示你的一张手牌。若猜错，你对其造成1点伤害。",
    en: "Once in your play phase, another player names a suit, then gains a random card of your hand and shows it. If they guessed wrong, deal them 1 damage.",
  },
  prompts: {
    play: { zh: "选择一名其他角色来猜花色", en: "Choose who must guess the suit." },
    guess: {
      zh: "{source}对你发动反间：猜一种花色，猜错将受到1点伤害",
      en: "{source} sows discord: name a suit. A wrong guess costs you 1 damage.",
    },
  },
  choices: {
    spade: { zh: "♠ 黑桃", en: "♠ Spades" },
    heart: { zh: "♥ 红桃", en: "♥ Hearts" },
    club: { zh: "♣ 梅花", en: "♣ Clubs" },
    diamond: { zh: "♦ 方块", en: "♦ Diamonds" },
  },
  action: {
    once: true,
    offers: ({ duel, owner }) => (hasHandCards(owner) ? [{ targets: somePlayers(duel.others(owner)) }] : []),
    *run(power, { targets }) {
      const { duel, owner } = power;
      const target = sure(targets[0]);
      const guesses = SUITS.map((choice) => ({ choice }));
      const choice = power.tellChoice(yield* power.askMust(target, guesses, { ask: "guess", source: owner.seat }));

      const card = duel.random.pick(owner.hand);
      yield* moveCards(duel, { cards: [card], from: owner, to: "hand", receiver: target, reason: "gain", shown: true });
      if (duel.read(target, card, "hand").suit !== choice) yield* dealDamage(duel, { source: owner, target });
    },
  },
  bot: {
    order: ORDER.last,
    asks: {
      play(mind, option) {
        const { hand } = mind.me;
        const given = mind.cost(hand) / hand.length;
        return mind.aim(option, (target) => 0.75 * mind.harm(target) + 0.6 * mind.side(target) - 0.8 * given);
      },
      guess(mind, { choice }, { source }) {
        const known = mind.beliefs.known(mind.me, mind.at(source));
        return {
          value: 3 * known.filter((card) => mind.duel.card(card).suit === choice).length + mind.random.below(3),
        };
      },
    },
  },
};

export const zhouYu: Hero = {
  id: "zhou_yu",
  name: { zh: "周瑜", en: "Zhou Yu" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [yingzi, fanjian],
  level: 6,
};
