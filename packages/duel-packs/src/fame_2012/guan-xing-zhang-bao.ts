import { cardsWhere, gainSkill, type Hero, isSlash, type Skill, slash } from "@taoyuan/duel/pack";

const INHERITED = ["wusheng", "paoxiao"];

const fuhun: Skill = {
  id: "fuhun",
  name: { zh: "父魂", en: "Fathers' Spirits" },
  text: {
    zh: "你可以把两张手牌当【杀】使用或打出。这样的【杀】在你的出牌阶段造成伤害后，本回合你拥有“武圣”和“咆哮”。",
    en: "You may use or play any two hand cards as a Slash. If it deals damage in your play phase, you have Saint of War and Battle Roar for the rest of the turn.",
  },
  rulings: [
    {
      zh: "用丈八蛇矛转化的【杀】不算；伤害被寒冰剑防止也不算。",
      en: "A Slash made with the Serpent Spear earns nothing, nor does damage that the Ice Sword prevents.",
    },
  ],
  grants: INHERITED,
  conversions: [{ as: slash, from: "two_hand_cards", accepts: () => true }],
  on: {
    *damageDealt(power, { direct, use }) {
      const { duel, owner } = power;
      if (!direct || use?.skill !== fuhun.id || duel.turn !== owner.seat || duel.phase !== "play") return;
      if (INHERITED.every((id) => owner.skills.includes(id))) return;
      power.announce();
      for (const id of INHERITED) yield* gainSkill(duel, owner, id, "turn");
    },
  },
  bot: {
    bonus({ duel, me }, { skill, targets }, cards) {
      if (skill !== fuhun.id || !targets || me.skills.includes("paoxiao")) return 0;
      const left = me.hand.filter((card) => !cards.includes(card));
      return 0.7 * cardsWhere(duel, me, left, (card) => isSlash(card) || card.color === "red").length;
    },
  },
};

export const guanXingZhangBao: Hero = {
  id: "guan_xing_zhang_bao",
  name: { zh: "关兴张苞", en: "Guan Xing & Zhang Bao" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [fuhun],
  level: 5,
};
