import {
  arrows,
  barbarians,
  type CardId,
  cardsOf,
  discard,
  dodge,
  draw,
  duelCard,
  type Flow,
  type Hero,
  isSlash,
  isWounded,
  loseHp,
  lostHp,
  type Move,
  moveCards,
  type Option,
  type Player,
  type Power,
  pickFrom,
  type Skill,
  slash,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const zhenlie: Skill = {
  id: "zhenlie",
  name: { zh: "贞烈", en: "Iron Virtue" },
  text: {
    zh: "你成为其他角色的【杀】或非延时锦囊的目标后，可以失去1点体力，令此牌对你无效，并弃置使用者的一张牌。",
    en: "When another player's Slash or instant trick targets you, you may lose 1 hp. It then has no effect on you, and you discard one of its user's cards.",
  },
  rulings: [
    {
      zh: "在【无懈可击】、【闪】和此牌对任何人生效之前决定，不影响其他目标。",
      en: "She decides before any Nullify or Dodge, and before the card resolves for anyone. Other targets are unaffected.",
    },
    { zh: "1点体力时先结算濒死，且没有凶手。", en: "At 1 hp her dying comes first, and there is no killer." },
  ],
  prompts: {
    invoke: {
      zh: "是否发动贞烈，失去1点体力，令{source}的{card}对你无效？",
      en: "Iron Virtue: lose 1 hp to ignore {source}'s {card}?",
    },
    pick: { zh: "选择{target}的一张牌弃置", en: "Pick a card of {target}'s to discard." },
  },
  on: {
    *beingTarget(power, aim) {
      const { duel, owner } = power;
      const { user, card } = aim.use;
      if (user === owner || !(isSlash(card) || card.rule.type === "trick")) return;
      if (!(yield* power.confirm({ source: user.seat, card: card.rule.id }))) return;
      yield* loseHp(duel, owner);
      if (!owner.alive) return;
      aim.voidedBy = zhenlie.id;
      if (!user.alive || cardsOf(user).length === 0) return;
      const { cards } = yield* power.askMust(owner, pickFrom(user), { ask: "pick", target: user.seat });
      yield* discard(duel, user, cards, owner);
    },
  },
  bot: {
    whenHurt: 0.4,
    asks: {
      // When the hp is as good as lost anyway.
      invoke(mind, _, { source, card }) {
        const { duel, me } = mind;
        const rule = mind.rule(sure(card));
        const answer =
          isSlash({ rule }) || rule === arrows ? dodge : rule === duelCard || rule === barbarians ? slash : null;
        if (!answer || mind.holds(me, answer.family) > 0) return null;
        const mayBeSpared = rule.type === "trick" && mind.holds(me, "nullify") > 0;
        if (mayBeSpared || (rule !== duelCard && duel.equipped(me, "armor"))) return null;
        return { value: -mind.side(mind.at(source)) };
      },
    },
  },
};

/** More than any hero who can have the skill can lose. */
const COUNTS = [1, 2, 3, 4, 5, 6];
const choiceOf = (count: number): string => `draw_${count}`;

const miji: Skill = {
  id: "miji",
  name: { zh: "秘计", en: "Secret Plan" },
  text: {
    zh: "结束阶段，你可以摸至多等同于已损失体力的牌，然后把等量的手牌分给其他角色。",
    en: "In your finish phase you may draw up to as many cards as the hp you have lost. Then share out as many hand cards among other players.",
  },
  rulings: [
    {
      zh: "摸了就必须给，但可以给任意手牌。分配完后一起交出。",
      en: "Having drawn she must give, but any of her hand cards will do. They all go at once, when she has shared them out.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动秘计？摸几张就要给出几张", en: "Secret Plan: draw cards, and give away as many?" },
    give: { zh: "把手牌交给其他角色（还要给{count}张）", en: "Give hand cards to another player ({count} to go)." },
  },
  choices: Object.fromEntries(COUNTS.map((count) => [choiceOf(count), { zh: `摸${count}张`, en: `Draw ${count}` }])),
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "finish" || !isWounded(owner)) return;
      const answer = yield* power.offer(COUNTS.slice(0, lostHp(owner)).map((count) => ({ choice: choiceOf(count) })));
      if (!answer) return;
      const count = countOf(answer.option);
      draw(duel, owner, count);
      yield* shareOut(power, count);
    },
  },
  bot: {
    asks: {
      invoke: (mind, option) => (mind.friends.length > 1 ? { value: countOf(option) } : null),
      give: (mind, option) => mind.aim(option, (target) => mind.side(target) - 0.02 * target.hand.length),
    },
  },
};

function countOf({ choice }: Option): number {
  return sure(COUNTS.find((count) => choiceOf(count) === choice));
}

function* shareOut(power: Power, total: number): Flow {
  const { duel, owner } = power;
  const shares = new Map<Player, CardId[]>();
  let left = owner.hand;
  for (let count = total; count > 0; ) {
    const offers = [{ cards: someCards(left, 1, count), targets: somePlayers(duel.others(owner)) }];
    const { cards, targets } = yield* power.askMust(owner, offers, { ask: "give", count });
    const receiver = sure(targets[0]);
    shares.set(receiver, [...(shares.get(receiver) ?? []), ...cards]);
    left = left.filter((card) => !cards.includes(card));
    count -= cards.length;
  }
  yield* moveCards(
    duel,
    ...[...shares].map(([receiver, cards]): Move => ({ cards, from: owner, to: "hand", receiver, reason: "give" })),
  );
}

export const wangYi: Hero = {
  id: "wang_yi",
  name: { zh: "王异", en: "Wang Yi" },
  kingdom: "wei",
  gender: "female",
  hp: 3,
  skills: [zhenlie, miji],
  level: 21,
};
