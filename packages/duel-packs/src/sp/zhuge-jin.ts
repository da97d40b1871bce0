import {
  type Card,
  cardsOf,
  discardJudgementCard,
  draw,
  type Flow,
  type Hero,
  lookAtHand,
  type Power,
  playable,
  retry,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const OWED = "hongyuan_owed";

const hongyuan: Skill = {
  id: "hongyuan",
  name: { zh: "弘援", en: "Wide Support" },
  text: {
    zh: "摸牌阶段，你可以少摸一张牌，然后令至多两名其他角色各摸一张牌。",
    en: "You may draw one card fewer, and then have up to two other players draw one each.",
  },
  rulings: [{ zh: "即使他因此一张也摸不到，他们仍然摸牌。", en: "They draw even if that leaves him with none." }],
  prompts: {
    invoke: {
      zh: "是否发动弘援，少摸一张牌，令至多两名角色各摸一张？",
      en: "Wide Support: draw one fewer, so that up to two others draw one?",
    },
  },
  on: {
    *drawing(power, drawing) {
      const { duel, owner } = power;
      const answer = !drawing.replaced && (yield* power.offer([{ targets: somePlayers(duel.others(owner), 2) }]));
      if (!answer) return;
      drawing.count -= 1;
      for (const target of answer.targets) duel.mark(target, OWED);
    },
    drawn({ duel, owner }) {
      for (const other of duel.others(owner).filter(({ marks }) => OWED in marks)) {
        duel.unmark(other, OWED);
        draw(duel, other, 1);
      }
    },
  },
  bot: {
    intent: () => 1,
    asks: {
      invoke(mind, option) {
        const plan = mind.aim(option, (target) => mind.side(target));
        return { ...plan, value: plan.value - (mind.excess >= 0 ? 0.7 : 1.1) };
      },
    },
  },
};

const huanshi: Skill = {
  id: "huanshi",
  name: { zh: "缓释", en: "Mediate" },
  text: {
    zh: "任何判定生效前，你可以令判定者观看你的手牌，并选择你的一张手牌或装备，由你打出代替判定牌。",
    en: "Before any judgement counts, you may let its player see your hand and choose one of your hand or equipped cards. You play it in place of the judgement card.",
  },
  rulings: [
    {
      zh: "每次判定限一次，发动后不能反悔。他自己判定时由他选。被禁止打出的牌不能选。",
      en: "Once for each judgement, and he can't back out. In his own judgement he chooses. A card that he is banned from playing can't be chosen.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动缓释，让{target}选你的一张牌代替{cause}判定？",
      en: "Mediate: let {target} replace the judgement for {cause} with a card of yours?",
    },
    pick: {
      zh: "选择{source}的一张牌，代替你的{cause}判定",
      en: "Choose a card of {source}'s to replace your judgement for {cause}.",
    },
  },
  onAnyone: {
    *judging(power, judgement, judged) {
      const { duel, owner } = power;
      if (!judged.alive) return;
      const about = { source: owner.seat, target: judged.seat, cause: judgement.cause, cards: [judgement.card.id] };
      const stock = playable(duel, owner, cardsOf(owner));
      if (!(yield* power.offer(stock.length > 0 ? [{}] : [], about))) return;

      if (judged !== owner) lookAtHand(duel, judged, owner);
      const offers = [{ with: judged === owner ? undefined : owner.seat, cards: someCards(stock) }];
      const { cards } = yield* power.askMust(
        judged,
        offers,
        { ...about, ask: "pick" },
        { secret: cardsOf(owner).length > 1 },
      );
      yield* discardJudgementCard(duel, judged, yield* retry(power, judgement, sure(cards[0])));
    },
  },
  bot: {
    intent: () => 1,
    asks: {
      invoke(mind, option, about) {
        const { duel, me } = mind;
        if (mind.side(mind.at(about.target)) < 0.5) return null;
        return { value: mind.retrial({ ...option, cards: someCards(playable(duel, me, cardsOf(me))) }, about).value };
      },
      pick: (mind, option, about) => mind.retrial(option, about),
    },
  },
};

const mingzhe: Skill = {
  id: "mingzhe",
  name: { zh: "明哲", en: "Prudence" },
  text: {
    zh: "你的回合外，你每有一张红色牌被使用、打出或弃置，可以摸一张牌。",
    en: "Outside your turn, you may draw a card for each red card of yours that is used, played or discarded.",
  },
  rulings: [
    {
      zh: "缓释打出的红色牌也算。八卦阵的【闪】没有颜色。被拿走、给出和拼点的牌不算。",
      en: "A red card for Mediate counts. The Dodge of Eight Trigrams has no colour. Cards taken from him, given away or spent in a rank contest don't count.",
    },
  ],
  prompts: { invoke: { zh: "是否发动明哲，摸一张牌？", en: "Prudence: draw a card?" } },
  on: {
    cardUsed: (power, { card }) => recoup(power, [card]),
    cardPlayed: (power, card) => recoup(power, [card]),
    cardsLost: (power, { shed }) => recoup(power, shed),
  },
  bot: { whenDodging: 0.8 },
};

function* recoup(power: Power, cards: Pick<Card, "color">[]): Flow {
  const { duel, owner } = power;
  if (duel.turn === owner.seat) return;
  for (const { color } of cards) if (color === "red" && (yield* power.confirm())) draw(duel, owner, 1);
}

export const zhugeJin: Hero = {
  id: "zhuge_jin",
  name: { zh: "诸葛瑾", en: "Zhuge Jin" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [hongyuan, huanshi, mingzhe],
  level: 21,
  needsCompany: true,
};
