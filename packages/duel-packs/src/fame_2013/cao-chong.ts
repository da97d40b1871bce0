import {
  type CardId,
  cardsOf,
  cardsWhere,
  clearTable,
  discard,
  discardable,
  gainFromTable,
  type Hero,
  type Mind,
  possible,
  prevent,
  reveal,
  type Skill,
  someCards,
  sure,
  turnOver,
  typeOf,
} from "@taoyuan/duel/pack";

const CAPACITY = 13;

const chengxiang: Skill = {
  id: "chengxiang",
  name: { zh: "称象", en: "Weigh the Elephant" },
  text: {
    zh: "你受到伤害后，可以亮出牌堆顶的四张牌，获得其中点数之和不超过13的至少一张，弃置其余的牌。",
    en: "After you take damage, you may turn up four cards. Take one or more whose ranks add up to 13 or less, and discard the rest.",
  },
  rulings: [
    { zh: "可以只拿一张K，也不必拿满。", en: "A lone K is allowed, and he need not take as many as he could." },
  ],
  prompts: {
    invoke: { zh: "是否发动称象，亮出四张牌？", en: "Weigh the Elephant: turn up four cards?" },
    take: { zh: "选择一张牌获得（还剩{count}点）", en: "Choose a card to take ({count} ranks left)." },
  },
  on: {
    *damageTaken(power) {
      const { duel, owner } = power;
      if (!(yield* power.confirm())) return;
      const shown = reveal(duel, 4);
      const taken: CardId[] = [];
      for (let count = CAPACITY; ; ) {
        const light = shown.filter((card) => !taken.includes(card) && duel.card(card).rank <= count);
        if (light.length === 0) break;
        const [offers, about] = [[{ cards: someCards(light) }], { ask: "take", count }];
        const answer = yield* taken.length === 0
          ? power.askMust(owner, offers, about)
          : power.askMay(owner, offers, about);
        if (!answer) break;
        taken.push(...answer.cards);
        count -= duel.card(sure(answer.cards[0])).rank;
      }
      gainFromTable(duel, owner, taken);
      clearTable(duel, shown);
    },
  },
  bot: {
    whenHurt: 1.4,
    asks: {
      take(mind, option, { count = 0 }) {
        const plans = mind.byWorth(sure(option.cards).from).map((card, place, cards) => ({
          value: mind.worth(card) + bestLoad(mind, cards.slice(0, place), count - mind.duel.card(card).rank),
          cards: [card],
        }));
        return plans.reduce((best, plan) => (plan.value > best.value ? plan : best));
      },
    },
  },
};

/** The most that some of these cards are worth, within `room` ranks. */
function bestLoad(mind: Mind, [card, ...rest]: CardId[], room: number): number {
  if (card === undefined) return 0;
  const left = room - mind.duel.card(card).rank;
  return Math.max(bestLoad(mind, rest, room), left < 0 ? 0 : mind.worth(card) + bestLoad(mind, rest, left));
}

const renxin: Skill = {
  id: "renxin",
  name: { zh: "仁心", en: "Kind Heart" },
  text: {
    zh: "体力为1的其他角色将受到伤害时，你可以弃置一张装备牌并翻面，防止此伤害。",
    en: "When another player at 1 hp would take damage, you may discard an equipment card and turn over to prevent it.",
  },
  rulings: [
    {
      zh: "能防止任意点伤害，但不能防止失去体力。背面朝上时也能发动，并翻回正面。",
      en: "It stops any amount of damage, but not hp loss. He may use it while face down, and then turns face up.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动仁心，弃置一张装备牌并翻面，防止{target}受到的伤害？",
      en: "Kind Heart: discard an equipment card and turn over to spare {target}?",
    },
  },
  onOthers: {
    *steppingIn(power, damage, victim) {
      const { duel, owner } = power;
      if (victim.hp !== 1 || !victim.alive) return;
      const gear = cardsWhere(duel, owner, cardsOf(owner), (card) => typeOf(card) === "equipment");
      const offers = possible({ cards: someCards(discardable(duel, owner, gear)) });
      const paid = yield* power.offer(offers, { target: victim.seat }, { secret: true });
      if (!paid) return;
      yield* discard(duel, owner, paid.cards);
      turnOver(duel, owner);
      prevent(power, damage);
    },
  },
  bot: {
    intent: () => 1,
    asks: {
      invoke: (mind, option, { target }) =>
        mind.pay(option, (mind.me.faceDown ? 2.5 : -2.5) - mind.harm(mind.at(target))),
    },
  },
};

export const caoChong: Hero = {
  id: "cao_chong",
  name: { zh: "曹冲", en: "Cao Chong" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [chengxiang, renxin],
  level: 10,
};
