import { gainFromDiscard, type Hero, type Skill, someCards, sure, turnOver, wine } from "@taoyuan/duel/pack";

const luoying: Skill = {
  id: "luoying",
  name: { zh: "落英", en: "Falling Petals" },
  text: {
    zh: "其他角色的♣牌被弃置，或其♣判定牌进入弃牌堆时，你可以获得其中任意张。",
    en: "When another player's ♣ cards are discarded, or a ♣ card of their judgement is, you may take any of them.",
  },
  rulings: [
    {
      zh: "使用、打出、重铸、拼点的牌和被替换的装备不算；被判定者获得的判定牌也不算。",
      en: "Cards used, played, recast, replaced or spent in a rank contest don't count, nor does a judgement card that its player gains.",
    },
  ],
  prompts: { invoke: { zh: "是否发动落英，获得其中任意张牌？", en: "Falling Petals: take any of these cards?" } },
  onOthers: {
    *discarded(power, cards) {
      const { duel, owner } = power;
      const clubs = cards.filter(({ id, suit }) => suit === "club" && duel.discard.includes(id)).map(({ id }) => id);
      const taken = clubs.length > 0 && (yield* power.offer([{ cards: someCards(clubs, 1, Infinity) }]));
      if (taken) gainFromDiscard(duel, owner, taken.cards);
    },
  },
  bot: { asks: { invoke: (_, option) => ({ value: 1, cards: sure(option.cards).from }) } },
};

const jiushi: Skill = {
  id: "jiushi",
  name: { zh: "酒诗", en: "Wine and Verse" },
  text: {
    zh: "你可以使用【酒】时，若正面朝上，可以翻面，视为使用一张【酒】。你背面朝上时受到伤害后，可以翻回正面。",
    en: "While face up, you may turn over to use a Wine. After you take damage while face down, you may turn face up.",
  },
  rulings: [
    {
      zh: "计入每回合一张【酒】的限制。濒死时没有牌也能发动。",
      en: "It shares the limit of one Wine a turn, and works while dying with no cards.",
    },
    {
      zh: "为自救而翻面后，不能因同一次伤害翻回。",
      en: "If he turns face down to survive damage, that same damage doesn't turn him back.",
    },
  ],
  prompts: { invoke: { zh: "是否发动酒诗，翻回正面？", en: "Wine and Verse: turn face up?" } },
  supplies: {
    recipes: ({ owner }, { verb }) => (owner.faceDown || verb !== "use" ? [] : [{ rule: wine, from: [], count: 0 }]),
    // biome-ignore lint/correctness/useYield: it asks nothing, but must give its cards as a flow
    *procure({ duel, owner }) {
      turnOver(duel, owner);
      return [];
    },
  },
  on: {
    damageApplied({ owner }, damage) {
      if (owner.faceDown) damage.notes.push(jiushi.id);
    },
    *damageTaken(power, { notes }) {
      const { duel, owner } = power;
      if (notes.includes(jiushi.id) && owner.faceDown && (yield* power.confirm())) turnOver(duel, owner);
    },
  },
  bot: {
    bonus(mind, { skill, use }) {
      if (skill !== jiushi.id || !use) return 0;
      // A turn is worth giving up only for his life, or for a likely kill.
      const kills = mind.me.hp > 0 && mind.foes.some((foe) => foe.hp === 2 && mind.mayHold(foe, "dodge") < 0.4);
      return kills ? 0 : -3;
    },
  },
};

export const caoZhi: Hero = {
  id: "cao_zhi",
  name: { zh: "曹植", en: "Cao Zhi" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [luoying, jiushi],
  level: 12,
};
