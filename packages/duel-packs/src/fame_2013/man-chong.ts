import {
  type About,
  cardsWhere,
  discard,
  discardable,
  draw,
  type Flow,
  type Hero,
  hasHandCards,
  heal,
  ORDER,
  type Player,
  type Power,
  possible,
  type Skill,
  show,
  someCards,
  somePlayers,
  sure,
  turnOver,
  typeOf,
} from "@taoyuan/duel/pack";

const TYPES = 3;

/** Offers a player to discard a hand card of none of these types. Tells whether they did. */
function* discardsOtherType(power: Power, player: Player, types: string[], about: About): Flow<boolean> {
  const { duel } = power;
  if (new Set(types).size === TYPES) return false;
  const others = cardsWhere(duel, player, player.hand, (card) => !types.includes(typeOf(card)));
  const offers = possible({ cards: someCards(discardable(duel, player, others)) });
  const paid = yield* power.askMay(player, offers, about, { secret: true });
  if (paid) yield* discard(duel, player, paid.cards);
  return paid !== null;
}

const junxing: Skill = {
  id: "junxing",
  name: { zh: "峻刑", en: "Harsh Law" },
  text: {
    zh: "出牌阶段限一次，弃置至少一张手牌，令另一名角色弃置一张与它们类别都不同的手牌，否则其翻面，再摸牌，张数与你弃置的相同。",
    en: "Once in your play phase, discard one or more hand cards and choose another player. Unless they discard a hand card of a type that you didn't, they turn over and draw as many as you discarded.",
  },
  rulings: [
    {
      zh: "类别有基本牌、锦囊、装备三种；三种都弃则对方无法应对。背面朝上的角色会翻回正面。",
      en: "The types are basic, trick and equipment, so all three leave no way out. A face-down player turns face up.",
    },
    {
      zh: "对方没有手牌时不会被询问。",
      en: "A player with no hand card is not asked.",
    },
  ],
  prompts: {
    play: { zh: "选择要弃置的手牌和一名角色", en: "Choose hand cards to discard, and a player." },
    atone: {
      zh: "弃置一张与这些牌类别都不同的手牌，否则翻面并摸{count}张牌",
      en: "Discard a hand card of a type unlike these, or turn over and draw {count}.",
    },
  },
  action: {
    once: true,
    offers: ({ duel, owner }) =>
      possible({
        cards: someCards(discardable(duel, owner, owner.hand), 1, Infinity),
        targets: somePlayers(duel.others(owner)),
      }),
    *run(power, { cards, targets }) {
      const { duel, owner } = power;
      const target = sure(targets[0]);
      const types = cards.map((card) => typeOf(duel.read(owner, card)));
      yield* discard(duel, owner, cards);
      if (yield* discardsOtherType(power, target, types, { ask: "atone", count: cards.length, cards })) return;
      turnOver(duel, target);
      draw(duel, target, cards.length);
    },
  },
  bot: {
    order: ORDER.late,
    asks: {
      play(mind, option) {
        const plans = mind.byWorth(sure(option.cards).from).map((card) => {
          // Hands that have been through a play phase are mostly basic cards.
          const alike = typeOf(mind.duel.card(card)) === "basic" ? 0.7 : 0.15;
          return mind.aim({ ...option, cards: someCards([card]) }, (target) => {
            if (target.faceDown) return 4 * mind.side(target);
            const turns = alike ** target.hand.length;
            return -mind.side(target) * (2.2 * turns + 1 - turns);
          });
        });
        return plans.reduce((best, plan) => (plan.value > best.value ? plan : best));
      },
      atone: (mind, option, { count = 1 }) => (mind.me.faceDown ? null : mind.pay(option, 3.2 - count)),
    },
  },
};

const yuce: Skill = {
  id: "yuce",
  name: { zh: "御策", en: "Ready Answer" },
  text: {
    zh: "你受到伤害后，可以展示一张手牌。除非伤害来源弃置一张类别不同的手牌，否则你回复1点体力。",
    en: "After you take damage, you may show a hand card. Unless the source discards a hand card of another type, you heal 1.",
  },
  rulings: [
    {
      zh: "展示的牌留在手中。延时锦囊也是锦囊。它在濒死之后，不能用来自救；没有存活的来源时不能发动。",
      en: "He keeps the card. Instant and delayed tricks are one type. It comes after dying, so it can't rescue him, and it needs a living source.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动御策，向{source}展示一张手牌？", en: "Ready Answer: show {source} a hand card?" },
    deny: {
      zh: "弃置一张与此牌类别不同的手牌，否则{target}回复1点体力",
      en: "Discard a hand card of a type unlike this one, or {target} heals 1.",
    },
  },
  on: {
    *damageTaken(power, { source }) {
      const { duel, owner } = power;
      if (!source?.alive || !hasHandCards(owner)) return;
      const shown = yield* power.offer([{ cards: someCards(owner.hand) }], { source: source.seat });
      if (!shown) return;
      const { cards } = shown;
      show(duel, owner, cards);
      const types = cards.map((card) => typeOf(duel.read(owner, card)));
      if (!(yield* discardsOtherType(power, source, types, { ask: "deny", target: owner.seat, cards })))
        yield* heal(duel, owner);
    },
  },
  bot: {
    whenHurt: 1.2,
    asks: {
      invoke({ duel, me }) {
        const [basic] = cardsWhere(duel, me, me.hand, (card) => typeOf(card) === "basic");
        return { value: 1, cards: [basic ?? sure(me.hand[0])] };
      },
      deny: (mind, option, { target }) => mind.pay(option, -mind.heal(mind.at(target))),
    },
  },
};

export const manChong: Hero = {
  id: "man_chong",
  name: { zh: "满宠", en: "Man Chong" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [junxing, yuce],
  level: 16,
};
