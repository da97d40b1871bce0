import { dodge, type Hero, judge, type Skill, type Test } from "@taoyuan/duel/pack";

const qingguo: Skill = {
  id: "qingguo",
  name: { zh: "倾国", en: "Peerless Beauty" },
  text: { zh: "你可以把一张黑色手牌当【闪】使用或打出。", en: "You may use or play a black hand card as a Dodge." },
  conversions: [{ as: dodge, accepts: ({ color }) => color === "black" }],
};

const luoshen: Skill = {
  id: "luoshen",
  name: { zh: "洛神", en: "River Goddess" },
  text: {
    zh: "准备阶段，你可以判定：若为黑色，获得此牌，并可以再次判定。",
    en: "In your prepare phase you may judge. If the card is black, gain it, and you may judge again.",
  },
  prompts: {
    invoke: { zh: "是否发动洛神？判定为黑色即获得此牌", en: "River Goddess: judge, and keep the card if it is black?" },
  },
  on: {
    *phaseBegun(power, phase) {
      if (phase !== "prepare") return;
      const test: Test = { cause: luoshen.id, hits: ({ color }) => color === "black", keep: true };
      while (yield* power.confirm()) if (!(yield* judge(power.duel, power.owner, test))) return;
    },
  },
  bot: { judgement: (mind, { color }, judged) => (color === "black" ? 2.05 * mind.side(judged) : 0) },
};

export const zhenJi: Hero = {
  id: "zhen_ji",
  name: { zh: "甄姬", en: "Zhen Ji" },
  kingdom: "wei",
  gender: "female",
  hp: 3,
  skills: [qingguo, luoshen],
  level: 3,
};
