import { draw, type Hero, heal, moveCards, possible, type Skill, somePlayers, sure } from "@taoyuan/duel/pack";

const anxu: Skill = {
  id: "anxu",
  name: { zh: "安恤", en: "Soothe" },
  text: {
    zh: "出牌阶段限一次，选择两名手牌数不同的其他角色，手牌少的获得另一人的一张手牌并展示。若不是♠，你摸一张牌。",
    en: "Once in your play phase, choose two other players with different hand sizes. The one with fewer takes and shows a hand card of the other's. Unless it is ♠, you draw a card.",
  },
  rulings: [
    {
      zh: "花色按得到牌的角色来算：从小乔处得到的♠是♠，小乔得到的♠是♥。",
      en: "The suit is read in its new hand: a ♠ taken from Xiao Qiao is ♠, and one that she gets is ♥.",
    },
  ],
  prompts: {
    play: { zh: "先选手牌少的角色，再选手牌多的角色", en: "Choose who takes a card, and then a player with more." },
  },
  action: {
    once: true,
    offers({ duel, owner }) {
      const others = duel.others(owner);
      return others.flatMap(({ seat, hand }) =>
        possible({ with: seat, targets: somePlayers(others.filter((other) => other.hand.length > hand.length)) }),
      );
    },
    *run({ duel, owner }, { option, targets }) {
      const [receiver, from] = [duel.at(sure(option.with)), sure(targets[0])];
      const card = duel.random.pick(from.hand);
      const { suit } = duel.read(receiver, card, "hand");
      yield* moveCards(duel, { cards: [card], from, to: "hand", receiver, reason: "gain", shown: true });
      if (suit !== "spade") draw(duel, owner, 1);
    },
  },
  bot: {
    asks: {
      play: (mind, option) => mind.aim(option, (richer) => 0.75 + mind.side(mind.at(option.with)) - mind.side(richer)),
    },
  },
};

const zhuiyi: Skill = {
  id: "zhuiyi",
  name: { zh: "追忆", en: "Remembrance" },
  text: {
    zh: "你阵亡时，可以令一名角色（杀死你的角色除外）摸三张牌并回复1点体力。",
    en: "When you die, you may have a player other than your killer draw three cards and heal 1.",
  },
  rulings: [{ zh: "没有凶手时可以选任何人。", en: "With no killer she may choose anyone." }],
  prompts: {
    invoke: {
      zh: "是否发动追忆，令一名角色摸三张牌并回复1点体力？",
      en: "Remembrance: have a player draw three and heal 1?",
    },
  },
  on: {
    *died(power, { killer }) {
      const { duel } = power;
      const answer = yield* power.offer(
        possible({ targets: somePlayers(duel.living().filter((other) => other !== killer)) }),
      );
      for (const heir of answer?.targets ?? []) {
        draw(duel, heir, 3);
        yield* heal(duel, heir);
      }
    },
  },
  bot: {
    intent: () => 1,
    asks: { invoke: (mind, option) => mind.aim(option, (heir) => 3 * mind.side(heir) + mind.heal(heir)) },
  },
};

export const buLianshi: Hero = {
  id: "bu_lianshi",
  name: { zh: "步练师", en: "Bu Lianshi" },
  kingdom: "wu",
  gender: "female",
  hp: 3,
  skills: [anxu, zhuiyi],
  level: 15,
  needsCompany: true,
};
