import {
  cardsWhere,
  discard,
  discardable,
  draw,
  type Hero,
  lostHp,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
  transfer,
} from "@taoyuan/duel/pack";

const tianxiang: Skill = {
  id: "tianxiang",
  name: { zh: "天香", en: "Heavenly Scent" },
  text: {
    zh: "你将受到伤害时，可以弃置一张♥手牌，把伤害转移给另一名角色。其随后摸牌，张数等于其已损失的体力。",
    en: "When you would take damage, you may discard a ♥ hand card to pass it to another player. They then draw a card for each hp that they have lost.",
  },
  rulings: [
    {
      zh: "她没有受到伤害：她的防具不改变点数，她也不解开连环。可以转移给伤害来源。",
      en: "She takes nothing: her armour doesn't change the amount, and she stays chained. She may choose the source.",
    },
    { zh: "伤害来源不变。失去体力不能转移。", en: "The source stays the source. Loss of hp can't be passed on." },
  ],
  prompts: {
    invoke: {
      zh: "是否发动天香，弃置一张♥手牌，转移{count}点伤害？",
      en: "Heavenly Scent: discard a ♥ hand card to pass on {count} damage?",
    },
  },
  on: {
    *steppingIn(power, damage) {
      const { duel, owner } = power;
      const hearts = discardable(
        duel,
        owner,
        cardsWhere(duel, owner, owner.hand, ({ suit }) => suit === "heart"),
      );
      const offers = possible({ cards: someCards(hearts), targets: somePlayers(duel.others(owner)) });
      const answer = yield* power.offer(offers, { count: damage.amount }, { secret: true });
      if (!answer) return;
      const target = sure(answer.targets[0]);
      yield* discard(duel, owner, answer.cards);
      yield* transfer(power, damage, target, () => draw(duel, target, lostHp(target)));
    },
  },
  bot: {
    whenHurt: 0.8,
    keeps: ({ suit }) => (suit === "heart" ? 0.5 : 0),
    asks: {
      invoke: (mind, option, { count = 1 }) =>
        mind.aim(option, (target) => {
          const drawn = target.hp > count ? lostHp(target) + count : 0;
          return mind.harm(target, count) + 0.8 * drawn * mind.side(target) - mind.harm(mind.me, count) + 0.8;
        }),
    },
  },
};

const hongyan: Skill = {
  id: "hongyan",
  name: { zh: "红颜", en: "Fair Face" },
  text: {
    zh: "你的♠牌，以及你的♠判定牌，都视为♥。",
    en: "Your ♠ cards, and a ♠ card in your own judgement, count as ♥.",
  },
  rulings: [
    {
      zh: "即使被改判，她自己的判定也不会让闪电或雷击命中。她的♠【杀】能穿过仁王盾。",
      en: "Lightning and Thunder Strike never strike by her own judgement, even a changed one. Her ♠ Slash passes a Renwang Shield.",
    },
    {
      zh: "反间给她的♠牌按♥算。",
      en: "A ♠ that Zhou Yu makes her guess counts as ♥.",
    },
  ],
  compulsory: true,
  reads: ({ suit }) => (suit === "spade" ? { suit: "heart" } : null),
};

export const xiaoQiao: Hero = {
  id: "xiao_qiao",
  name: { zh: "小乔", en: "Xiao Qiao" },
  kingdom: "wu",
  gender: "female",
  hp: 3,
  skills: [tianxiang, hongyan],
  level: 9,
};
