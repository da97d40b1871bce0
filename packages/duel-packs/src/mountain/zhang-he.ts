import {
  awaits,
  type CardId,
  type Duel,
  discard,
  discardable,
  type Flow,
  type Hero,
  hasHandCards,
  isProtected,
  type Mind,
  makeCard,
  moveCards,
  type Phase,
  type Plan,
  type Player,
  type Power,
  possible,
  type Skill,
  skipPhase,
  someCards,
  somePlayers,
  sure,
  take,
} from "@taoyuan/duel/pack";

const SKIPPABLE: Phase[] = ["judgement", "draw", "play", "discard"];

/** Who could take over this card of a player's equipment or judgement area. */
function homesFor(duel: Duel, holder: Player, id: CardId): Player[] {
  const as = holder.judgement.find(({ card }) => card === id)?.as;
  if (!as) return duel.others(holder).filter((other) => !duel.equipped(other, sure(duel.card(id).rule.slot)));
  const trick = makeCard(duel, sure(duel.rules.kinds.get(as)), [id]);
  return duel.others(holder).filter((other) => !awaits(other, as) && !isProtected(other, trick));
}

function movable(duel: Duel, holder: Player): CardId[] {
  const cards = [...holder.equipment, ...holder.judgement.map(({ card }) => card)];
  return cards.filter((card) => homesFor(duel, holder, card).length > 0);
}

function* raid(power: Power): Flow {
  const { duel, owner } = power;
  const offers = possible({ targets: somePlayers(duel.others(owner).filter(hasHandCards), 2) });
  const answer = yield* power.askMay(owner, offers, { ask: "raid" });
  for (const target of duel.inActionOrder(answer?.targets ?? []))
    yield* take(duel, owner, target, duel.random.sample(target.hand, 1));
}

function* shift(power: Power): Flow {
  const { duel, owner } = power;
  const offers = duel
    .living()
    .flatMap((holder) => possible({ with: holder.seat, cards: someCards(movable(duel, holder)) }));
  const picked = yield* power.askMay(owner, offers, { ask: "shift" });
  if (!picked) return;
  const [from, { cards }] = [duel.at(sure(picked.option.with)), picked];
  const homes = [{ targets: somePlayers(homesFor(duel, from, sure(cards[0]))) }];
  const [receiver] = (yield* power.askMust(owner, homes, { ask: "home", source: from.seat, cards })).targets;
  const as = from.judgement.find(({ card }) => card === cards[0])?.as;
  yield* moveCards(duel, { cards, from, to: as ? "judgement" : "equipment", receiver, reason: "place", by: owner, as });
}

/** What it is worth to move a card from its holder to `home`. */
function shiftValue(mind: Mind, holder: Player, card: CardId, home: Player): number {
  return mind.lossOf(holder, card) * (mind.side(home) - mind.side(holder));
}

function bestShift(mind: Mind, holder: Player): Plan {
  const plans = movable(mind.duel, holder).flatMap((card) =>
    homesFor(mind.duel, holder, card).map((home) => ({ value: shiftValue(mind, holder, card, home), cards: [card] })),
  );
  return plans.reduce((best: Plan, plan) => (plan.value > best.value ? plan : best), { value: 0 });
}

const qiaobian: Skill = {
  id: "qiaobian",
  name: { zh: "巧变", en: "Change of Plan" },
  text: {
    zh: "你可以弃置一张手牌，跳过判定、摸牌、出牌或弃牌阶段。跳过摸牌阶段，可以获得至多两名角色的各一张手牌；跳过出牌阶段，可以把场上的一张装备或延时锦囊移给另一名角色。",
    en: "You may discard a hand card to skip your judgement, draw, play or discard phase. For the draw phase, you may take a hand card each from up to two players. For the play phase, you may move an equipped card or delayed trick to another player.",
  },
  rulings: [
    {
      zh: "每个阶段分别付代价；已被跳过的阶段不能再跳。跳过判定阶段，延时锦囊留在原处。",
      en: "Each phase is paid for apart, and one that is skipped already is not offered. Skipping the judgement phase leaves his delayed tricks in place.",
    },
    {
      zh: "移动的牌须放进空位，不能移给不能成为其目标的角色；可以从自己或向自己移动。",
      en: "The card needs an empty place, with a player whom it could target. It may come from him or go to him.",
    },
  ],
  prompts: {
    judgement: {
      zh: "是否发动巧变，弃置一张手牌，跳过判定阶段？",
      en: "Change of Plan: discard a card to skip your judgement phase?",
    },
    draw: {
      zh: "是否发动巧变，弃置一张手牌，跳过摸牌阶段，改为拿别人的手牌？",
      en: "Change of Plan: discard a card to take from other hands instead of drawing?",
    },
    play: {
      zh: "是否发动巧变，弃置一张手牌，跳过出牌阶段，改为移动场上的一张牌？",
      en: "Change of Plan: discard a card to move a card on the table instead of playing?",
    },
    discard: {
      zh: "是否发动巧变，弃置一张手牌，跳过弃牌阶段？",
      en: "Change of Plan: discard a card to skip your discard phase?",
    },
    raid: { zh: "选择至多两名角色，获得其各一张手牌", en: "Choose up to two players to take a hand card from." },
    shift: { zh: "选择要移动的牌", en: "Choose the card to move." },
    home: { zh: "把这张牌移给谁？", en: "Who gets this card?" },
  },
  on: {
    *phaseComing(power, phase) {
      const { duel, owner } = power;
      if (!SKIPPABLE.includes(phase)) return;
      const paid = yield* power.offer(possible({ cards: someCards(discardable(duel, owner, owner.hand)) }), {
        ask: phase,
      });
      if (!paid) return;
      yield* discard(duel, owner, paid.cards);
      skipPhase(duel, owner, phase);
      if (phase === "draw") yield* raid(power);
      if (phase === "play") yield* shift(power);
    },
  },
  bot: {
    asks: {
      judgement: (mind, option) =>
        mind.pay(
          option,
          mind.me.judgement.reduce((sum, { card }) => sum - 0.7 * mind.lossOf(mind.me, card), 0),
        ),
      draw: (mind, option) => mind.pay(option, 2.05 * Math.min(2, mind.foes.filter(hasHandCards).length) - 2),
      play(mind, option) {
        const best = Math.max(...mind.duel.living().map((holder) => bestShift(mind, holder).value));
        const forgone = mind.me.hand.filter((card) => mind.duel.card(card).rule.type !== "basic").length;
        return mind.pay(option, best - 0.6 * forgone - mind.bestSlash() / 2);
      },
      discard: (mind, option) => mind.pay(option, 0.7 * mind.excess),
      raid: (mind, option) => mind.aim(option, (target) => 1 - mind.side(target)),
      shift: (mind, option) => bestShift(mind, mind.at(option.with)),
      home: (mind, option, { source, cards }) =>
        mind.aim(option, (home) => shiftValue(mind, mind.at(source), sure(cards?.[0]), home)),
    },
  },
};

export const zhangHe: Hero = {
  id: "zhang_he",
  name: { zh: "张郃", en: "Zhang He" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [qiaobian],
  level: 14,
};
