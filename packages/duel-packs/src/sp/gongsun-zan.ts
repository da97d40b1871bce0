import type { Hero, Skill } from "@taoyuan/duel/pack";

const yicong: Skill = {
  id: "yicong",
  name: { zh: "义从", en: "White Horse Riders" },
  text: {
    zh: "体力不少于3时，你到其他角色的距离−1；不多于2时，其他角色到你的距离+1。",
    en: "At 3 hp or more, your distance to others is 1 less. At 2 or less, their distance to you is 1 more.",
  },
  rulings: [
    {
      zh: "随体力立即变化，可与马叠加。已经指定目标的牌不受影响。",
      en: "It follows his hp at once, and adds to horses. A card that is already aimed is not affected.",
    },
  ],
  compulsory: true,
  adjusts: {
    distanceToOthers: (steps, { owner }) => (owner.hp >= 3 ? steps - 1 : steps),
    distanceFromOthers: (steps, { owner }) => (owner.hp <= 2 ? steps + 1 : steps),
  },
};

export const gongsunZan: Hero = {
  id: "gongsun_zan",
  name: { zh: "公孙瓒", en: "Gongsun Zan" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [yicong],
  level: 3,
};
