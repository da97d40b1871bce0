import { type Hero, isSlash, judge, type Skill } from "@taoyuan/duel/pack";

const mashu: Skill = {
  id: "mashu",
  name: { zh: "马术", en: "Horsemanship" },
  text: { zh: "你到其他角色的距离−1。", en: "Your distance to others is 1 less." },
  compulsory: true,
  adjusts: { distanceToOthers: (steps) => steps - 1 },
};

const tieqi: Skill = {
  id: "tieqi",
  name: { zh: "铁骑", en: "Iron Cavalry" },
  text: {
    zh: "你的【杀】指定目标后，你可以判定：若为红色，该目标不能闪避。",
    en: "For each target of your Slash you may judge. If it is red, they can't dodge.",
  },
  prompts: {
    invoke: {
      zh: "是否对{target}发动铁骑？判定为红色则其不能闪避",
      en: "Iron Cavalry: judge, so that on red {target} can't dodge?",
    },
  },
  on: {
    *targetFixed(power, aim) {
      if (!isSlash(aim.use.card) || !(yield* power.confirm({ target: aim.target.seat }))) return;
      if (yield* judge(power.duel, power.owner, { cause: tieqi.id, hits: ({ color }) => color === "red" }))
        aim.unavoidable = true;
    },
  },
  bot: { judgement: (mind, { color }, judged) => (color === "red" ? mind.side(judged) : 0) },
};

export const maChao: Hero = {
  id: "ma_chao",
  name: { zh: "马超", en: "Ma Chao" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [mashu, tieqi],
  level: 1,
};
