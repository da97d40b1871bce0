import {
  cardsWhere,
  clearTable,
  discard,
  discardable,
  type Hero,
  hasHandCards,
  heal,
  lostHp,
  type Move,
  moveCards,
  type Offer,
  ORDER,
  type Player,
  possible,
  relocate,
  type Skill,
  show,
  someCards,
  somePlayers,
  sure,
  typeOf,
} from "@taoyuan/duel/pack";

const ganlu: Skill = {
  id: "ganlu",
  name: { zh: "甘露", en: "Sweet Dew" },
  text: {
    zh: "出牌阶段限一次，令两名角色交换所有装备。两人装备数之差不能超过你已损失的体力。",
    en: "Once in your play phase, have two players exchange all their equipment. Their numbers of equipped cards may differ by no more than the hp you have lost.",
  },
  rulings: [
    {
      zh: "可以选自己。未受伤时也能选装备数相同的两人，但不能都没有装备。",
      en: "She may be one of them. Unwounded, she can still choose two with equal numbers, unless both have none.",
    },
    {
      zh: "双方先同时失去装备并结算相应技能，再得到对方的装备。",
      en: "Both lose their equipment first, with all that this sets off, and then get the other's.",
    },
  ],
  prompts: { play: { zh: "选择交换装备的两名角色", en: "Choose two players to exchange equipment." } },
  action: {
    once: true,
    offers({ duel, owner }) {
      const fits = ({ equipment: one }: Player, { equipment: other }: Player): boolean =>
        one.length + other.length > 0 && Math.abs(one.length - other.length) <= lostHp(owner);
      return duel.living().flatMap((first) =>
        possible({
          with: first.seat,
          targets: somePlayers(duel.others(first).filter((other) => fits(first, other))),
        }),
      );
    },
    *run({ duel }, { option, targets }) {
      const [one, other] = [duel.at(sure(option.with)), sure(targets[0])];
      const lots = [
        { cards: one.equipment, from: one, receiver: other },
        { cards: other.equipment, from: other, receiver: one },
      ];
      yield* moveCards(
        duel,
        ...lots.map(({ cards, from }): Move => ({ cards, from, to: "table", reason: "exchange" })),
      );
      for (const { cards, receiver } of lots) {
        if (receiver.alive) relocate(duel, { cards, from: "table", to: "equipment", receiver, reason: "exchange" });
        else clearTable(duel, cards);
      }
    },
  },
  bot: {
    // Before she puts on what is in her hand.
    order: ORDER.equip + 0.5,
    asks: {
      play(mind, option) {
        const first = mind.at(option.with);
        const gear = (player: Player): number =>
          player.equipment.reduce((sum, card) => sum + Math.max(0.6, mind.lossOf(player, card)), 0);
        return mind.aim(option, (other) => (mind.side(first) - mind.side(other)) * (gear(other) - gear(first)) - 0.5);
      },
    },
  },
};

const buyi: Skill = {
  id: "buyi",
  name: { zh: "补益", en: "Restorative" },
  text: {
    zh: "一名角色进入濒死时，你可以展示其一张手牌：若不是基本牌，其弃置此牌并回复1点体力。",
    en: "When a player starts dying, you may show one of their hand cards. Unless it is basic, they discard it and heal 1.",
  },
  rulings: [
    {
      zh: "每次濒死限一次，在求桃之前。别人的牌随机展示，她自己的牌由她选。",
      en: "Once for each dying, before anyone is asked for a Peach. Another player's card is random; her own she chooses.",
    },
    {
      zh: "若此牌被禁止弃置，则留在手中，但仍然回复体力。",
      en: "If a ban stops the discard, they keep the card and still heal.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动补益，展示{target}的一张手牌？", en: "Restorative: show one of {target}'s hand cards?" },
  },
  onAnyone: {
    *dying(power, _, dying) {
      const { duel, owner } = power;
      if (dying.hp > 0 || !hasHandCards(dying)) return;
      const offer: Offer =
        dying === owner ? { cards: someCards(owner.hand) } : { with: dying.seat, cards: someCards(["hand"]) };
      const picked = yield* power.offer([offer], { target: dying.seat });
      if (!picked) return;
      show(duel, dying, picked.cards);
      if (typeOf(duel.read(dying, sure(picked.cards[0]))) === "basic") return;
      yield* discard(duel, dying, discardable(duel, dying, picked.cards));
      yield* heal(duel, dying);
    },
  },
  bot: {
    intent: () => 1,
    keeps: (card, { me }) => (me.hp === 1 && typeOf(card) !== "basic" ? 1.2 : 0),
    asks: {
      invoke(mind, option, { target }) {
        const { duel, me } = mind;
        if (option.with !== undefined) return { value: mind.side(mind.at(target)), cards: ["hand"] };
        const cures = mind.byWorth(cardsWhere(duel, me, me.hand, (card) => typeOf(card) !== "basic"));
        return cures.length > 0 ? { value: 5, cards: cures.slice(0, 1) } : null;
      },
    },
  },
};

export const wuGuotai: Hero = {
  id: "wu_guotai",
  name: { zh: "吴国太", en: "Wu Guotai" },
  kingdom: "wu",
  gender: "female",
  hp: 3,
  skills: [ganlu, buyi],
  level: 18,
};
