import {
  type CardId,
  cardsWhere,
  dealDamage,
  discard,
  discardable,
  type Flow,
  type Hero,
  heal,
  loseHp,
  ORDER,
  type Power,
  type Skill,
  SUITS,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const qinyin: Skill = {
  id: "qinyin",
  name: { zh: "琴音", en: "Zither Song" },
  text: {
    zh: "弃牌阶段结束时，若你在此阶段弃置了至少两张手牌，你可以令所有角色各回复1点体力，或各失去1点体力。",
    en: "As your discard phase ends, if you discarded two hand cards or more in it, you may have everyone heal 1, or everyone lose 1 hp.",
  },
  rulings: [
    {
      zh: "从他开始依次结算，一人濒死结算完才轮到下一人。没有凶手。",
      en: "It goes round from him, and each dying is finished before the next player loses hp. Nobody is a killer.",
    },
  ],
  prompts: { invoke: { zh: "是否发动琴音？", en: "Play the Zither Song?" } },
  choices: {
    heal: { zh: "所有人回复1点体力", en: "Everyone heals 1" },
    hurt: { zh: "所有人失去1点体力", en: "Everyone loses 1 hp" },
  },
  on: {
    *phaseEnded(power, phase) {
      const { duel, owner } = power;
      const shed = duel.shedding.flatMap(({ player, hand }) => (player === owner ? hand : []));
      if (phase !== "discard" || shed.length < 2) return;
      const answer = yield* power.offer([{ choice: "heal" }, { choice: "hurt" }]);
      for (const player of answer ? duel.living() : [])
        yield* (answer?.option.choice === "heal" ? heal : loseHp)(duel, player);
    },
  },
  bot: {
    asks: {
      invoke: (mind, { choice }) => ({
        value: mind.duel
          .living()
          .reduce((sum, each) => sum + (choice === "heal" ? mind.heal(each) : mind.harm(each)), 0),
      }),
    },
  },
};

const GREAT_FIRE_HP = 3;

/** The shares of those chosen, `with` first, for each choice. */
const SHARES: Record<string, number[]> = { small: [1, 1, 1], two: [2], two_one: [2, 1], three: [3] };

function bySuit({ duel, owner }: Power): CardId[][] {
  const hand = discardable(duel, owner, owner.hand);
  return SUITS.map((suit) => cardsWhere(duel, owner, hand, (card) => card.suit === suit));
}

function* payForGreatFire(power: Power): Flow {
  const { duel, owner } = power;
  const cost: CardId[] = [];
  for (const [place, cards] of bySuit(power).entries()) {
    const about = { ask: "pay", suit: SUITS[place] };
    cost.push(...(yield* power.askMust(owner, [{ cards: someCards(cards) }], about, { secret: true })).cards);
  }
  yield* discard(duel, owner, cost);
  yield* loseHp(duel, owner, GREAT_FIRE_HP);
}

const yeyan: Skill = {
  id: "yeyan",
  name: { zh: "业炎", en: "Karmic Fire" },
  text: {
    zh: "每局限一次，出牌阶段，你可以把至多3点火焰伤害分给至多三名角色。若有人分到2点或以上，你须先弃置四种花色的手牌各一张，并失去3点体力。",
    en: "Once a game, in your play phase, you may share up to 3 fire damage among up to three players. If anyone gets 2 or more, first discard a hand card of each suit and lose 3 hp.",
  },
  rulings: [
    {
      zh: "每份是一次伤害，传导完才轮到下一份。不限距离，可以选自己。",
      en: "Each share is one damage, and spreads in full before the next. It reaches anyone, himself too.",
    },
    {
      zh: "体力不足也可以付；若他因此阵亡，伤害照常造成，但没有来源。",
      en: "He may pay with too little hp. If he dies of it, the damage still comes, with no source.",
    },
  ],
  prompts: {
    play: { zh: "选择火势和目标", en: "Choose the shares, and who gets them." },
    pay: { zh: "业炎：选择一张{suit}手牌弃置", en: "Karmic Fire: choose a {suit} hand card to discard." },
  },
  choices: {
    small: { zh: "每人1点", en: "1 each" },
    two: { zh: "一人2点", en: "2 to one" },
    two_one: { zh: "先选的2点，后选的1点", en: "2 to the first, 1 to the second" },
    three: { zh: "一人3点", en: "3 to one" },
  },
  limited: true,
  action: {
    offers(power) {
      const living = power.duel.living();
      const small = { choice: "small", targets: somePlayers(living, 3) };
      if (bySuit(power).some((cards) => cards.length === 0)) return [small];
      const pairs = living.map((first) => ({
        choice: "two_one",
        with: first.seat,
        targets: somePlayers(power.duel.others(first)),
      }));
      return [small, ...["two", "three"].map((choice) => ({ choice, targets: somePlayers(living) })), ...pairs];
    },
    *run(power, { option, targets }) {
      const { duel, owner } = power;
      const chosen = option.with === undefined ? targets : [duel.at(option.with), ...targets];
      if (option.choice !== "small") yield* payForGreatFire(power);
      for (const target of duel.inActionOrder(chosen)) {
        const amount = SHARES[sure(option.choice)]?.[chosen.indexOf(target)];
        yield* dealDamage(duel, { source: owner, target, amount, element: "fire" });
      }
    },
  },
  bot: {
    order: ORDER.late,
    asks: {
      play(mind, option) {
        const { me, foes } = mind;
        if (option.choice === "three" && me.hp > GREAT_FIRE_HP)
          return mind.aim(option, (foe) => (foes.length === 1 && foe.hp <= 3 ? mind.harm(foe, 3, "fire") : -1));
        if (option.choice !== "small") return null;
        // It is kept until it burns several or finishes one, or he may not live to use it.
        const plan = mind.aim(option, (target) => mind.harm(target, 1, "fire"));
        return { ...plan, value: plan.value - (me.hp <= 1 ? 0 : 4.4) };
      },
      pay: (mind, option) => mind.pay(option, 0),
    },
  },
};

export const shenZhouYu: Hero = {
  id: "shen_zhou_yu",
  name: { zh: "神周瑜", en: "God Zhou Yu" },
  kingdom: "god",
  gender: "male",
  hp: 4,
  skills: [qinyin, yeyan],
  level: 22,
};
