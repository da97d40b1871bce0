import {
  cardsOf,
  cardsWhere,
  dealDamage,
  discard,
  discardable,
  type Hero,
  hasHandCards,
  moveCards,
  ORDER,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
  typeOf,
} from "@taoyuan/duel/pack";

const juece: Skill = {
  id: "juece",
  name: { zh: "绝策", en: "Final Scheme" },
  text: {
    zh: "结束阶段，你可以对一名没有手牌的其他角色造成1点伤害。",
    en: "In your finish phase you may deal 1 damage to another player who has no hand cards.",
  },
  rulings: [{ zh: "不限距离。", en: "There is no distance limit." }],
  prompts: {
    invoke: {
      zh: "是否发动绝策，对一名没有手牌的角色造成1点伤害？",
      en: "Final Scheme: deal 1 damage to a player with no hand cards?",
    },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "finish") return;
      const bare = duel.others(owner).filter((other) => !hasHandCards(other));
      const answer = bare.length > 0 && (yield* power.offer([{ targets: somePlayers(bare) }]));
      if (answer) yield* dealDamage(duel, { source: owner, target: sure(answer.targets[0]) });
    },
  },
  bot: { asks: { invoke: (mind, option) => mind.aim(option, (target) => mind.harm(target)) } },
};

const mieji: Skill = {
  id: "mieji",
  name: { zh: "灭计", en: "Ruinous Plot" },
  text: {
    zh: "出牌阶段限一次，展示一张黑色锦囊并置于牌堆顶，令另一名有手牌的角色弃置一张锦囊，或两张不是锦囊的牌。",
    en: "Once in your play phase, show a black trick from your hand and put it on top of the deck. Another player who has a hand card discards one trick, or two cards that aren't tricks.",
  },
  rulings: [
    {
      zh: "必须选能完整执行的一项；都不能时，弃置仅有的那张牌。",
      en: "They must choose an option that they can pay in full. If there is none, they discard the one card they have.",
    },
    {
      zh: "被禁止弃置的牌不算在内，因此可能一张也不弃。",
      en: "Cards that they are banned from discarding don't count, so they may lose none.",
    },
  ],
  prompts: {
    play: { zh: "选择一张黑色锦囊和一名有手牌的角色", en: "Choose a black trick, and a player who has a hand card." },
    discard: {
      zh: "灭计：弃置一张锦囊，或两张不是锦囊的牌",
      en: "Ruinous Plot: discard one trick, or two cards that aren't tricks.",
    },
  },
  choices: {
    trick: { zh: "弃置一张锦囊", en: "Discard a trick" },
    others: { zh: "弃置其他牌", en: "Discard other cards" },
  },
  action: {
    once: true,
    offers({ duel, owner }) {
      const plots = cardsWhere(duel, owner, owner.hand, (card) => typeOf(card) === "trick" && card.color === "black");
      return possible({ cards: someCards(plots), targets: somePlayers(duel.others(owner).filter(hasHandCards)) });
    },
    *run(power, { cards, targets }) {
      const { duel, owner } = power;
      const target = sure(targets[0]);
      yield* moveCards(duel, { cards, from: owner, to: "deck", reason: "place", shown: true });
      if (!target.alive) return;

      const free = discardable(duel, target, cardsOf(target));
      const tricks = cardsWhere(duel, target, free, (card) => typeOf(card) === "trick");
      const rest = free.filter((card) => !tricks.includes(card));
      const offers = possible(
        { choice: "trick", cards: someCards(tricks) },
        { choice: "others", cards: someCards(rest, 2) },
      );
      if (offers.length === 0) offers.push({ choice: "others", cards: rest.length > 0 ? someCards(rest) : undefined });
      const paid = yield* power.askMust(target, offers, { ask: "discard" }, { secret: cardsOf(target).length > 1 });
      yield* discard(duel, target, paid.cards);
    },
  },
  bot: {
    order: ORDER.strip - 0.1,
    intent: () => -1,
    asks: {
      play: (mind, option) =>
        mind.aim(option, (target) => {
          const emptied = target.hand.length <= 2 && target.equipment.length === 0 ? 0.7 * mind.harm(target) : 0;
          return emptied - 0.75 * mind.side(target) * Math.min(2, cardsOf(target).length);
        }),
    },
  },
};

const BLAZE = 2;

const fencheng: Skill = {
  id: "fencheng",
  name: { zh: "焚城", en: "Burn the City" },
  text: {
    zh: "每局限一次，出牌阶段，其他角色依次选择：弃置比上一人更多的牌（至少一张），或受到你造成的2点火焰伤害。",
    en: "Once a game, in your play phase: each other player in turn discards more cards than the one before them did (at least one), or takes 2 fire damage from you.",
  },
  rulings: [
    {
      zh: "有人受到伤害后，下一人又只需弃一张。伤害传导完，才轮到下一人。",
      en: "After someone takes the damage, the next needs only one card again. It spreads in full before they choose.",
    },
  ],
  prompts: {
    play: { zh: "对所有其他角色发动焚城", en: "Set fire to every other player." },
    discard: {
      zh: "焚城：弃置至少{count}张牌，否则受到2点火焰伤害",
      en: "Burn the City: discard at least {count}, or take 2 fire damage.",
    },
  },
  marks: { fencheng: { zh: "已焚城", en: "City burnt" } },
  limited: true,
  action: {
    offers: () => [{}],
    *run(power) {
      const { duel, owner } = power;
      let count = 1;
      for (const target of duel.others(owner)) {
        if (!target.alive) continue;
        const offers = possible({ cards: someCards(discardable(duel, target, cardsOf(target)), count, Infinity) });
        const paid =
          cardsOf(target).length >= count ? yield* power.askMay(target, offers, { ask: "discard", count }) : null;
        count = (paid?.cards.length ?? 0) + 1;
        if (paid) yield* discard(duel, target, paid.cards);
        else yield* dealDamage(duel, { source: owner, target, amount: BLAZE, element: "fire" });
      }
    },
  },
  bot: {
    order: ORDER.last,
    asks: {
      play(mind) {
        let [count, value] = [1, 0];
        for (const target of mind.duel.others(mind.me)) {
          const pays = cardsOf(target).length >= count;
          value += pays ? -count * mind.side(target) : mind.harm(target, BLAZE, "fire");
          count = pays ? count + 1 : 1;
        }
        // He waits for a good moment, unless he may not live to see one.
        return { value: value - (mind.me.hp > 1 ? 3 : 0.5) };
      },
      discard: (mind, option) => mind.pay(option, -mind.harm(mind.me, BLAZE, "fire")),
    },
  },
};

export const liRu: Hero = {
  id: "li_ru",
  name: { zh: "李儒", en: "Li Ru" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [juece, mieji, fencheng],
  level: 25,
};
