import {
  discard,
  discardable,
  type Hero,
  heal,
  isWounded,
  ORDER,
  peach,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const jijiu: Skill = {
  id: "jijiu",
  name: { zh: "急救", en: "First Aid" },
  text: {
    zh: "你的回合外，你可以把一张红色的手牌或装备当【桃】使用。",
    en: "Outside your turn, you may use a red hand or equipped card as a Peach.",
  },
  conversions: [
    {
      as: peach,
      from: "hand_or_equipment",
      accepts: ({ color }, { duel, owner }) => color === "red" && duel.turn !== owner.seat,
    },
  ],
  bot: { keeps: ({ color, name }) => (color === "red" && name !== "peach" ? 0.6 : 0) },
};

const qingnang: Skill = {
  id: "qingnang",
  name: { zh: "青囊", en: "Medicine Bag" },
  text: {
    zh: "出牌阶段限一次，弃置一张手牌，令一名已受伤的角色回复1点体力。",
    en: "Once in your play phase, discard a hand card to heal a wounded player 1.",
  },
  prompts: { play: { zh: "选择一张手牌和一名已受伤的角色", en: "Choose a hand card and a wounded player." } },
  action: {
    once: true,
    offers: ({ duel, owner }) =>
      possible({
        cards: someCards(discardable(duel, owner, owner.hand)),
        targets: somePlayers(duel.living().filter(isWounded)),
      }),
    *run({ duel, owner }, { cards, targets }) {
      yield* discard(duel, owner, cards);
      yield* heal(duel, sure(targets[0]));
    },
  },
  bot: {
    order: ORDER.prepare + 0.2,
    intent: () => 1,
    asks: { play: (mind, option) => mind.aim(option, (patient) => mind.heal(patient)) },
  },
};

export const huaTuo: Hero = {
  id: "hua_tuo",
  name: { zh: "华佗", en: "Hua Tuo" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [jijiu, qingnang],
  // One on one he seldom loses, but half of his games are drawn.
  level: 7,
};
