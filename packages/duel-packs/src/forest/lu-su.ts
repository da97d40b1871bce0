import {
  cardsOf,
  type Duel,
  discard,
  discardable,
  give,
  type Hero,
  hasHandCards,
  moveCards,
  ORDER,
  type Player,
  pileOf,
  possible,
  relocate,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const MOST_KEPT = 5;
const ASIDE = "exchange";

function poorest(duel: Duel, giver: Player): Player[] {
  const others = duel.others(giver);
  const fewest = Math.min(...others.map(({ hand }) => hand.length));
  return others.filter(({ hand }) => hand.length === fewest);
}

const haoshi: Skill = {
  id: "haoshi",
  name: { zh: "好施", en: "Open Hand" },
  text: {
    zh: "摸牌阶段，你可以多摸两张牌。之后若手牌多于五张，须把一半（向下取整）交给手牌最少的另一名角色。",
    en: "In your draw phase you may draw two more cards. If you then hold more than five, you must give half, rounded down, to the other player who holds fewest.",
  },
  rulings: [
    {
      zh: "恰好五张不用给。不发动就不用给。",
      en: "With exactly five he gives nothing, and nothing if he declines the skill.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动好施，多摸两张牌？", en: "Open Hand: draw two more cards?" },
    give: {
      zh: "好施：把{count}张手牌交给手牌最少的角色",
      en: "Open Hand: give {count} cards to a player who holds fewest.",
    },
  },
  on: {
    *drawing(power, drawing) {
      if (drawing.replaced || !(yield* power.confirm())) return;
      drawing.count += 2;
      power.duel.mark(power.owner, haoshi.id);
    },
    *drawn(power) {
      const { duel, owner } = power;
      if (!owner.marks[haoshi.id] || owner.hand.length <= MOST_KEPT) return;
      const count = Math.floor(owner.hand.length / 2);
      const offers = [{ cards: someCards(owner.hand, count), targets: somePlayers(poorest(duel, owner)) }];
      const { cards, targets } = yield* power.askMust(owner, offers, { ask: "give", count });
      yield* give(duel, owner, sure(targets[0]), cards);
    },
  },
  bot: {
    asks: {
      invoke(mind) {
        const held = mind.me.hand.length + 4;
        const side = Math.max(...poorest(mind.duel, mind.me).map((each) => mind.side(each)));
        return { value: held > MOST_KEPT ? 2 + Math.floor(held / 2) * (side - 0.8) : 2 };
      },
      give: (mind, option) => mind.aim(option, (target) => mind.side(target)),
    },
  },
};

const dimeng: Skill = {
  id: "dimeng",
  name: { zh: "缔盟", en: "Alliance" },
  text: {
    zh: "出牌阶段限一次，选择两名其他角色，弃置与其手牌数之差等量的牌，令他们交换手牌。",
    en: "Once in your play phase, choose two other players and discard as many cards as their hands differ by. They exchange hands.",
  },
  rulings: [
    {
      zh: "手牌数相同则不用弃牌，但两人中至少一人要有手牌。他看不到交换的牌。",
      en: "Equal hands cost nothing, but one of the two must hold a card. He sees neither hand.",
    },
    { zh: "因失去手牌而摸到的牌，留在摸牌者手里。", en: "Cards drawn for losing a hand stay with whoever drew them." },
  ],
  prompts: {
    play: {
      zh: "选择两名角色，并弃置与其手牌数之差等量的牌",
      en: "Choose two players, and as many cards as their hands differ by.",
    },
  },
  piles: { [ASIDE]: { name: { zh: "缔盟", en: "In exchange" }, secret: true } },
  action: {
    once: true,
    offers({ duel, owner }) {
      const [others, stock] = [duel.others(owner), discardable(duel, owner, cardsOf(owner))];
      return others.flatMap((first) => {
        const partners = others.filter((other) => other !== first && [first, other].some(hasHandCards));
        const gap = ({ hand }: Player): number => Math.abs(hand.length - first.hand.length);
        return [...new Set(partners.map(gap))].flatMap((count) => {
          const targets = somePlayers(partners.filter((other) => gap(other) === count));
          return possible({ with: first.seat, targets, cards: count > 0 ? someCards(stock, count) : undefined });
        });
      });
    },
    *run({ duel, owner }, { option, cards, targets }) {
      yield* discard(duel, owner, cards);
      const pair = duel.inActionOrder([duel.at(sure(option.with)), ...targets]);
      const reason = "exchange";
      yield* moveCards(
        duel,
        ...pair.map((from) => ({ cards: from.hand, from, to: "pile", receiver: from, pile: ASIDE, reason }) as const),
      );
      for (const [place, from] of pair.entries())
        relocate(duel, { cards: pileOf(from, ASIDE), from, to: "hand", receiver: pair[1 - place], reason });
    },
  },
  bot: {
    order: ORDER.late,
    asks: {
      play(mind, option) {
        const first = mind.at(option.with);
        return mind.aim(
          option,
          (other) => (other.hand.length - first.hand.length) * (mind.side(first) - mind.side(other)),
        );
      },
    },
  },
};

export const luSu: Hero = {
  id: "lu_su",
  name: { zh: "鲁肃", en: "Lu Su" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [haoshi, dimeng],
  needsCompany: true,
  level: 16,
};
