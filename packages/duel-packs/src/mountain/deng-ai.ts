import { changeMaxHp, gainSkill, type Hero, judge, pileOf, type Skill, snatch } from "@taoyuan/duel/pack";

const FIELDS = "fields";
const FIELDS_TO_AWAKEN = 3;

const tuntian: Skill = {
  id: "tuntian",
  name: { zh: "屯田", en: "Garrison Farms" },
  text: {
    zh: "你在回合外失去牌后，可以判定：若不是♥，把判定牌作为“田”。每有一张“田”，你到其他角色的距离-1。",
    en: "After you lose cards outside your turn, you may judge: unless it is ♥, keep the card as a Field. Your distance to others is 1 less for each Field.",
  },
  rulings: [
    {
      zh: "任何原因失去手牌或装备都算，一次失去多张只判定一次；判定区的牌不算。",
      en: "Any loss of hand or equipped cards counts, once for each move. Delayed tricks don't.",
    },
    {
      zh: "使用【闪】时，先判定，【闪】再生效。",
      en: "For a Dodge that he uses, he judges before it takes effect.",
    },
  ],
  prompts: { invoke: { zh: "是否发动屯田进行判定？", en: "Garrison Farms: judge for a Field?" } },
  piles: { [FIELDS]: { name: { zh: "田", en: "Fields" } } },
  on: {
    *cardsLost(power) {
      const { duel, owner } = power;
      if (duel.turn === owner.seat || !(yield* power.confirm())) return;
      yield* judge(duel, owner, { cause: tuntian.id, hits: ({ suit }) => suit !== "heart", keep: { pile: FIELDS } });
    },
  },
  adjusts: { distanceToOthers: (steps, { owner }) => steps - pileOf(owner, FIELDS).length },
  bot: { whenDodging: 0.6, judgement: (mind, { suit }, judged) => (suit === "heart" ? 0 : mind.side(judged)) },
};

const jixi: Skill = {
  id: "jixi",
  name: { zh: "急袭", en: "Sudden Strike" },
  text: { zh: "你可以把一张“田”当【顺手牵羊】使用。", en: "You may use a Field as a Snatch." },
  rulings: [
    {
      zh: "不限次数。计算距离时不算用掉的那张“田”。",
      en: "There is no limit. The Field that is spent no longer shortens the distance.",
    },
  ],
  supplies: { recipes: ({ owner }) => [{ rule: snatch, from: pileOf(owner, FIELDS), count: 1 }] },
  bot: {
    bonus: (mind, { skill }, [card]) => (skill === jixi.id && typeof card === "number" ? mind.cost([card]) - 0.3 : 0),
  },
};

const zaoxian: Skill = {
  id: "zaoxian",
  name: { zh: "凿险", en: "Mountain Road" },
  text: {
    zh: "准备阶段，若你有至少三张“田”，你减1点体力上限，获得“急袭”。",
    en: "In your prepare phase, if you have three Fields or more, lose 1 max hp and gain Sudden Strike.",
  },
  rulings: [{ zh: "“田”用完后仍保留两个技能。", en: "He keeps both skills when the Fields run out." }],
  awakening: true,
  grants: [jixi],
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare" || pileOf(owner, FIELDS).length < FIELDS_TO_AWAKEN) return;
      power.spend();
      yield* changeMaxHp(duel, owner, -1);
      yield* gainSkill(duel, owner, jixi.id);
    },
  },
};

export const dengAi: Hero = {
  id: "deng_ai",
  name: { zh: "邓艾", en: "Deng Ai" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [tuntian, zaoxian],
  level: 17,
};
