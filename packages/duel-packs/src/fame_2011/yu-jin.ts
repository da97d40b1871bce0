import { type Hero, isSlash, type Skill } from "@taoyuan/duel/pack";

const yizhong: Skill = {
  id: "yizhong",
  name: { zh: "毅重", en: "Steadfast" },
  text: {
    zh: "你没有装备防具时，黑色的【杀】对你无效。",
    en: "While you wear no armour, black Slashes have no effect on you.",
  },
  rulings: [
    {
      zh: "它不是防具，不会被青釭剑等效果无视。没有颜色的【杀】对他有效。",
      en: "It isn't armour, so the Qinggang Sword and its like don't switch it off. A Slash with no colour reaches him.",
    },
  ],
  compulsory: true,
  vetoes: {
    unaffectedBy: ({ duel, owner }, card) => isSlash(card) && card.color === "black" && !duel.equipped(owner, "armor"),
  },
  // Any armour takes the place of a shield that nobody can remove.
  bot: { bonus: (mind, { use }) => (use && mind.rule(use).slot === "armor" ? -1.5 : 0) },
};

export const yuJin: Hero = {
  id: "yu_jin",
  name: { zh: "于禁", en: "Yu Jin" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [yizhong],
  level: 2,
};
