import {
  discard,
  discardable,
  draw,
  type Hero,
  heal,
  isWounded,
  ORDER,
  possible,
  type Skill,
  someCards,
  somePlayers,
} from "@taoyuan/duel/pack";

const jieyin: Skill = {
  id: "jieyin",
  name: { zh: "结姻", en: "Marriage" },
  text: {
    zh: "出牌阶段限一次，弃置两张手牌并选择一名已受伤的男性角色，你与他各回复1点体力。",
    en: "Once in your play phase, discard two hand cards and choose a wounded man. You each heal 1.",
  },
  prompts: { play: { zh: "选择两张手牌和一名已受伤的男性角色", en: "Choose two hand cards and a wounded man." } },
  action: {
    once: true,
    offers({ duel, owner }) {
      const grooms = duel.others(owner).filter((other) => other.gender === "male" && isWounded(other));
      return possible({ cards: someCards(discardable(duel, owner, owner.hand), 2), targets: somePlayers(grooms) });
    },
    *run({ duel, owner }, { cards, targets }) {
      yield* discard(duel, owner, cards);
      for (const player of [owner, ...targets]) yield* heal(duel, player);
    },
  },
  bot: {
    order: ORDER.late,
    intent: () => 1,
    asks: { play: (mind, option) => mind.aim(option, (groom) => mind.heal(mind.me) + mind.heal(groom)) },
  },
};

const xiaoji: Skill = {
  id: "xiaoji",
  name: { zh: "枭姬", en: "Warrior Princess" },
  text: {
    zh: "每有一张牌离开你的装备区，你可以摸两张牌。",
    en: "For each card that leaves your equipment, you may draw two.",
  },
  prompts: { invoke: { zh: "是否发动枭姬，摸两张牌？", en: "Warrior Princess: draw two cards?" } },
  on: {
    *cardsLost(power, loss) {
      for (const _ of loss.equipment) if (yield* power.confirm()) draw(power.duel, power.owner, 2);
    },
  },
  bot: { whenStripped: 2 },
};

export const sunShangxiang: Hero = {
  id: "sun_shangxiang",
  name: { zh: "孙尚香", en: "Sun Shangxiang" },
  kingdom: "wu",
  gender: "female",
  hp: 3,
  skills: [jieyin, xiaoji],
  level: 1,
};
