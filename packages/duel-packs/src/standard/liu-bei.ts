import {
  type Hero,
  heal,
  moveCards,
  ORDER,
  possible,
  type Skill,
  slash,
  someCards,
  somePlayers,
} from "@taoyuan/duel/pack";

const rende: Skill = {
  id: "rende",
  name: { zh: "仁德", en: "Benevolence" },
  text: {
    zh: "出牌阶段，你可以把任意张手牌交给其他角色。本阶段累计给出第二张时，你回复1点体力。",
    en: "In your play phase you may give hand cards to other players. When you have given two in that phase, heal 1.",
  },
  prompts: { play: { zh: "选择要给出的手牌和一名其他角色", en: "Choose hand cards, and who gets them." } },
  action: {
    offers: ({ duel, owner }) =>
      possible({ cards: someCards(owner.hand, 1, Infinity), targets: somePlayers(duel.others(owner)) }),
    *run({ duel, owner }, { cards, targets }) {
      const given = owner.marks[rende.id] ?? 0;
      duel.mark(owner, rende.id, cards.length);
      yield* moveCards(duel, { cards, from: owner, to: "hand", receiver: targets[0], reason: "give" });
      if (given < 2 && given + cards.length >= 2) yield* heal(duel, owner);
    },
  },
  bot: {
    order: ORDER.last,
    asks: {
      play(mind, option) {
        const { me } = mind;
        const toHeal = 2 - (me.marks[rende.id] ?? 0);
        const heals = toHeal > 0 && toHeal <= me.hand.length ? mind.heal(me) : 0;
        const count = heals > 0 ? toHeal : 1;
        const gift = { ...option, cards: someCards(me.hand, count) };
        return mind.aim(gift, (target) => heals + 0.7 * count * mind.side(target) - 0.02 * target.hand.length);
      },
    },
  },
};

const jijiang: Skill = {
  id: "jijiang",
  name: { zh: "激将", en: "Call to Arms" },
  text: {
    zh: "你需要使用或打出【杀】时，可以请其他蜀国角色替你打出。",
    en: "When you could use or play a Slash, you may ask the other Shu heroes to play it for you.",
  },
  prompts: {
    play: {
      zh: "选择【杀】的目标，再请蜀国角色出【杀】",
      en: "Choose whom to Slash. The Shu heroes are then asked for the card.",
    },
    help: { zh: "{source}发动激将，是否替其打出一张【杀】？", en: "{source} calls to arms. Play a Slash for them?" },
  },
  lord: true,
  summons: { card: slash, helps: ({ kingdom }) => kingdom === "shu" },
};

export const liuBei: Hero = {
  id: "liu_bei",
  name: { zh: "刘备", en: "Liu Bei" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [rende, jijiang],
  level: 1,
  needsCompany: true,
};
