import {
  type Answer,
  type CardId,
  cardsOf,
  type Duel,
  declared,
  discard,
  discardable,
  type Flow,
  type Hero,
  type Offer,
  type Phase,
  paying,
  type Skill,
  skipPhase,
  slash,
  useCard,
  useOffers,
  virtualWay,
} from "@taoyuan/duel/pack";

const shensu: Skill = {
  id: "shensu",
  name: { zh: "神速", en: "Godspeed" },
  text: {
    zh: "你可以跳过判定阶段和摸牌阶段；也可以跳过出牌阶段并弃置一张装备牌。每做一项，视为使用一张不限距离的【杀】。",
    en: "You may skip your judgement and draw phases; you may also skip your play phase and discard an equipment card. Each counts as a Slash at any distance.",
  },
  prompts: {
    early: {
      zh: "是否发动神速，跳过判定和摸牌阶段，视为使用一张【杀】？",
      en: "Godspeed: skip your judgement and draw phases to Slash any player?",
    },
    late: {
      zh: "是否发动神速，弃置一张装备牌并跳过出牌阶段，视为使用一张【杀】？",
      en: "Godspeed: discard an equipment card and skip your play phase to Slash any player?",
    },
  },
  on: {
    *phaseComing(power, phase) {
      const { duel, owner } = power;
      const slashes = (): Offer[] => useOffers(duel, owner, virtualWay(slash, shensu.id), { anyDistance: true });
      if (phase === "judgement") {
        const answer = yield* power.offer(slashes(), { ask: "early" });
        if (answer) yield* strike(duel, answer, ["judgement", "draw"]);
      } else if (phase === "play" && slashes().length > 0) {
        const gear = discardable(duel, owner, cardsOf(owner)).filter(
          (card) => duel.card(card).rule.type === "equipment",
        );
        const answer = yield* power.offer(paying(owner, gear, 1, slashes), { ask: "late" }, { secret: true });
        if (answer) yield* strike(duel, answer, ["play"]);
      }
    },
  },
  bot: {
    asks: {
      early(mind, option) {
        const { me } = mind;
        const postponed = me.judgement.reduce((sum, { card }) => sum - mind.lossOf(me, card), 0);
        return mind.aim(option, (target) => mind.slashValue(target, option.use) + postponed - 2.3);
      },
      late(mind, option) {
        const plan = mind.aim(option, (target) => mind.slashValue(target, option.use));
        const isForgone = (card: CardId): boolean =>
          !plan.cards?.includes(card) && mind.duel.card(card).rule.type !== "basic";
        const forgone = mind.me.hand.filter(isForgone).length + mind.bestSlash() / 2;
        return { ...plan, value: plan.value - forgone };
      },
    },
  },
};

function* strike(duel: Duel, answer: Answer, skipped: Phase[]): Flow {
  const { player, cards, targets } = answer;
  for (const phase of skipped) skipPhase(duel, player, phase);
  yield* discard(duel, player, cards);
  yield* useCard(duel, player, declared(duel, answer, []), { targets });
}

export const xiahouYuan: Hero = {
  id: "xiahou_yuan",
  name: { zh: "夏侯渊", en: "Xiahou Yuan" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [shensu],
  level: 8,
};
