import {
  cardsOf,
  dealDamage,
  discard,
  discardable,
  draw,
  give,
  type Hero,
  inAttackRange,
  ORDER,
  paying,
  pickFrom,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

/** By the number of cards that it costs. */
const STEPS = ["strip", "demand", "strike", "share"];

const danshou: Skill = {
  id: "danshou",
  name: { zh: "胆守", en: "Stout Defence" },
  text: {
    zh: "出牌阶段，你可以弃置X张牌（X为本阶段第几次发动），选择攻击范围内的一名角色。X为1，弃置其一张牌；为2，其交给你一张牌；为3，对其造成1点伤害；更多，你与其各摸两张牌。",
    en: "In your play phase, discard X cards (1 the first time, then 2, and so on) and choose a player in your attack range. X = 1: discard one of their cards. 2: they give you one. 3: deal them 1 damage. More: you each draw two.",
  },
  rulings: [
    {
      zh: "范围按弃牌之后计算。可以选没有牌的角色，X照样增加。",
      en: "Range is measured without the discarded cards. A player with no cards can be chosen, and X still rises.",
    },
  ],
  prompts: {
    play: {
      zh: "选择要弃置的牌和攻击范围内的一名角色",
      en: "Choose cards to discard, and a player in your attack range.",
    },
    pick: { zh: "选择{target}的一张牌弃置", en: "Pick a card of {target}'s to discard." },
    give: { zh: "胆守：交给{source}一张牌", en: "Stout Defence: give {source} a card." },
  },
  choices: {
    strip: { zh: "弃置其一张牌", en: "Discard a card of theirs" },
    demand: { zh: "令其交给你一张牌", en: "They give you a card" },
    strike: { zh: "造成1点伤害", en: "Deal 1 damage" },
    share: { zh: "各摸两张牌", en: "You each draw two" },
  },
  counts: { danshou: { zh: "胆守", en: "Stands" } },
  action: {
    offers({ duel, owner }) {
      const done = owner.marks[danshou.id] ?? 0;
      const choice = STEPS[done] ?? "share";
      return paying(owner, discardable(duel, owner, cardsOf(owner)), done + 1, () =>
        possible({ choice, targets: somePlayers(inAttackRange(duel, owner)) }),
      );
    },
    *run(power, { option: { choice }, cards, targets }) {
      const { duel, owner } = power;
      const target = sure(targets[0]);
      duel.mark(owner, danshou.id);
      yield* discard(duel, owner, cards);
      if (choice === "strike") yield* dealDamage(duel, { source: owner, target });
      else if (choice === "share") for (const player of [owner, target]) draw(duel, player, 2);
      else if (!owner.alive || cardsOf(target).length === 0) return;
      else if (choice === "strip") {
        const picked = yield* power.askMust(owner, pickFrom(target), { ask: "pick", target: target.seat });
        yield* discard(duel, target, picked.cards, owner);
      } else {
        const gift = yield* power.askMust(target, [{ cards: someCards(cardsOf(target)) }], {
          ask: "give",
          source: owner.seat,
        });
        yield* give(duel, target, owner, gift.cards);
      }
    },
  },
  bot: {
    order: ORDER.slash + 0.7,
    intent: (choice) => (choice === "share" ? 1 : -1),
    asks: {
      play: (mind, option) =>
        mind.aim(option, (target) => {
          if (option.choice === "strike") return mind.harm(target);
          if (option.choice === "share") return 2 + 2 * mind.side(target);
          const [pick] = pickFrom(target);
          if (!pick) return 0;
          return option.choice === "strip"
            ? mind.strip(target, sure(pick.cards).from).value
            : 0.8 - 0.9 * mind.side(target);
        }),
    },
  },
};

export const zhuRan: Hero = {
  id: "zhu_ran",
  name: { zh: "朱然", en: "Zhu Ran" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [danshou],
  level: 14,
};
