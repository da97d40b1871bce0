import {
  cardsOf,
  dealDamage,
  discard,
  discardable,
  type Hero,
  inAttackRange,
  loseHp,
  type Offer,
  ORDER,
  paying,
  possible,
  type Skill,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const qiangxi: Skill = {
  id: "qiangxi",
  name: { zh: "强袭", en: "Fierce Assault" },
  text: {
    zh: "出牌阶段限一次，失去1点体力或弃置一张武器牌，对攻击范围内的一名角色造成1点伤害。",
    en: "Once in your play phase, lose 1 hp or discard a weapon to deal 1 damage to a player in your attack range.",
  },
  prompts: {
    play: { zh: "选择代价和攻击范围内的一名角色", en: "Choose the cost, and a player in your attack range." },
  },
  choices: { hp: { zh: "失去1点体力", en: "Lose 1 hp" }, weapon: { zh: "弃置武器", en: "Discard a weapon" } },
  action: {
    once: true,
    offers({ duel, owner }) {
      const assault = (choice: string): Offer[] =>
        possible({ choice, targets: somePlayers(inAttackRange(duel, owner)) });
      const weapons = discardable(duel, owner, cardsOf(owner)).filter((card) => duel.card(card).rule.slot === "weapon");
      return [...assault("hp"), ...paying(owner, weapons, 1, () => assault("weapon"))];
    },
    *run({ duel, owner }, { cards, targets }) {
      yield* cards.length > 0 ? discard(duel, owner, cards) : loseHp(duel, owner);
      yield* dealDamage(duel, { source: owner, target: sure(targets[0]) });
    },
  },
  bot: {
    order: ORDER.late,
    asks: {
      play(mind, option) {
        const { me } = mind;
        if (option.cards) return mind.aim(option, (target) => mind.harm(target));
        return me.hp > 1 ? mind.aim(option, (target) => mind.harm(target) + mind.harm(me) - 0.1) : null;
      },
    },
  },
};

export const dianWei: Hero = {
  id: "dian_wei",
  name: { zh: "典韦", en: "Dian Wei" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [qiangxi],
  level: 9,
};
