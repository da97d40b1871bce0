import { discard, type Hero, isSlash, pickFrom, type Skill } from "@taoyuan/duel/pack";

const mengjin: Skill = {
  id: "mengjin",
  name: { zh: "猛进", en: "Fierce Advance" },
  text: {
    zh: "你的【杀】被闪避后，你可以弃置目标的一张手牌或装备。",
    en: "When your Slash is dodged, you may discard one of the target's hand or equipped cards.",
  },
  prompts: {
    invoke: { zh: "是否发动猛进，弃置{target}的一张牌？", en: "Fierce Advance: discard one of {target}'s cards?" },
  },
  on: {
    *answered(power, { use, target }) {
      const picked = isSlash(use.card) && (yield* power.offer(pickFrom(target), { target: target.seat }));
      if (picked) yield* discard(power.duel, target, picked.cards, power.owner);
    },
  },
};

export const pangDe: Hero = {
  id: "pang_de",
  name: { zh: "庞德", en: "Pang De" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: ["mashu", mengjin],
  level: 14,
};
