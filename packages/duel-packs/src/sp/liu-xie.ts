import {
  type Answer,
  cardsOf,
  contest,
  type Duel,
  declared,
  discard,
  discardable,
  draw,
  type Flow,
  give,
  type Hero,
  hasHandCards,
  hpOf,
  isSlash,
  type Offer,
  ORDER,
  type Player,
  possible,
  type Skill,
  slash,
  someCards,
  somePlayers,
  sure,
  useCard,
  useOffers,
  virtualWay,
} from "@taoyuan/duel/pack";

const tianming: Skill = {
  id: "tianming",
  name: { zh: "天命", en: "Mandate of Heaven" },
  text: {
    zh: "你成为【杀】的目标后，可以弃置两张牌，再摸两张牌。然后若体力唯一最多的是另一名角色，其也可以这样做。",
    en: "When a Slash targets you, you may discard two cards and draw two. If another player has more hp than everyone else, they may then do the same.",
  },
  rulings: [
    {
      zh: "不足两张牌时全部弃置（没有也行），仍摸两张。他不发动，别人就没有机会。",
      en: "With fewer than two cards, a player discards all they have, even none, and still draws two. If he declines, nobody else is asked.",
    },
    { zh: "在目标确定之后、出【闪】之前发动。", en: "It comes once the targets are fixed, and before any Dodge." },
    {
      zh: "被禁止弃置的牌也算在张数里：付不出就不能发动。",
      en: "Banned cards still count as held, so a player who can't pay in full can't take it.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动天命，弃置{count}张牌，再摸两张？", en: "Mandate of Heaven: discard {count} and draw two?" },
    follow: {
      zh: "天命：是否也弃置{count}张牌，再摸两张？",
      en: "Mandate of Heaven: discard {count} and draw two as well?",
    },
  },
  on: {
    *beingTarget(power, { use }) {
      const { duel, owner } = power;
      if (!isSlash(use.card)) return;
      const answer = yield* power.offer(renewals(duel, owner), { count: priceFor(owner) });
      if (!answer) return;
      yield* renew(duel, answer);

      const strongest = duel
        .others(owner)
        .find((player) => duel.others(player).every((other) => hpOf(other) < hpOf(player)));
      if (!strongest) return;
      const second = yield* power.askMay(strongest, renewals(duel, strongest), {
        ask: "follow",
        count: priceFor(strongest),
      });
      if (second) yield* renew(duel, second);
    },
  },
  bot: {
    whenDodging: 0.3,
    asks: {
      invoke: (mind, option) => mind.pay(option, mind.holds(mind.me, "dodge") > 0 ? 1.8 : 3),
      follow: (mind, option) => mind.pay(option, 2),
    },
  },
};

function priceFor(player: Player): number {
  return Math.min(2, cardsOf(player).length);
}

function renewals(duel: Duel, player: Player): Offer[] {
  const count = priceFor(player);
  return count === 0 ? [{}] : possible({ cards: someCards(discardable(duel, player, cardsOf(player)), count) });
}

function* renew(duel: Duel, { player, cards }: Answer): Flow {
  yield* discard(duel, player, cards);
  draw(duel, player, 2);
}

const mizhao: Skill = {
  id: "mizhao",
  name: { zh: "密诏", en: "Secret Edict" },
  text: {
    zh: "出牌阶段限一次，把所有手牌交给另一名角色，再令其与你指定的第三名角色拼点。赢的一方视为对另一方使用一张不限距离的【杀】。",
    en: "Once in your play phase, give your whole hand to another player, and name a third for a rank contest with them. The winner Slashes the other for free, at any distance.",
  },
  rulings: [
    {
      zh: "平局时没有【杀】。赢家不能拒绝，但不能使用【杀】或对方受保护时不使用。没有第三名有手牌的角色时只给牌。",
      en: "After a tie there is no Slash. The winner can't decline it, but a ban or a protection stops it. With no third player who has a hand card, there is only the gift.",
    },
  ],
  prompts: {
    play: { zh: "选择获得你所有手牌的角色", en: "Choose who gets your whole hand." },
    rival: { zh: "选择与{source}拼点的角色", en: "Choose {source}'s rival for the rank contest." },
    slash: { zh: "密诏：视为对{target}使用一张【杀】", en: "Secret Edict: Slash {target}." },
  },
  action: {
    once: true,
    offers: ({ duel, owner }) => (hasHandCards(owner) ? [{ targets: somePlayers(duel.others(owner)) }] : []),
    *run(power, { targets }) {
      const { duel, owner } = power;
      const envoy = sure(targets[0]);
      yield* give(duel, owner, envoy, owner.hand);
      const rivals = rivalsFor(duel, owner, envoy);
      if (!owner.alive || !hasHandCards(envoy) || rivals.length === 0) return;
      const named = yield* power.askMust(owner, [{ targets: somePlayers(rivals) }], {
        ask: "rival",
        source: envoy.seat,
      });
      power.announce(named);

      const rival = sure(named.targets[0]);
      const winner = yield* contest(power, envoy, rival);
      if (!winner?.alive) return;
      const target = winner === envoy ? rival : envoy;
      const offers = useOffers(duel, winner, virtualWay(slash, mizhao.id), { target, anyDistance: true });
      if (offers.length === 0) return;
      const answer = yield* power.askMust(winner, offers, { ask: "slash", target: target.seat });
      yield* useCard(duel, winner, declared(duel, answer), { targets: [target] });
    },
  },
  bot: {
    order: ORDER.last,
    asks: {
      play(mind, option) {
        const { duel, me } = mind;
        // An empty hand is no danger to him, since the Mandate refills it for free.
        const cost = 0.8 * mind.cost(me.hand);
        return mind.aim(option, (envoy) => {
          const side = mind.side(envoy);
          const strife = rivalsFor(duel, me, envoy).some((rival) => mind.side(rival) < 0) ? 1.6 - 1.2 * side : 0;
          return side * me.hand.length + strife - cost;
        });
      },
    },
  },
};

function rivalsFor(duel: Duel, owner: Player, envoy: Player): Player[] {
  return duel.others(envoy).filter((other) => other !== owner && hasHandCards(other));
}

export const liuXie: Hero = {
  id: "liu_xie",
  name: { zh: "刘协", en: "Liu Xie" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [tianming, mizhao],
  level: 17,
  needsCompany: true,
};
