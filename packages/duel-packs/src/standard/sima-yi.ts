import {
  discardJudgementCard,
  type Hero,
  offerRetrial,
  pickFrom,
  possible,
  type Skill,
  someCards,
  take,
} from "@taoyuan/duel/pack";

const fankui: Skill = {
  id: "fankui",
  name: { zh: "反馈", en: "Reprisal" },
  text: {
    zh: "你受到伤害后，可以获得伤害来源的一张手牌或装备。",
    en: "After you take damage, you may take a hand or equipped card from its source.",
  },
  prompts: { invoke: { zh: "是否发动反馈，获得{source}的一张牌？", en: "Reprisal: take a card from {source}?" } },
  on: {
    *damageTaken(power, { source }) {
      const { duel, owner } = power;
      if (!source?.alive) return;
      const offers =
        source === owner ? possible({ with: owner.seat, cards: someCards(owner.equipment) }) : pickFrom(source);
      const picked = yield* power.offer(offers, { source: source.seat });
      if (picked) yield* take(duel, owner, source, picked.cards);
    },
  },
  bot: { whenHurt: 1.3 },
};

const guicai: Skill = {
  id: "guicai",
  name: { zh: "鬼才", en: "Dark Genius" },
  text: {
    zh: "任何判定生效前，你可以打出一张手牌代替判定牌。",
    en: "Before any judgement counts, you may play a hand card in place of its card.",
  },
  prompts: {
    invoke: {
      zh: "是否发动鬼才，打出一张手牌代替{target}的{cause}判定？",
      en: "Dark Genius: replace {target}'s judgement for {cause} with a hand card?",
    },
  },
  onAnyone: {
    *judging(power, judgement) {
      const old = yield* offerRetrial(power, judgement, power.owner.hand);
      if (old !== null) yield* discardJudgementCard(power.duel, judgement.player, old);
    },
  },
  bot: { asks: { invoke: (mind, option, about) => mind.retrial(option, about) } },
};

export const simaYi: Hero = {
  id: "sima_yi",
  name: { zh: "司马懿", en: "Sima Yi" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [fankui, guicai],
  level: 2,
};
