import {
  asItself,
  canUseOn,
  draw,
  type Hero,
  heal,
  relocate,
  type Skill,
  show,
  someCards,
  somePlayers,
  sure,
  typeOf,
  useCard,
} from "@taoyuan/duel/pack";

const zongxuan: Skill = {
  id: "zongxuan",
  name: { zh: "纵玄", en: "Bend Fate" },
  text: {
    zh: "你的牌被弃置时，你可以把其中任意张按任意顺序置于牌堆顶。",
    en: "When your cards are discarded, you may put any of them on top of the deck, in any order.",
  },
  rulings: [
    {
      zh: "牌和顺序都公开。被别人弃置的也算，且先于落英。作为代价的牌放回后仍算已支付。",
      en: "The cards and their order are public. Those that others discard count, and he comes before Cao Zhi. A cost that he puts back has still been paid.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动纵玄，把牌置于牌堆顶？先选的在最上面",
      en: "Bend Fate: put cards on top of the deck, the topmost first?",
    },
  },
  on: {
    *shed(power, { shed }) {
      const { duel } = power;
      const cards = shed.map(({ id }) => id).filter((card) => duel.discard.includes(card));
      const answer =
        cards.length > 0 && (yield* power.offer([{ cards: { ...someCards(cards, 1, Infinity), ordered: true } }]));
      if (answer) relocate(duel, { cards: answer.cards, from: "discard", to: "deck", reason: "place" });
    },
  },
  bot: {
    asks: {
      invoke(mind, option) {
        const { duel, me } = mind;
        const cards = mind.byWorth(sure(option.cards).from).toReversed();
        const isOwnTurn = duel.turn === me.seat;
        // For Plain Speaking to draw, and heal by.
        const gear = isOwnTurn ? cards.find((card) => duel.card(card).rule.slot) : undefined;
        if (gear !== undefined) return { value: 1, cards: [gear] };
        const isWelcome = isOwnTurn || mind.side(sure(duel.living(duel.turn + 1)[0])) > 0;
        const chosen = cards.filter((card) => (isWelcome ? mind.worth(card) > 1 : mind.worth(card) < 0.6));
        return chosen.length > 0 ? { value: 1, cards: chosen.slice(0, isOwnTurn ? 1 : 2) } : null;
      },
    },
  },
};

const zhiyan: Skill = {
  id: "zhiyan",
  name: { zh: "直言", en: "Plain Speaking" },
  text: {
    zh: "结束阶段，你可以令一名角色摸一张牌并展示。若是装备牌，其使用此牌并回复1点体力。",
    en: "In your finish phase you may have a player draw a card and show it. If it is equipment, they use it and heal 1.",
  },
  rulings: [
    {
      zh: "即使会换掉更好的装备也必须使用。被禁止使用时，牌留在手中，仍回复体力。",
      en: "They must use it, even in place of a better card. If a ban stops that, they keep the card and still heal.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动直言，令一名角色摸一张牌并展示？",
      en: "Plain Speaking: have a player draw a card and show it?",
    },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel } = power;
      const answer = phase === "finish" && (yield* power.offer([{ targets: somePlayers(duel.living()) }]));
      if (!answer) return;
      const target = sure(answer.targets[0]);
      draw(duel, target, 1);
      const drawn = sure(target.hand.at(-1));
      show(duel, target, [drawn]);
      const card = asItself(duel, target, drawn);
      if (typeOf(card) !== "equipment") return;
      if (canUseOn(duel, target, card, target)) yield* useCard(duel, target, { card }, { targets: [target] });
      yield* heal(duel, target);
    },
  },
  bot: {
    intent: () => 1,
    asks: { invoke: (mind, option) => mind.aim(option, (target) => mind.side(target) + 0.2 * mind.heal(target)) },
  },
};

export const yuFan: Hero = {
  id: "yu_fan",
  name: { zh: "虞翻", en: "Yu Fan" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [zongxuan, zhiyan],
  level: 20,
};
