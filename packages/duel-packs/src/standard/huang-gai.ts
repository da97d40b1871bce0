import { canUseOn, draw, type Hero, loseHp, ORDER, type Skill, slash } from "@taoyuan/duel/pack";

const kurou: Skill = {
  id: "kurou",
  name: { zh: "苦肉", en: "Self-Sacrifice" },
  text: {
    zh: "出牌阶段，你可以失去1点体力，再摸两张牌。",
    en: "In your play phase, as often as you like: lose 1 hp, then draw two cards.",
  },
  prompts: { play: { zh: "失去1点体力，摸两张牌", en: "Lose 1 hp and draw two cards." } },
  action: {
    offers: () => [{}],
    *run({ duel, owner }) {
      yield* loseHp(duel, owner);
      draw(duel, owner, 2);
    },
  },
  bot: {
    order: ORDER.prepare - 0.1,
    asks: {
      play(mind) {
        const { me } = mind;
        const canKeepSlashing =
          mind.wears(me, "crossbow") &&
          mind.foes.some((foe) => mind.slashValue(foe) > 1 && canUseOn(mind.duel, me, slash, foe));
        if (canKeepSlashing) return me.hp > 1 && mind.holds(me, "slash") === 0 ? { value: 1 } : null;
        return (me.hp > 3 && mind.excess < 0) || (me.hp > 2 && mind.excess < -1) ? { value: 0.3 } : null;
      },
    },
  },
};

export const huangGai: Hero = {
  id: "huang_gai",
  name: { zh: "黄盖", en: "Huang Gai" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [kurou],
  level: 5,
};
