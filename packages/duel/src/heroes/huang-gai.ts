import { loseHp } from "../engine/damage.ts";
import { draw } from "../engine/moves.ts";
import type { Hero, Skill } from "../engine/rules.ts";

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
};

export const huangGai: Hero = {
  id: "huang_gai",
  name: { zh: "黄盖", en: "Huang Gai" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  pack: "standard",
  skills: [kurou],
};
