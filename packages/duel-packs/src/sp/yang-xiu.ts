import {
  draw,
  type Effect,
  type Hero,
  isWounded,
  objectionToUse,
  peachGarden,
  type Skill,
  slash,
  type Text,
  typeOf,
  windfall,
} from "@taoyuan/duel/pack";

const danlao: Skill = {
  id: "danlao",
  name: { zh: "啖酪", en: "A Mouthful Each" },
  text: {
    zh: "一张锦囊指定了包括你在内的多个目标后，你可以摸一张牌，令它对你无效。",
    en: "When you are one of several targets of a trick, you may draw a card. The trick then has no effect on you.",
  },
  rulings: [
    {
      zh: "自己的锦囊也算，只有一个目标的【南蛮入侵】不算。【五谷丰登】仍会为他亮出一张牌。",
      en: "His own tricks count; a Barbarian Raid with one target doesn't. Harvest still turns up a card for him, which is left over.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动啖酪，摸一张牌，令{card}对你无效？",
      en: "A Mouthful Each: draw a card and ignore the {card}?",
    },
  },
  on: {
    *beingTarget(power, aim) {
      const { card, aims } = aim.use;
      if (typeOf(card) !== "trick" || aims.length < 2 || !(yield* power.confirm({ card: card.rule.id }))) return;
      draw(power.duel, power.owner, 1);
      aim.voidedBy = danlao.id;
    },
  },
  bot: {
    asks: {
      invoke: ({ me }, _, { card }) =>
        card === windfall.id || (card === peachGarden.id && isWounded(me)) ? null : { value: 1 },
    },
  },
};

function banning(type: ReturnType<typeof typeOf>, label: Text): Effect {
  return { label, vetoes: { bans: (_, { card }) => card.fromHand && typeOf(card) === type } };
}

const jilei: Skill = {
  id: "jilei",
  name: { zh: "鸡肋", en: "Chicken Ribs" },
  text: {
    zh: "你受到伤害后，可以声明一种类别：本回合伤害来源不能使用、打出或弃置此类别的手牌。",
    en: "After you take damage, you may name a card type. This turn the source can't use, play or discard hand cards of that type.",
  },
  rulings: [
    {
      zh: "多次声明可以叠加。装备区里的牌不受影响，别人也仍能弃置其手牌。",
      en: "Several bans add up. Equipped cards are free of them, and others can still discard the source's cards.",
    },
    {
      zh: "弃牌阶段其尽量弃置别的手牌，其余的保留，不必展示。",
      en: "In the discard phase the source discards other hand cards as far as they go, and keeps the rest unshown.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动鸡肋，禁止{target}的一类手牌？", en: "Chicken Ribs: ban a type of {target}'s hand cards?" },
  },
  choices: {
    basic: { zh: "基本牌", en: "Basic cards" },
    trick: { zh: "锦囊", en: "Tricks" },
    equipment: { zh: "装备牌", en: "Equipment" },
  },
  effects: {
    jilei_basic: banning("basic", { zh: "鸡肋·基本牌", en: "No basic cards" }),
    jilei_trick: banning("trick", { zh: "鸡肋·锦囊", en: "No tricks" }),
    jilei_equipment: banning("equipment", { zh: "鸡肋·装备", en: "No equipment" }),
  },
  on: {
    *damageTaken(power, { source }) {
      if (!source?.alive) return;
      const offers = ["basic", "trick", "equipment"].map((choice) => ({ choice }));
      const answer = yield* power.offer(offers, { target: source.seat });
      if (answer) power.duel.mark(source, `jilei_${answer.option.choice}`);
    },
  },
  bot: {
    whenHurt: 0.3,
    asks: {
      invoke(mind, { choice }, { target }) {
        const source = mind.at(target);
        if (source.marks[`jilei_${choice}`]) return null;
        // One who has had their Slash would only be glad to keep their Dodges.
        const basicsMatter = mind.duel.turn !== source.seat || !objectionToUse(mind.duel, source, slash, true);
        return { value: -mind.side(source) * (choice === "trick" ? 1 : choice === "basic" && basicsMatter ? 2 : 0.5) };
      },
    },
  },
};

export const yangXiu: Hero = {
  id: "yang_xiu",
  name: { zh: "杨修", en: "Yang Xiu" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [danlao, jilei],
  level: 13,
};
