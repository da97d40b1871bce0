import {
  cardsOf,
  cardsWhere,
  discard,
  discardable,
  draw,
  type Hero,
  inAttackRange,
  isSlash,
  ORDER,
  type Player,
  pickFrom,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
  typeOf,
} from "@taoyuan/duel/pack";

const MOUNTED = "gongqi_range";

const gongqi: Skill = {
  id: "gongqi",
  name: { zh: "弓骑", en: "Horse Archer" },
  text: {
    zh: "出牌阶段限一次，弃置一张牌，本回合你的攻击范围无限。若弃置的是装备牌，你可以弃置其他角色的一张牌。",
    en: "Once in your play phase, discard a card for unlimited attack range this turn. If it was equipment, you may also discard a card of another player's.",
  },
  rulings: [
    {
      zh: "手牌里的装备牌也算。距离不变，所以对【顺手牵羊】没有帮助。",
      en: "An equipment card from the hand counts. Distance is unchanged, so Snatch gains nothing.",
    },
  ],
  prompts: {
    play: { zh: "选择一张牌弃置", en: "Choose a card to discard." },
    shoot: { zh: "弓骑：是否弃置其他角色的一张牌？", en: "Horse Archer: discard a card of another player's?" },
  },
  effects: { [MOUNTED]: { label: { zh: "弓骑", en: "Horse Archer" }, adjusts: { attackRange: () => Infinity } } },
  action: {
    once: true,
    offers: ({ duel, owner }) => possible({ cards: someCards(discardable(duel, owner, cardsOf(owner))) }),
    *run(power, { cards }) {
      const { duel, owner } = power;
      const isGear = typeOf(duel.read(owner, sure(cards[0]))) === "equipment";
      yield* discard(duel, owner, cards);
      duel.mark(owner, MOUNTED);
      if (!isGear) return;
      const shot = yield* power.offer(
        duel.others(owner).flatMap((other) => pickFrom(other)),
        { ask: "shoot" },
      );
      if (shot) yield* discard(duel, duel.at(sure(shot.option.with)), shot.cards, owner);
    },
  },
  bot: {
    order: ORDER.strip,
    intent: () => -1,
    asks: {
      play(mind, option) {
        const { duel, me, foes } = mind;
        const slashes = me.marks.slash ? 0 : mind.holds(me, "slash");
        const reach = slashes > 0 ? Math.max(0, ...foes.map((foe) => mind.slashValue(foe))) - mind.bestSlash() : 0;
        const picks = foes.flatMap((foe) => pickFrom(foe).map(({ cards }) => mind.strip(foe, sure(cards).from).value));
        const plans = mind.byWorth(sure(option.cards).from).map((card) => {
          const paid = duel.card(card);
          const gain = (isSlash(paid) && slashes === 1 ? 0 : reach) + (paid.rule.slot ? Math.max(0, ...picks) : 0);
          return { value: gain - mind.cost([card]) - 0.1, cards: [card] };
        });
        return plans.reduce((best, plan) => (plan.value > best.value ? plan : best));
      },
    },
  },
};

const jiefan: Skill = {
  id: "jiefan",
  name: { zh: "解烦", en: "Relief" },
  text: {
    zh: "每局限一次，出牌阶段选择一名角色。攻击范围内有该角色的人依次选择：弃置一张武器牌，或令其摸一张牌。",
    en: "Once a game, in your play phase, choose a player. Everyone who has them in attack range either discards a weapon card or lets them draw a card.",
  },
  rulings: [
    {
      zh: "可以选自己。范围在轮到各人时才计算，韩当自己也算。",
      en: "He may choose himself. Range is checked as each player is reached, Han Dang included.",
    },
  ],
  prompts: {
    play: { zh: "选择一名角色", en: "Choose a player to relieve." },
    disarm: { zh: "弃置一张武器牌，否则{target}摸一张牌", en: "Discard a weapon card, or {target} draws a card." },
  },
  marks: { jiefan: { zh: "已解烦", en: "Relief spent" } },
  limited: true,
  action: {
    offers: ({ duel }) => [{ targets: somePlayers(duel.living()) }],
    *run(power, { targets }) {
      const { duel } = power;
      const target = sure(targets[0]);
      for (const other of duel.others(target)) {
        if (!other.alive || !inAttackRange(duel, other).includes(target)) continue;
        const weapons = cardsWhere(duel, other, cardsOf(other), ({ rule }) => rule.slot === "weapon");
        const offers = possible({ cards: someCards(discardable(duel, other, weapons)) });
        const paid = yield* power.askMay(other, offers, { ask: "disarm", target: target.seat }, { secret: true });
        if (paid) yield* discard(duel, other, paid.cards);
        else draw(duel, target, 1);
      }
    },
  },
  bot: {
    order: ORDER.strip - 0.1,
    intent: () => 1,
    asks: {
      play(mind, option) {
        const { duel, me } = mind;
        const threats = (target: Player): number =>
          duel.others(target).filter((other) => inAttackRange(duel, other).includes(target)).length;
        // He waits for a good moment, unless he may not live to see one.
        const wanted = me.hp <= 2 ? 0.5 : Math.min(3, duel.others(me).length) - 0.5;
        return mind.aim(
          option,
          (target) => Math.min(1, mind.side(target)) * threats(target) - wanted - 0.01 * target.hand.length,
        );
      },
      disarm: (mind, option, { target }) => mind.pay(option, -mind.side(mind.at(target))),
    },
  },
};

export const hanDang: Hero = {
  id: "han_dang",
  name: { zh: "韩当", en: "Han Dang" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [gongqi, jiefan],
  level: 13,
};
