import {
  cardsOf,
  cardsWhere,
  discard,
  discardable,
  draw,
  type Hero,
  isSlash,
  objectionToUse,
  possible,
  type Skill,
  slash,
  someCards,
  sure,
  uncount,
} from "@taoyuan/duel/pack";

const longyin: Skill = {
  id: "longyin",
  name: { zh: "龙吟", en: "Dragon's Cry" },
  text: {
    zh: "任何角色在其出牌阶段使用【杀】时，你可以弃置一张牌，令此【杀】不计入次数。若它是红色的，你摸一张牌。",
    en: "When anyone uses a Slash in their own play phase, you may discard a card so that it doesn't count toward their limit. If it is red, you draw a card.",
  },
  rulings: [
    {
      zh: "每张【杀】限一次。本来就不计次数的【杀】（如青龙偃月刀的追杀）不会多出次数，但仍能摸牌。",
      en: "Once for each Slash. One that was never counted, such as the Dragon Blade's, gives no further Slash, but he can still draw.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动龙吟，弃置一张牌，令{source}的【杀】不计次数？",
      en: "Dragon's Cry: discard a card so that {source}'s Slash doesn't count?",
    },
  },
  onAnyone: {
    *cardUsed(power, use, user) {
      const { duel, owner } = power;
      if (!isSlash(use.card) || duel.turn !== user.seat || duel.phase !== "play") return;
      const offers = possible({ cards: someCards(discardable(duel, owner, cardsOf(owner))) });
      const paid = yield* power.offer(offers, { source: user.seat, cards: use.card.parts });
      if (!paid) return;
      yield* discard(duel, owner, paid.cards);
      uncount(duel, use);
      if (use.card.color === "red") draw(duel, owner, 1);
    },
  },
  bot: {
    asks: {
      invoke(mind, option, { source, cards = [] }) {
        const { duel, me } = mind;
        const user = mind.at(source);
        const draws = cards.length > 0 && cards.every((card) => duel.card(card).color === "red") ? 1 : 0;
        // The Slash that he is making room for is no card to pay with.
        const next = user === me ? cardsWhere(duel, me, me.hand, isSlash).at(0) : undefined;
        const spare = sure(option.cards).from.filter((card) => card !== next);
        if (spare.length === 0) return null;
        const isAtLimit = objectionToUse(duel, user, slash, true) === "limit_reached";
        const again = isAtLimit ? 1.3 * mind.side(user) * mind.mayHold(user, "slash") : 0;
        return mind.pay({ ...option, cards: someCards(spare) }, draws + again);
      },
    },
  },
};

export const guanPing: Hero = {
  id: "guan_ping",
  name: { zh: "关平", en: "Guan Ping" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [longyin],
  level: 7,
};
