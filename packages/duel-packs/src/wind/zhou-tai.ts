import {
  type CardId,
  type Duel,
  discard,
  type Hero,
  pileOf,
  putOnPile,
  type Skill,
  someCards,
  topCards,
} from "@taoyuan/duel/pack";

const SCARS = "scars";

function ranksOf(duel: Duel, cards: CardId[]): Set<number> {
  return new Set(cards.map((card) => duel.card(card).rank));
}

const buqu: Skill = {
  id: "buqu",
  name: { zh: "不屈", en: "Unbroken" },
  text: {
    zh: "你的体力降到0或更低时，从牌堆顶亮出牌作为“创”，0体力一张，每再少1点加一张。只要各“创”点数都不同，你就不进入濒死。你每回复1点体力，移去一张“创”。",
    en: "When your hp falls to 0 or less, you get Scars from the deck: one at 0, and one more for each point below. While no two share a rank, you are not dying. Each point that you heal removes a Scar.",
  },
  rulings: [
    {
      zh: "移去哪张“创”由他选，点数不再重复时即脱离濒死。",
      en: "He chooses which Scar goes, and is rescued as soon as they all differ.",
    },
    {
      zh: "体力不高于0时，他照常进行回合，手牌上限为0；出牌阶段可以用【桃】回复，【酒】不行。",
      en: "With no hp he takes his turns, with a hand limit of 0. In his play phase a Peach heals him, and Wine doesn't.",
    },
    {
      zh: "体力不高于0时失去此技能，立即进入濒死。",
      en: "If he loses the skill with no hp left, he starts dying at once.",
    },
  ],
  prompts: { mend: { zh: "不屈：选择{count}张“创”移去", en: "Unbroken: choose {count} of your Scars to remove." } },
  piles: { [SCARS]: { name: { zh: "创", en: "Scars" } } },
  compulsory: true,
  on: {
    *hpChanged(power) {
      const { duel, owner } = power;
      const scars = pileOf(owner, SCARS);
      const lacking = Math.max(0, 1 - owner.hp) - scars.length;
      if (lacking > 0) {
        power.announce();
        yield* putOnPile(duel, owner, SCARS, topCards(duel, lacking), "deck");
      } else if (lacking < 0) {
        const count = -lacking;
        const { cards } = yield* power.askMust(owner, [{ cards: someCards(scars, count) }], { ask: "mend", count });
        yield* discard(duel, owner, cards);
      }
    },
  },
  vetoes: {
    cannotFall: ({ duel, owner }) => ranksOf(duel, pileOf(owner, SCARS)).size === 1 - owner.hp,
  },
  bot: {
    asks: {
      mend({ duel, me }, _, { count }) {
        const scars = pileOf(me, SCARS);
        const isTwin = (card: CardId, place: number): boolean =>
          ranksOf(duel, scars.slice(0, place)).has(duel.card(card).rank);
        return { value: 1, cards: [...new Set([...scars.filter(isTwin), ...scars])].slice(0, count) };
      },
    },
  },
};

export const zhouTai: Hero = {
  id: "zhou_tai",
  name: { zh: "周泰", en: "Zhou Tai" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [buqu],
  level: 12,
};
