import { draw, type Flow, type Hero, loseHp, lostHp, NOTHING, type Power, type Skill } from "@taoyuan/duel/pack";

const jueqing: Skill = {
  id: "jueqing",
  name: { zh: "绝情", en: "Heartless" },
  text: { zh: "你将造成的伤害改为令对方失去等量的体力。", en: "Whoever you would damage loses that much hp instead." },
  rulings: [
    {
      zh: "她不会成为凶手，因此没有奖惩，也不触发断肠、挥泪。",
      en: "She is never a killer, so she gets no reward or penalty, and no skill that punishes a killer.",
    },
    {
      zh: "孟获在场时，她的【南蛮入侵】由孟获造成真正的伤害。",
      en: "With Meng Huo at the table her Barbarian Raid deals real damage, since he is its source.",
    },
  ],
  compulsory: true,
  on: {
    *causingDamage(power, damage) {
      power.announce(undefined, damage.target.seat);
      damage.prevented = true;
      yield* loseHp(power.duel, damage.target, damage.amount);
    },
  },
};

const shangshi: Skill = {
  id: "shangshi",
  name: { zh: "伤逝", en: "Grief" },
  text: {
    zh: "你的手牌数少于已损失的体力时，可以把手牌补到这个数。",
    en: "Whenever you hold fewer hand cards than the hp you have lost, you may draw up to that number.",
  },
  rulings: [
    {
      zh: "失去手牌、体力或体力上限变化后检查。濒死期间不检查，获救后检查一次。",
      en: "It is checked when she loses hand cards or her hp or max hp changes: never while she is dying, but once when she is rescued.",
    },
    {
      zh: "弃牌阶段只弃一次牌，之后摸到的牌可以留下。",
      en: "She discards only once in her discard phase, and keeps what she then draws.",
    },
  ],
  prompts: { invoke: { zh: "是否发动伤逝，摸{count}张牌？", en: "Grief: draw {count}?" } },
  on: {
    cardsLost: (power, { hand }) => (hand.length > 0 ? grieve(power) : NOTHING),
    hpSettled: grieve,
    gained: grieve,
  },
  bot: {
    whenHurt: 0.5,
    // A card that is drawn again at once costs nothing.
    bonus: ({ me }, _, cards) => (cards.length > 0 && me.hand.length <= lostHp(me) ? 0.7 : 0),
  },
};

function* grieve(power: Power): Flow {
  const { duel, owner } = power;
  const count = lostHp(owner) - owner.hand.length;
  if (count > 0 && !owner.plight && (yield* power.confirm({ count }))) draw(duel, owner, count);
}

export const zhangChunhua: Hero = {
  id: "zhang_chunhua",
  name: { zh: "张春华", en: "Zhang Chunhua" },
  kingdom: "wei",
  gender: "female",
  hp: 3,
  skills: [jueqing, shangshi],
  level: 16,
};
