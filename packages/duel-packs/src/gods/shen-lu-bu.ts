import {
  canUseOn,
  dealDamage,
  discard,
  gainSkill,
  type Hero,
  loseHp,
  ORDER,
  type Player,
  possible,
  type Skill,
  slash,
  somePlayers,
  sure,
  tellToDiscard,
  turnOver,
} from "@taoyuan/duel/pack";

const RAGE = "rage";
const EXPOSED = "wuqian_exposed";
const COST = { wuqian: 2, shenfen: 6 };

const rageOf = ({ marks }: Player): number => marks[RAGE] ?? 0;

const kuangbao: Skill = {
  id: "kuangbao",
  name: { zh: "狂暴", en: "Fury" },
  text: {
    zh: "游戏开始时，你获得两枚“暴怒”。你每造成或受到1点伤害，获得一枚。",
    en: "You start with two Rage, and get one for each point of damage that you deal or take.",
  },
  rulings: [
    {
      zh: "传导的伤害也算，对自己造成的算两次。失去体力不算。",
      en: "Spread damage counts, and damage to himself counts twice. Loss of hp gives nothing.",
    },
  ],
  counters: { [RAGE]: { zh: "暴怒", en: "Rage" } },
  compulsory: true,
  on: {
    gameStart: ({ duel, owner }) => duel.mark(owner, RAGE, 2),
    damageDealt: ({ duel, owner }, { amount }) => duel.mark(owner, RAGE, amount),
    damageTaken: ({ duel, owner }, { amount }) => duel.mark(owner, RAGE, amount),
  },
  bot: { whenHurt: 0.5 },
};

const wumou: Skill = {
  id: "wumou",
  name: { zh: "无谋", en: "Rashness" },
  text: {
    zh: "你使用非延时锦囊时，须弃一枚“暴怒”或失去1点体力。",
    en: "When you use an instant trick, spend a Rage or lose 1 hp.",
  },
  rulings: [
    {
      zh: "【无懈可击】也算，延时锦囊和重铸不算。即使他因此阵亡，锦囊也继续结算。",
      en: "Nullify counts; delayed tricks and recasting don't. The trick goes on even if he dies.",
    },
  ],
  prompts: { invoke: { zh: "无谋：选择代价", en: "Rashness: choose the price." } },
  choices: { rage: { zh: "弃一枚“暴怒”", en: "Spend a Rage" }, hp: { zh: "失去1点体力", en: "Lose 1 hp" } },
  compulsory: true,
  on: {
    *cardUsed(power, { card }) {
      const { duel, owner } = power;
      if (card.rule.type !== "trick") return;
      const offers = (rageOf(owner) > 0 ? ["rage", "hp"] : ["hp"]).map((choice) => ({ choice }));
      const answer = yield* power.askMust(owner, offers, {});
      power.announce(answer);
      if (answer.option.choice === "rage") duel.mark(owner, RAGE, -1);
      else yield* loseHp(duel, owner);
    },
  },
  bot: {
    bonus: (mind, { use }) =>
      use && mind.rule(use).type === "trick" ? (rageOf(mind.me) > 0 ? -0.6 : mind.harm(mind.me)) : 0,
    asks: { invoke: (_, { choice }) => ({ value: Number(choice === "rage") }) },
  },
};

const wuqian: Skill = {
  id: "wuqian",
  name: { zh: "无前", en: "None Before Me" },
  text: {
    zh: "出牌阶段，你可以弃两枚“暴怒”并选择另一名角色：本回合你拥有“无双”，且其防具无效。",
    en: "In your play phase, you may spend two Rage and choose another player. For this turn you have Unrivalled, and their armour is off.",
  },
  rulings: [{ zh: "“无双”对所有人都有效。", en: "Unrivalled works against everyone." }],
  prompts: { play: { zh: "选择一名角色，使其防具失效", en: "Choose a player whose armour is to be off." } },
  grants: ["wushuang"],
  effects: { [EXPOSED]: { label: { zh: "防具失效", en: "Armour off" }, vetoes: { armorOff: () => true } } },
  action: {
    offers: ({ duel, owner }) =>
      rageOf(owner) >= COST.wuqian ? possible({ targets: somePlayers(duel.others(owner)) }) : [],
    *run({ duel, owner }, { targets }) {
      duel.mark(owner, RAGE, -COST.wuqian);
      duel.mark(sure(targets[0]), EXPOSED);
      yield* gainSkill(duel, owner, "wushuang", "turn");
    },
  },
  bot: {
    order: ORDER.slash + 0.6,
    intent: () => -1,
    asks: {
      play(mind, option) {
        const { duel, me, foes } = mind;
        if (me.skills.includes("wushuang") || mind.bestSlash() <= 0) return null;
        // Against several, Rage is better saved for the Wrath.
        const price = foes.length > 1 ? 2 : 0.9;
        const gain = (foe: Player): number =>
          canUseOn(duel, me, slash, foe) ? mind.mayHold(foe, "dodge") * mind.harm(foe) : 0;
        return mind.aim(option, (target) => gain(target) - price);
      },
    },
  },
};

const shenfen: Skill = {
  id: "shenfen",
  name: { zh: "神愤", en: "Divine Wrath" },
  text: {
    zh: "出牌阶段限一次，弃六枚“暴怒”：对其他角色各造成1点伤害，他们再弃置所有装备，再各弃置四张手牌。然后你翻面。",
    en: "Once in your play phase, spend six Rage. Deal each other player 1 damage; then they discard all their equipment; then four hand cards each. Then turn over.",
  },
  rulings: [
    {
      zh: "每一轮结算完才开始下一轮，因伤害得到的牌也可能被弃置。这些伤害同样带来“暴怒”。",
      en: "Each round is finished before the next, so cards gained through the damage are at risk. The damage earns Rage.",
    },
  ],
  prompts: {
    play: { zh: "弃六枚“暴怒”，发动神愤", en: "Spend six Rage on the Divine Wrath." },
    discard: { zh: "神愤：弃置{count}张牌", en: "Divine Wrath: discard {count} of your cards." },
  },
  action: {
    once: true,
    offers: ({ owner }) => (rageOf(owner) >= COST.shenfen ? [{}] : []),
    *run(power) {
      const { duel, owner } = power;
      duel.mark(owner, RAGE, -COST.shenfen);
      const others = duel.others(owner);
      for (const target of others) yield* dealDamage(duel, { source: owner, target });
      for (const other of others) yield* discard(duel, other, other.equipment);
      for (const other of others) yield* tellToDiscard(power, other, other.hand, 4, { ask: "discard" });
      turnOver(duel, owner);
    },
  },
  bot: {
    order: ORDER.strip + 0.5,
    asks: {
      play(mind) {
        const toll = (other: Player): number =>
          mind.harm(other) - mind.side(other) * (other.equipment.length + Math.min(4, other.hand.length));
        return {
          value: mind.duel.others(mind.me).reduce((sum, other) => sum + toll(other), mind.me.faceDown ? 3 : -3),
        };
      },
      discard: (mind, option) => mind.pay(option, 0),
    },
  },
};

export const shenLuBu: Hero = {
  id: "shen_lu_bu",
  name: { zh: "神吕布", en: "God Lü Bu" },
  kingdom: "god",
  gender: "male",
  hp: 5,
  skills: [kuangbao, wumou, wuqian, shenfen],
  level: 21,
};
