import {
  type Flow,
  gainFromTable,
  type Hero,
  type Power,
  peek,
  possible,
  relocate,
  type Skill,
  someCards,
  somePlayers,
} from "@taoyuan/duel/pack";

const tiandu: Skill = {
  id: "tiandu",
  name: { zh: "天妒", en: "Heaven's Envy" },
  text: { zh: "你的判定牌确定后，你可以获得它。", en: "You may gain the final card of each of your judgements." },
  prompts: { invoke: { zh: "是否发动天妒，获得判定牌？", en: "Heaven's Envy: take the judgement card?" } },
  on: {
    *judged(power, { card, cause }) {
      if (yield* power.confirm({ cause, cards: [card.id] })) gainFromTable(power.duel, power.owner, [card.id]);
    },
  },
};

const yiji: Skill = {
  id: "yiji",
  name: { zh: "遗计", en: "Last Stratagem" },
  text: {
    zh: "你每受到1点伤害，可以观看牌堆顶的两张牌，并把它们分给任意角色。",
    en: "For each point of damage you take, you may look at the top two cards of the deck and give each to any player.",
  },
  prompts: {
    invoke: {
      zh: "是否发动遗计，观看并分配牌堆顶的两张牌？",
      en: "Last Stratagem: look at the top two cards and hand them out?",
    },
    give: {
      zh: "可以把这些牌交给其他角色，剩下的归你",
      en: "Give any of these cards to another player. You keep the rest.",
    },
  },
  on: {
    *damageTaken(power, { amount }) {
      for (let point = 0; point < amount; point++) if (yield* power.confirm()) yield* handOut(power);
    },
  },
  bot: {
    whenHurt: 1.25,
    asks: {
      // He keeps what he has room for.
      give: (mind, option) =>
        mind.excess < 0 ? null : mind.aim(option, (target) => 2 * mind.side(target) - 0.2 * target.hand.length),
    },
  },
};

function* handOut(power: Power): Flow {
  const { duel, owner } = power;
  let left = peek(duel, owner, 2);
  while (left.length > 0) {
    const offers = possible({ cards: someCards(left, 1, left.length), targets: somePlayers(duel.others(owner)) });
    const gift = yield* power.askMay(owner, offers, { ask: "give" });
    if (!gift) break;
    relocate(duel, {
      cards: gift.cards,
      from: "deck",
      to: "hand",
      receiver: gift.targets[0],
      reason: "give",
      by: owner,
    });
    left = left.filter((card) => !gift.cards.includes(card));
  }
  relocate(duel, { cards: left, from: "deck", to: "hand", receiver: owner, reason: "gain" });
}

export const guoJia: Hero = {
  id: "guo_jia",
  name: { zh: "郭嘉", en: "Guo Jia" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [tiandu, yiji],
  level: 3,
};
