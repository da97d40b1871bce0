import { dodge, gainFromTable, type Hero, type Skill } from "@taoyuan/duel/pack";

const jianxiong: Skill = {
  id: "jianxiong",
  name: { zh: "奸雄", en: "Villain's Gain" },
  text: {
    zh: "你受到伤害后，可以获得造成此伤害的牌。",
    en: "After you take damage, you may gain the card that dealt it.",
  },
  prompts: {
    invoke: { zh: "是否发动奸雄，获得伤害你的{card}？", en: "Villain's Gain: take the {card} that hurt you?" },
  },
  on: {
    *damageTaken(power, { card }) {
      const { duel, owner } = power;
      const cards = duel.onTable(card?.parts ?? []);
      if (cards.length > 0 && (yield* power.confirm({ card: card?.rule.id, cards }))) gainFromTable(duel, owner, cards);
    },
  },
  bot: { whenHurt: 0.6 },
};

const hujia: Skill = {
  id: "hujia",
  name: { zh: "护驾", en: "Royal Escort" },
  text: {
    zh: "你需要出【闪】时，可以请其他魏国角色替你打出。",
    en: "When you need a Dodge, you may ask the other Wei heroes to play it for you.",
  },
  prompts: {
    help: {
      zh: "{source}发动护驾，是否替其打出一张【闪】？",
      en: "{source} calls for an escort. Play a Dodge for them?",
    },
  },
  lord: true,
  summons: { card: dodge, helps: ({ kingdom }) => kingdom === "wei" },
};

export const caoCao: Hero = {
  id: "cao_cao",
  name: { zh: "曹操", en: "Cao Cao" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [jianxiong, hujia],
  level: 1,
};
