import { type Hero, isSlash, type Skill } from "@taoyuan/duel/pack";

const HOLDING = "jiangchi_hold";
const CHARGING = "jiangchi_charge";

const jiangchi: Skill = {
  id: "jiangchi",
  name: { zh: "将驰", en: "Charge or Hold" },
  text: {
    zh: "摸牌阶段，你可以选择：多摸一张牌，本回合不能使用或打出【杀】；或少摸一张牌，本回合【杀】不限距离，且可以多使用一张。",
    en: "You may draw one more card, and neither use nor play a Slash this turn. Or you may draw one fewer, and this turn use one more Slash, at any distance.",
  },
  rulings: [
    {
      zh: "多摸牌后，他在自己的【决斗】中也不能出【杀】，但仍可以弃置【杀】。",
      en: "After drawing more he can't answer in his own Duel, but he can still discard Slashes.",
    },
  ],
  prompts: { invoke: { zh: "是否发动将驰？", en: "Charge or Hold: change your draw?" } },
  choices: {
    hold: { zh: "多摸一张，不能出【杀】", en: "Draw one more; no Slashes" },
    charge: { zh: "少摸一张，多一张【杀】且不限距离", en: "Draw one fewer; one more Slash, any distance" },
  },
  effects: {
    [HOLDING]: {
      label: { zh: "将驰·守", en: "Holding" },
      vetoes: { cannotUse: (_, rule) => isSlash({ rule }), cannotPlay: (_, rule) => isSlash({ rule }) },
    },
    [CHARGING]: {
      label: { zh: "将驰·攻", en: "Charging" },
      adjusts: {
        useLimit: (limit, _, rule) => (isSlash({ rule }) ? limit + 1 : limit),
        reach: (reach, _, rule) => (isSlash({ rule }) ? Infinity : reach),
      },
    },
  },
  on: {
    *drawing(power, drawing) {
      const answer = !drawing.replaced && (yield* power.offer([{ choice: "hold" }, { choice: "charge" }]));
      if (!answer) return;
      const holds = answer.option.choice === "hold";
      drawing.count += holds ? 1 : -1;
      power.duel.mark(power.owner, holds ? HOLDING : CHARGING);
    },
  },
  bot: {
    asks: {
      invoke(mind, { choice }) {
        const { me } = mind;
        if (me.marks.skip_play) return choice === "hold" ? { value: 1 } : null;
        const usual = mind.bestSlash();
        // A card that he has no room for is worth little.
        const card = mind.excess >= 0 ? 0.5 : 1;
        if (choice === "hold") return { value: card - (usual || 0.4) };
        const best = Math.max(0, ...mind.foes.map((foe) => mind.slashValue(foe)));
        return { value: Math.min(2, mind.holds(me, "slash")) * best - usual - card - 0.3 };
      },
    },
  },
};

export const caoZhang: Hero = {
  id: "cao_zhang",
  name: { zh: "曹彰", en: "Cao Zhang" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [jiangchi],
  level: 6,
};
