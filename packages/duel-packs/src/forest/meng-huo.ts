import { barbarians, clearTable, gainFromTable, type Hero, heal, lostHp, reveal, type Skill } from "@taoyuan/duel/pack";

const huoshou: Skill = {
  id: "huoshou",
  name: { zh: "祸首", en: "Ringleader" },
  text: {
    zh: "【南蛮入侵】对你无效。其他角色使用的【南蛮入侵】，伤害来源改为你。",
    en: "Barbarian Raid has no effect on you. When another player uses one, you are the source of its damage.",
  },
  compulsory: true,
  vetoes: { unaffectedBy: (_, { rule }) => rule === barbarians },
  onOthers: {
    targetsFixed(power, use) {
      if (use.card.rule !== barbarians) return;
      power.announce();
      use.source = power.owner;
    },
  },
};

const zaiqi: Skill = {
  id: "zaiqi",
  name: { zh: "再起", en: "Rise Again" },
  text: {
    zh: "摸牌阶段，若你已受伤，可以不摸牌，改为亮出与已损失体力等量的牌：每张♥令你回复1点体力并被弃置，其余的归你。",
    en: "Instead of your draw, you may turn up one card for each hp you have lost. Each ♥ heals you 1 and is discarded; you gain the rest.",
  },
  prompts: {
    invoke: {
      zh: "是否发动再起，放弃摸牌，改为亮出{count}张牌？",
      en: "Rise Again: turn up {count} instead of drawing?",
    },
  },
  on: {
    *drawing(power, drawing) {
      const { duel, owner } = power;
      const count = lostHp(owner);
      if (count === 0 || !(yield* power.confirm({ count }))) return;
      drawing.replaced = true;
      const cards = reveal(duel, count);
      const hearts = cards.filter((card) => duel.card(card).suit === "heart");
      yield* heal(duel, owner, hearts.length);
      clearTable(duel, hearts);
      gainFromTable(duel, owner, cards);
    },
  },
  bot: { asks: { invoke: (_, __, { count = 0 }) => ({ value: 1.3 * count - 2 }) } },
};

export const mengHuo: Hero = {
  id: "meng_huo",
  name: { zh: "孟获", en: "Meng Huo" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [huoshou, zaiqi],
  level: 12,
};
