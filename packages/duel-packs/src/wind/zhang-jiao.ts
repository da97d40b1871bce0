import {
  type Card,
  cardsOf,
  dealDamage,
  dodge,
  type Flow,
  gainFromTable,
  type Hero,
  judge,
  lightning,
  moveCards,
  ORDER,
  offerRetrial,
  type Power,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const leiji: Skill = {
  id: "leiji",
  name: { zh: "雷击", en: "Thunder Strike" },
  text: {
    zh: "你使用或打出【闪】时，可以令一名角色判定：若为♠，你对其造成2点雷电伤害。",
    en: "When you use or play a Dodge, you may have a player judge. On ♠, deal them 2 thunder damage.",
  },
  prompts: {
    invoke: {
      zh: "是否发动雷击，令一名角色判定？若为♠，其受到2点雷电伤害",
      en: "Thunder Strike: have a player judge? On ♠ they take 2 thunder damage.",
    },
  },
  on: { cardUsed: (power, { card }) => callThunder(power, card), cardPlayed: callThunder },
  bot: {
    whenDodging: 1.2,
    intent: () => -1,
    asks: { invoke: (mind, option) => mind.aim(option, (target) => mind.harm(target, 2, "thunder") / 4) },
    judgement: (mind, { suit }, judged) => (suit === "spade" ? mind.harm(judged, 2, "thunder") : 0),
  },
};

function* callThunder(power: Power, { rule }: Card): Flow {
  const { duel, owner } = power;
  const answer = rule === dodge && (yield* power.offer([{ targets: somePlayers(duel.living()) }]));
  if (!answer) return;
  const target = sure(answer.targets[0]);
  if (yield* judge(duel, target, { cause: leiji.id, hits: ({ suit }) => suit === "spade" })) {
    yield* dealDamage(duel, { source: owner, target, amount: 2, element: "thunder" });
  }
}

const guidao: Skill = {
  id: "guidao",
  name: { zh: "鬼道", en: "Dark Arts" },
  text: {
    zh: "任何判定生效前，你可以打出一张黑色的手牌或装备，换走判定牌。",
    en: "Before any judgement counts, you may swap its card for a black hand or equipped card of yours.",
  },
  prompts: {
    invoke: {
      zh: "是否发动鬼道，用一张黑色牌换走{target}的{cause}判定牌？",
      en: "Dark Arts: swap a black card for {target}'s judgement for {cause}?",
    },
  },
  onAnyone: {
    *judging(power, judgement) {
      const { duel, owner } = power;
      const black = cardsOf(owner).filter((card) => duel.card(card).color === "black");
      const old = yield* offerRetrial(power, judgement, black);
      if (old !== null) gainFromTable(duel, owner, [old]);
    },
  },
  bot: {
    asks: {
      invoke(mind, option, about) {
        const plan = mind.retrial(option, about);
        return { ...plan, value: plan.value + mind.worth(sure(about.cards?.[0])) };
      },
    },
    keeps: ({ suit }) => (suit === "spade" ? 0.4 : 0),
  },
};

const huangtian: Skill = {
  id: "huangtian",
  name: { zh: "黄天", en: "Yellow Heaven" },
  text: {
    zh: "其他群雄角色在各自的出牌阶段限一次，可以展示并交给你一张【闪】或【闪电】。",
    en: "Once in their play phase, each other Qun hero may show and give you a Dodge or a Lightning.",
  },
  prompts: {
    play: { zh: "选择一张【闪】或【闪电】交给主公", en: "Choose a Dodge or a Lightning to give to the lord." },
  },
  lord: true,
  action: {
    once: true,
    byOthers: true,
    offers({ duel }, actor) {
      if (actor.kingdom !== "qun") return [];
      return possible({
        cards: someCards(actor.hand.filter((card) => [dodge, lightning].includes(duel.read(actor, card).rule))),
      });
    },
    run: ({ duel, owner }, { player, cards }) =>
      moveCards(duel, { cards, from: player, to: "hand", receiver: owner, reason: "give", shown: true }),
  },
  bot: {
    order: ORDER.last,
    asks: {
      play: (mind, option) => mind.pay(option, 1.1 * mind.side(mind.at(option.of))),
    },
  },
};

export const zhangJiao: Hero = {
  id: "zhang_jiao",
  name: { zh: "张角", en: "Zhang Jiao" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [leiji, guidao, huangtian],
  level: 14,
};
