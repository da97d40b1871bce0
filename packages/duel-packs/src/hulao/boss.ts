import {
  type CardId,
  discard,
  discardable,
  type Hero,
  isSlash,
  type Power,
  possible,
  type Skill,
  someCards,
  sure,
} from "@taoyuan/duel/pack";

/** The delayed tricks that this hand card could remove. */
function tricksLike({ duel, owner }: Power, card: CardId): CardId[] {
  const { suit } = duel.read(owner, card);
  return owner.judgement.map((trick) => trick.card).filter((trick) => duel.card(trick).suit === suit);
}

const xiuluo: Skill = {
  id: "xiuluo",
  name: { zh: "修罗", en: "Asura" },
  text: {
    zh: "准备阶段，你可以弃置一张手牌，然后弃置你判定区里一张花色相同的牌。你可以重复此流程。",
    en: "In your prepare phase you may discard a hand card to discard a delayed trick of yours of the same suit. You may repeat this.",
  },
  rulings: [
    {
      zh: "看的是判定区里那张牌牌面上的花色。即使没有同花色的手牌，他也会被询问。",
      en: "The trick's printed suit counts. He is asked even if he holds no match.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动修罗，弃一张手牌来弃置同花色的延时锦囊？",
      en: "Asura: discard a hand card to be rid of a delayed trick of its suit?",
    },
    trick: { zh: "修罗：选择要弃置的延时锦囊", en: "Asura: pick the delayed trick to discard." },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      while (phase === "prepare" && owner.judgement.length > 0) {
        const matching = discardable(duel, owner, owner.hand).filter((card) => tricksLike(power, card).length > 0);
        const paid = yield* power.offer(possible({ cards: someCards(matching) }), undefined, { secret: true });
        if (!paid) return;
        const offers = [{ with: owner.seat, cards: someCards(tricksLike(power, sure(paid.cards[0]))) }];
        yield* discard(duel, owner, paid.cards);
        yield* discard(duel, owner, (yield* power.askMust(owner, offers, { ask: "trick" })).cards);
      }
    },
  },
  bot: { asks: { invoke: (mind, option) => mind.pay(option, 3) } },
};

const shenwei: Skill = {
  id: "shenwei",
  name: { zh: "神威", en: "Divine Might" },
  text: {
    zh: "摸牌阶段，你多摸两张牌。你的手牌上限+2。",
    en: "In your draw phase, draw two more cards. Your hand limit is 2 higher.",
  },
  compulsory: true,
  on: {
    drawing(power, drawing) {
      power.announce();
      drawing.count += 2;
    },
  },
  adjusts: { handLimit: (limit) => limit + 2 },
};

const shenji: Skill = {
  id: "shenji",
  name: { zh: "神戟", en: "Divine Halberd" },
  text: {
    zh: "你没有装备武器时，出牌阶段使用的【杀】可以多指定两个目标。",
    en: "While you have no weapon, a Slash that you use in your play phase may have two more targets.",
  },
  compulsory: true,
  adjusts: {
    maxTargets: (max, { duel, owner }, use) => (isSlash(use) && !duel.equipped(owner, "weapon") ? max + 2 : max),
  },
  bot: {
    // A weapon would switch it off.
    bonus: (mind, { use }) => (use && mind.rule(use).slot === "weapon" && mind.foes.length > 1 ? -5 : 0),
  },
};

export const legend: Hero = {
  id: "hulao_lu_bu_1",
  name: { zh: "最强神话", en: "The Legend" },
  kingdom: "qun",
  gender: "male",
  hp: 8,
  skills: ["mashu", "wushuang"],
};

export const warGod: Hero = {
  id: "hulao_lu_bu_2",
  name: { zh: "暴怒的战神", en: "Raging War God" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: ["mashu", "wushuang", xiuluo, shenwei, shenji],
};
