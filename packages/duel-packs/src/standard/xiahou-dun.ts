import {
  dealDamage,
  discard,
  discardable,
  type Hero,
  judge,
  possible,
  type Skill,
  someCards,
} from "@taoyuan/duel/pack";

const ganglie: Skill = {
  id: "ganglie",
  name: { zh: "刚烈", en: "Unyielding" },
  text: {
    zh: "你受到伤害后，可以判定：若不是♥，伤害来源须弃置两张手牌，否则受到你造成的1点伤害。",
    en: "After you take damage, you may judge. Unless it is ♥, the source discards two hand cards or takes 1 damage from you.",
  },
  prompts: {
    invoke: { zh: "是否对{source}发动刚烈？", en: "Use Unyielding on {source}?" },
    discard: {
      zh: "{source}发动刚烈：弃置两张手牌，否则受到1点伤害",
      en: "{source} is Unyielding: discard two hand cards, or take 1 damage.",
    },
  },
  on: {
    *damageTaken(power, { source }) {
      const { duel, owner } = power;
      if (!source?.alive || !(yield* power.confirm({ source: source.seat }))) return;
      if (!(yield* judge(duel, owner, { cause: ganglie.id, hits: ({ suit }) => suit !== "heart" }))) return;

      const offers = possible({ cards: someCards(discardable(duel, source, source.hand), 2) });
      const paid = yield* power.askMay(source, offers, { ask: "discard", source: owner.seat });
      if (paid) yield* discard(duel, source, paid.cards);
      else yield* dealDamage(duel, { source: owner, target: source });
    },
  },
  bot: {
    whenHurt: 1.2,
    asks: {
      invoke: (mind, _, { source }) => ({ value: mind.harm(mind.at(source)) }),
      discard: (mind, option) => mind.pay(option, -mind.harm(mind.me)),
    },
    judgement: (mind, { suit }, judged) => (suit === "heart" ? 0 : 1.8 * mind.side(judged)),
  },
};

export const xiahouDun: Hero = {
  id: "xiahou_dun",
  name: { zh: "夏侯惇", en: "Xiahou Dun" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [ganglie],
  level: 1,
};
