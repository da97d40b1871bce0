import { everythingOf, type Hero, pickFrom, type Skill, take, turnOver } from "@taoyuan/duel/pack";

const guixin: Skill = {
  id: "guixin",
  name: { zh: "归心", en: "All Hearts Return" },
  text: {
    zh: "你每受到1点伤害，可以从其他每名角色的手牌、装备区或判定区各获得一张牌，然后翻面。",
    en: "For each point of damage you take, you may take a card from the hand, equipment or judgement area of every other player, and then turn over.",
  },
  rulings: [
    {
      zh: "有牌的角色都必须拿；别人都没有牌也可以发动。每点伤害分别结算，发动两次就翻回原样。",
      en: "He must take from all who have a card, and may use it if nobody has. Each point is settled apart, so twice leaves him facing as he was.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动归心，从每名角色处获得一张牌并翻面？",
      en: "All Hearts Return: take a card from everyone, and turn over?",
    },
    pick: { zh: "归心：选择{target}的一张牌获得", en: "All Hearts Return: pick a card of {target}'s to take." },
  },
  on: {
    *damageTaken(power, { amount }) {
      const { duel, owner } = power;
      for (let point = 0; point < amount; point++) {
        if (!(yield* power.confirm())) continue;
        for (const other of duel.others(owner)) {
          const offers = pickFrom(
            other,
            other.judgement.map(({ card }) => card),
          );
          if (!owner.alive || offers.length === 0) continue;
          yield* take(
            duel,
            owner,
            other,
            (yield* power.askMust(owner, offers, { ask: "pick", target: other.seat })).cards,
          );
        }
        turnOver(duel, owner);
      }
    },
  },
  bot: {
    whenHurt: 1.3,
    asks: {
      invoke(mind) {
        const givers = mind.duel.others(mind.me).filter((other) => everythingOf(other).length > 0);
        return { value: givers.reduce((sum, other) => sum + 1 - mind.side(other), mind.me.faceDown ? 3 : -2.9) };
      },
    },
  },
};

const feiying: Skill = {
  id: "feiying",
  name: { zh: "飞影", en: "Flying Shadow" },
  text: { zh: "其他角色到你的距离+1。", en: "Other players' distance to you is 1 more." },
  rulings: [{ zh: "与防御马叠加。", en: "It adds to a defence horse." }],
  compulsory: true,
  adjusts: { distanceFromOthers: (steps) => steps + 1 },
};

export const shenCaoCao: Hero = {
  id: "shen_cao_cao",
  name: { zh: "神曹操", en: "God Cao Cao" },
  kingdom: "god",
  gender: "male",
  hp: 3,
  skills: [guixin, feiying],
  level: 23,
};
