import {
  cardsOf,
  discard,
  discardable,
  type Hero,
  inAttackRange,
  indulgence,
  isProtected,
  isSlash,
  type Player,
  paying,
  possible,
  type Skill,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const guose: Skill = {
  id: "guose",
  name: { zh: "国色", en: "National Beauty" },
  text: {
    zh: "你可以把一张♦手牌或装备当【乐不思蜀】使用。",
    en: "You may use a ♦ hand or equipped card as an Indulgence.",
  },
  conversions: [{ as: indulgence, from: "hand_or_equipment", accepts: ({ suit }) => suit === "diamond" }],
};

const liuli: Skill = {
  id: "liuli",
  name: { zh: "流离", en: "Deflect" },
  text: {
    zh: "你成为【杀】的目标时，可以弃置一张牌，把它转给你攻击范围内的另一名角色（不能是使用者）。",
    en: "When a Slash is aimed at you, you may discard a card to turn it on a player in your attack range, other than its user.",
  },
  prompts: {
    invoke: {
      zh: "是否发动流离，弃置一张牌，把{source}的{card}转给别人？",
      en: "Deflect: discard a card to turn {source}'s {card} on someone else?",
    },
  },
  on: {
    *targeted(power, aim) {
      const { duel, owner } = power;
      const { card, user, aims } = aim.use;
      if (!isSlash(card)) return;
      const isOpen = (other: Player): boolean =>
        other !== user && !aims.some(({ target }) => target === other) && !isProtected(other, card);
      const offers = paying(owner, discardable(duel, owner, cardsOf(owner)), 1, () =>
        possible({ targets: somePlayers(inAttackRange(duel, owner).filter(isOpen)) }),
      );
      const answer = yield* power.offer(offers, { source: user.seat, card: card.rule.id });
      if (!answer) return;
      yield* discard(duel, owner, answer.cards);
      aim.target = sure(answer.targets[0]);
      duel.log?.tell({ type: "redirected", seat: owner.seat, to: aim.target.seat, card: card.rule.id });
    },
  },
  bot: {
    intent: () => -1,
    asks: { invoke: (mind, option) => mind.aim(option, (target) => 1.6 + mind.slashValue(target)) },
  },
};

export const daQiao: Hero = {
  id: "da_qiao",
  name: { zh: "大乔", en: "Da Qiao" },
  kingdom: "wu",
  gender: "female",
  hp: 3,
  skills: [guose, liuli],
  level: 6,
  needsCompany: true,
};
