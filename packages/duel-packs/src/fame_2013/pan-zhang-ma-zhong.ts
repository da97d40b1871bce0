import {
  cardsOf,
  discard,
  discardable,
  type Hero,
  inAttackRange,
  isSlash,
  possible,
  type Skill,
  someCards,
  take,
} from "@taoyuan/duel/pack";

const duodao: Skill = {
  id: "duodao",
  name: { zh: "夺刀", en: "Seize the Blade" },
  text: {
    zh: "你受到【杀】的伤害后，可以弃置一张牌，获得伤害来源装备的武器。",
    en: "After a Slash damages you, you may discard a card to take the source's equipped weapon.",
  },
  rulings: [
    {
      zh: "武器进入手牌。传导和转移的伤害也算。",
      en: "The weapon goes to the hand. Damage along the chains or passed on counts.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动夺刀，弃置一张牌，获得{source}的武器？",
      en: "Seize the Blade: discard a card to take {source}'s weapon?",
    },
  },
  on: {
    *damageTaken(power, { card, source }) {
      const { duel, owner } = power;
      if (!isSlash(card) || !source?.alive || source === owner) return;
      const weapon = duel.equipped(source, "weapon");
      if (!weapon) return;
      const offers = possible({ cards: someCards(discardable(duel, owner, cardsOf(owner))) });
      const paid = yield* power.offer(offers, { source: source.seat, cards: [weapon.id] });
      if (!paid) return;
      yield* discard(duel, owner, paid.cards);
      if (source.equipment.includes(weapon.id)) yield* take(duel, owner, source, [weapon.id]);
    },
  },
  bot: {
    asks: {
      invoke: (mind, option, { source, cards = [] }) =>
        mind.pay(option, 0.8 + mind.strip(mind.at(source), cards).value),
    },
  },
};

const anjian: Skill = {
  id: "anjian",
  name: { zh: "暗箭", en: "Hidden Arrow" },
  text: {
    zh: "你的【杀】对攻击范围内没有你的角色伤害+1。",
    en: "Your Slash deals 1 more damage to a victim who doesn't have you in attack range.",
  },
  rulings: [
    {
      zh: "按对方到他们的距离计算，所以他们的防御马有用。在麒麟弓之前结算。",
      en: "It is measured from the victim, so their own defence horse helps. It is checked before the Kylin Bow.",
    },
  ],
  compulsory: true,
  on: {
    dealingDamage(power, damage) {
      if (!isSlash(damage.card) || inAttackRange(power.duel, damage.target).includes(power.owner)) return;
      power.announce();
      damage.amount += 1;
    },
  },
};

export const panZhangMaZhong: Hero = {
  id: "pan_zhang_ma_zhong",
  name: { zh: "潘璋马忠", en: "Pan Zhang & Ma Zhong" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [duodao, anjian],
  level: 8,
};
