import {
  cardsOf,
  cardsWhere,
  changeMaxHp,
  dealDamage,
  discard,
  discardable,
  draw,
  type Hero,
  heal,
  inAttackRange,
  isSlash,
  isWounded,
  loseSkills,
  lostHp,
  ORDER,
  paying,
  possible,
  type Skill,
  somePlayers,
} from "@taoyuan/duel/pack";

const xueji: Skill = {
  id: "xueji",
  name: { zh: "血祭", en: "Blood Offering" },
  text: {
    zh: "出牌阶段限一次，弃置一张红色牌，对攻击范围内至多X名角色各造成1点伤害（X为你已损失的体力），然后他们各摸一张牌。",
    en: "Once in your play phase, discard a red card to deal 1 damage each to players in your attack range, at most as many as the hp you have lost. Then each of them draws a card.",
  },
  rulings: [
    {
      zh: "范围按弃牌之后计算，人数在选择时确定。伤害全部结算完才摸牌。",
      en: "Range is measured without the discarded card, and the number is fixed as she chooses. All the damage comes before any draw.",
    },
  ],
  prompts: {
    play: { zh: "选择一张红色牌和攻击范围内的角色", en: "Choose a red card, and players in your attack range." },
  },
  action: {
    once: true,
    offers({ duel, owner }) {
      if (!isWounded(owner)) return [];
      const reds = cardsWhere(duel, owner, cardsOf(owner), ({ color }) => color === "red");
      return paying(owner, discardable(duel, owner, reds), 1, () =>
        possible({ targets: somePlayers(inAttackRange(duel, owner), lostHp(owner)) }),
      );
    },
    *run({ duel, owner }, { cards, targets }) {
      const victims = duel.inActionOrder(targets);
      yield* discard(duel, owner, cards);
      for (const target of victims) yield* dealDamage(duel, { source: owner, target });
      for (const target of victims) draw(duel, target, 1);
    },
  },
  bot: {
    // After her Slash, which the card that they draw might dodge.
    order: ORDER.late,
    asks: {
      play: (mind, option) =>
        mind.aim(option, (target) => mind.harm(target) + (target.hp > 1 ? 0.7 * mind.side(target) : 0)),
    },
  },
};

const huxiao: Skill = {
  id: "huxiao",
  name: { zh: "虎啸", en: "Tiger's Roar" },
  text: {
    zh: "你在出牌阶段使用的【杀】被闪避后，本阶段你可以多使用一张【杀】。",
    en: "When your Slash is dodged in your play phase, you may use one more in that phase.",
  },
  rulings: [
    {
      zh: "每个闪避的目标各算一次，之后用贯石斧命中也算。无效的【杀】不算。",
      en: "It counts once for each target who dodges, even if the Axe then hits. A Slash that has no effect earns nothing.",
    },
  ],
  counts: { huxiao: { zh: "虎啸", en: "Roars" } },
  compulsory: true,
  on: {
    answered(power, { use }) {
      const { duel, owner } = power;
      if (!isSlash(use.card) || duel.turn !== owner.seat || duel.phase !== "play") return;
      power.announce();
      duel.mark(owner, huxiao.id);
    },
  },
  adjusts: {
    useLimit: (limit, { owner }, rule) => (isSlash({ rule }) ? limit + (owner.marks[huxiao.id] ?? 0) : limit),
  },
};

const DEALT = "wuji_dealt";

const wuji: Skill = {
  id: "wuji",
  name: { zh: "武继", en: "Father's Legacy" },
  text: {
    zh: "结束阶段，若你本回合造成了至少3点伤害，加1点体力上限，回复1点体力，并失去“虎啸”。",
    en: "In your finish phase, if you dealt 3 or more damage this turn: gain 1 max hp, heal 1 and lose Tiger's Roar.",
  },
  rulings: [
    { zh: "按最终的伤害值累计，传导的伤害也算。", en: "The final amounts are added up, with damage along the chains." },
  ],
  marks: { wuji: { zh: "已武继", en: "Legacy claimed" } },
  counts: { [DEALT]: { zh: "伤害", en: "Dealt" } },
  awakening: true,
  on: {
    damageDealt({ duel, owner }, { amount }) {
      if (duel.turn === owner.seat) duel.mark(owner, DEALT, amount);
    },
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "finish" || (owner.marks[DEALT] ?? 0) < 3) return;
      power.spend();
      yield* changeMaxHp(duel, owner, 1);
      yield* heal(duel, owner);
      yield* loseSkills(duel, owner, [huxiao.id]);
    },
  },
};

export const guanYinping: Hero = {
  id: "guan_yinping",
  name: { zh: "关银屏", en: "Guan Yinping" },
  kingdom: "shu",
  gender: "female",
  hp: 3,
  skills: [xueji, huxiao, wuji],
  level: 15,
};
