import {
  asItself,
  canUseOn,
  cardsOf,
  cardsWhere,
  distance,
  dodge,
  draw,
  give,
  type Hero,
  isSlash,
  type Skill,
  someCards,
  sure,
  typeOf,
  useCard,
} from "@taoyuan/duel/pack";

const kangkai: Skill = {
  id: "kangkai",
  name: { zh: "慷忾", en: "Selfless" },
  text: {
    zh: "你或与你距离为1的角色成为【杀】的目标后，你可以摸一张牌，再展示并交给该角色一张牌；若是装备牌，其可以立即使用。",
    en: "When a Slash targets you or a player at distance 1 from you, you may draw a card, and then show and give them a card. If it is equipment, they may use it at once.",
  },
  rulings: [
    {
      zh: "他自己是目标时只摸牌。他自己使用的【杀】也算。",
      en: "When he is the target he only draws. It works on his own Slashes too.",
    },
    {
      zh: "给出的【闪】和防具对这张【杀】有效，除非防具已失效；马则来不及。",
      en: "A Dodge or armour that he gives works against this Slash, unless armour is switched off. A horse comes too late.",
    },
  ],
  prompts: {
    invoke: { zh: "{target}成为【杀】的目标，是否发动慷忾？", en: "Selfless: draw a card as {target} faces a Slash?" },
    give: { zh: "展示并交给{target}一张牌", en: "Show and give {target} a card." },
    wear: { zh: "是否立即使用{card}？", en: "Put on the {card} now?" },
  },
  onAnyone: {
    *beingTarget(power, { use }, target) {
      const { duel, owner } = power;
      if (!isSlash(use.card) || !target.alive || distance(duel, owner, target) > 1) return;
      if (!(yield* power.confirm({ target: target.seat }))) return;
      draw(duel, owner, 1);
      if (target === owner) return;

      const { cards } = yield* power.askMust(owner, [{ cards: someCards(cardsOf(owner)) }], {
        ask: "give",
        target: target.seat,
      });
      yield* give(duel, owner, target, cards, true);
      const gift = sure(cards[0]);
      const card = asItself(duel, target, gift);
      if (typeOf(card) !== "equipment" || !target.hand.includes(gift) || !canUseOn(duel, target, card, target)) return;
      if (yield* power.askMay(target, [{}], { ask: "wear", card: card.rule.id, cards }))
        yield* useCard(duel, target, { card }, { targets: [target] });
    },
  },
  bot: {
    whenDodging: 0.5,
    asks: {
      invoke: (mind, _, { target }) => ({ value: mind.side(mind.at(target)) }),
      give(mind, option, about) {
        const { duel, me } = mind;
        const target = mind.at(about.target);
        const dodges = cardsWhere(duel, me, me.hand, ({ rule }) => rule === dodge);
        const needsOne = dodges.length > 0 && mind.side(target) > 0 && mind.mayHold(target, "dodge") < 0.7;
        return needsOne ? { value: 1, cards: dodges.slice(0, 1) } : mind.pay(option, 1);
      },
      wear: (mind, _, { card }) =>
        mind.duel.equipped(mind.me, sure(mind.rule(sure(card)).slot)) ? null : { value: 1 },
    },
  },
};

export const caoAng: Hero = {
  id: "cao_ang",
  name: { zh: "曹昂", en: "Cao Ang" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [kangkai],
  level: 9,
};
