import {
  type CardId,
  discard,
  type Flow,
  type Hero,
  type Mind,
  moveCards,
  NOTHING,
  type Player,
  type Power,
  pileOf,
  possible,
  prevent,
  putOnPile,
  type Skill,
  someCards,
  sure,
  topCards,
  type Weigh,
} from "@taoyuan/duel/pack";

const STARS = "stars";
const STAR_COUNT = 7;
const GALE = "gale";
const FOG = "fog";

function* swapStars(power: Power): Flow {
  const { duel, owner } = power;
  const stars = pileOf(owner, STARS);
  const given = stars.length > 0 && (yield* power.offer(possible({ cards: someCards(owner.hand, 1, stars.length) })));
  if (!given) return;
  const count = given.cards.length;
  const { cards } = yield* power.askMust(owner, [{ cards: someCards(stars, count) }], { ask: "take", count });
  yield* moveCards(
    duel,
    { cards: given.cards, from: owner, to: "pile", receiver: owner, pile: STARS, reason: "exchange" },
    { cards, from: owner, to: "hand", receiver: owner, reason: "exchange" },
  );
}

const qixing: Skill = {
  id: "qixing",
  name: { zh: "七星", en: "Seven Stars" },
  text: {
    zh: "游戏开始时，把牌堆顶的七张牌暗置为“星”。此时以及每个摸牌阶段结束时，你可以用任意张手牌交换等量的“星”。",
    en: "At the start, the top seven cards of the deck become your secret Stars. Then, and as each of your draw phases ends, you may swap any hand cards for as many Stars.",
  },
  rulings: [
    {
      zh: "跳过的摸牌阶段不能交换。“星”不会补充。",
      en: "A skipped draw phase gives no swap. Stars are never replenished.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动七星？选择要换出的手牌", en: "Seven Stars: choose the hand cards to swap." },
    take: { zh: "七星：选择{count}张“星”拿到手里", en: "Seven Stars: choose {count} Stars to take." },
  },
  piles: { [STARS]: { name: { zh: "星", en: "Stars" }, secret: true } },
  on: {
    *gameStart(power) {
      const { duel, owner } = power;
      power.announce();
      yield* putOnPile(duel, owner, STARS, topCards(duel, STAR_COUNT), "deck");
      yield* swapStars(power);
    },
    phaseEnded: (power, phase) => (phase === "draw" ? swapStars(power) : NOTHING),
  },
  bot: {
    asks: {
      invoke(mind) {
        const best = mind.byWorth(pileOf(mind.me, STARS)).toReversed();
        const isWorse = (card: CardId, place: number): boolean =>
          place < best.length && mind.worth(card) < mind.worth(sure(best[place]));
        const cards = mind.byWorth(mind.me.hand).filter(isWorse);
        return cards.length > 0 ? { value: 1, cards } : null;
      },
      take: (mind, _, { count = 1 }) => ({ value: 1, cards: mind.byWorth(pileOf(mind.me, STARS)).slice(-count) }),
    },
  },
};

/** Spends one Star on each player chosen, `most` at most. */
function* callWeather(power: Power, weather: string, most: number): Flow {
  const { duel, owner } = power;
  const [stars, from] = [pileOf(owner, STARS), duel.living().map(({ seat }) => seat)];
  const counts = Array.from({ length: Math.min(most, stars.length, from.length) }, (_, place) => place + 1);
  const answer = yield* power.offer(
    counts.map((count) => ({ cards: someCards(stars, count), targets: { from, min: count, max: count } })),
  );
  if (!answer) return;
  yield* discard(duel, owner, answer.cards);
  for (const target of answer.targets) duel.markUntilNextTurn(target, weather, owner);
}

/** Stars are cheaper than the cards that they are, as he can hold only so many. */
function weighWeather(gain: (mind: Mind, target: Player) => number): Weigh {
  return (mind, option) => {
    const { value, targets } = mind.aim({ id: "", targets: option.targets }, (target) => gain(mind, target) - 0.8);
    return { value, targets, cards: mind.byWorth(sure(option.cards).from).slice(0, option.cards?.min) };
  };
}

const kuangfeng: Skill = {
  id: "kuangfeng",
  name: { zh: "狂风", en: "Gale" },
  text: {
    zh: "结束阶段，你可以弃置一张“星”并选择一名角色：直到你的下个回合开始，其受到的火焰伤害+1。",
    en: "In your finish phase, you may discard a Star and choose a player. Until your next turn starts, fire damage to them is 1 more.",
  },
  rulings: [
    {
      zh: "与藤甲叠加，仍受白银狮子限制；传导的伤害也会增加。",
      en: "It adds to Vine Armour, and Silver Lion still caps the total. It raises spread damage too.",
    },
  ],
  prompts: { invoke: { zh: "是否发动狂风，弃置一张“星”？", en: "Gale: spend a Star on a player?" } },
  effects: {
    [GALE]: {
      label: { zh: "狂风", en: "Gale" },
      untilNextTurn: true,
      on: {
        damageComing(_, damage) {
          if (damage.element === "fire") damage.amount += 1;
        },
      },
    },
  },
  on: { phaseBegun: (power, phase) => (phase === "finish" ? callWeather(power, GALE, 1) : NOTHING) },
  bot: {
    intent: () => -1,
    asks: {
      invoke: weighWeather((mind, target) => {
        const isKindling = target.chained || mind.wears(target, "vine_armor");
        return isKindling && mind.friends.length > 1 ? -mind.side(target) : 0;
      }),
    },
  },
};

const dawu: Skill = {
  id: "dawu",
  name: { zh: "大雾", en: "Dense Fog" },
  text: {
    zh: "结束阶段，你可以弃置任意张“星”并选择等量的角色：直到你的下个回合开始，他们只会受到雷电伤害。",
    en: "In your finish phase, you may discard any Stars and choose as many players. Until your next turn starts, they take no damage but thunder.",
  },
  rulings: [
    { zh: "挡不住失去体力。可以选自己。", en: "Loss of hp gets through. He may choose himself." },
    {
      zh: "他因翻面跳过回合时，狂风和大雾仍然持续；他阵亡则立即结束。",
      en: "Gale and Fog last through a turn that he misses, and end at once if he dies.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动大雾？每选一名角色，弃置一张“星”",
      en: "Dense Fog: spend a Star for each player that you choose?",
    },
  },
  effects: {
    [FOG]: {
      label: { zh: "大雾", en: "Fog" },
      untilNextTurn: true,
      on: { damageComing: (power, damage) => (damage.element === "thunder" ? undefined : prevent(power, damage)) },
    },
  },
  on: { phaseBegun: (power, phase) => (phase === "finish" ? callWeather(power, FOG, Infinity) : NOTHING) },
  bot: {
    intent: () => 1,
    wards: (element) => element !== "thunder",
    asks: {
      invoke: weighWeather((mind, target) => mind.side(target) * (2.5 - 0.6 * target.hp - 0.15 * target.hand.length)),
    },
  },
};

export const shenZhugeLiang: Hero = {
  id: "shen_zhuge_liang",
  name: { zh: "神诸葛亮", en: "God Zhuge Liang" },
  kingdom: "god",
  gender: "male",
  hp: 3,
  skills: [qixing, kuangfeng, dawu],
  level: 24,
};
