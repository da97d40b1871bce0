import { duelCard, type Hero, isSlash, type Skill } from "@taoyuan/duel/pack";

const luoyi: Skill = {
  id: "luoyi",
  name: { zh: "裸衣", en: "Bare-Chested" },
  text: {
    zh: "摸牌阶段，你可以少摸一张牌。若如此做，本回合你用【杀】或【决斗】造成的伤害+1。",
    en: "You may draw one card fewer. If you do, your Slashes and Duels deal 1 more damage this turn.",
  },
  prompts: {
    invoke: {
      zh: "是否发动裸衣，少摸一张牌，令本回合【杀】和【决斗】的伤害+1？",
      en: "Bare-Chested: draw one fewer, and deal 1 more with Slashes and Duels this turn?",
    },
  },
  marks: { luoyi: { zh: "裸衣", en: "Bare-Chested" } },
  on: {
    *drawing(power, drawing) {
      if (!(yield* power.confirm())) return;
      drawing.count -= 1;
      power.duel.mark(power.owner, luoyi.id);
    },
    dealingDamage({ owner }, damage) {
      const { aim, card } = damage;
      if (owner.marks[luoyi.id] && aim?.use.user === owner && (isSlash(card) || card?.rule === duelCard))
        damage.amount += 1;
    },
  },
  bot: {
    asks: {
      invoke(mind) {
        // It pays if the Slash will probably hit, or if he has no room for the card that he gives up.
        const pays = mind.excess >= 0 || mind.foes.some(({ hand }) => hand.length <= 1);
        return pays && !mind.me.marks.skip_play && mind.bestSlash() > 0.5 ? { value: 1 } : null;
      },
    },
  },
};

export const xuChu: Hero = {
  id: "xu_chu",
  name: { zh: "许褚", en: "Xu Chu" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [luoyi],
  level: 1,
};
