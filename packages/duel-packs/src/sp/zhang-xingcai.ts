import {
  type Card,
  draw,
  type Effect,
  type Hero,
  isSlash,
  judge,
  ORDER,
  type Skill,
  sure,
  typeOf,
  uncount,
} from "@taoyuan/duel/pack";

const shenxian: Skill = {
  id: "shenxian",
  name: { zh: "甚贤", en: "Great Virtue" },
  text: {
    zh: "你的回合外，其他角色的基本牌被弃置后，你可以摸一张牌。",
    en: "Outside your turn, when another player's basic cards are discarded, you may draw a card.",
  },
  rulings: [
    {
      zh: "同时弃置多张只摸一张，每回合不限次数。弃牌阶段、代价和被拆的牌都算，使用和打出的不算。",
      en: "One draw for cards that go together, with no limit a turn. Discard phases, costs and Dismantle count; used and played cards don't.",
    },
  ],
  prompts: { invoke: { zh: "是否发动甚贤，摸一张牌？", en: "Great Virtue: draw a card?" } },
  onOthers: {
    *afterLoss(power, { shed }) {
      const { duel, owner } = power;
      if (duel.turn === owner.seat || !shed.some((card) => typeOf(card) === "basic")) return;
      if (yield* power.confirm()) draw(duel, owner, 1);
    },
  },
};

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const markOf = (rank: number): string => `qiangwu_${rank}`;

/** There is one for each rank, so that its label can show the result. */
function dance(rank: number, face: string): Effect {
  const lead = (card: Card): number => (isSlash(card) && card.rank !== null ? card.rank - rank : 0);
  return {
    label: { zh: `枪舞·${face}`, en: `Spear Dance ${face}` },
    vetoes: { noDistanceLimit: (_, card) => lead(card) < 0, noUseLimit: (_, { card }) => lead(card) > 0 },
    on: {
      cardPaid({ duel }, use) {
        if (lead(use.card) > 0) uncount(duel, use);
      },
    },
  };
}

const qiangwu: Skill = {
  id: "qiangwu",
  name: { zh: "枪舞", en: "Spear Dance" },
  text: {
    zh: "出牌阶段限一次，你可以判定。本回合你点数比结果小的【杀】不限距离，比结果大的【杀】不限也不计次数。",
    en: "Once in your play phase, judge. This turn your Slashes of a lower rank than the result reach any distance, and those of a higher rank are neither limited nor counted.",
  },
  rulings: [
    {
      zh: "点数相同或没有点数的【杀】没有任何好处。之前用过的【杀】仍计入次数。",
      en: "A Slash of equal rank, or with none, gets neither. Slashes used earlier stay counted.",
    },
  ],
  prompts: { play: { zh: "进行判定", en: "Judge for your Slashes." } },
  effects: Object.fromEntries(RANKS.map((face, place) => [markOf(place + 1), dance(place + 1, face)])),
  action: {
    once: true,
    offers: () => [{}],
    *run({ duel, owner }) {
      const { rank } = sure(yield* judge(duel, owner, { cause: qiangwu.id, hits: () => true }));
      if (owner.alive) duel.mark(owner, markOf(rank));
    },
  },
  bot: { order: ORDER.prepare, asks: { play: (mind) => ({ value: mind.holds(mind.me, "slash") }) } },
};

export const zhangXingcai: Hero = {
  id: "zhang_xingcai",
  name: { zh: "张星彩", en: "Zhang Xingcai" },
  kingdom: "shu",
  gender: "female",
  hp: 3,
  skills: [shenxian, qiangwu],
  level: 6,
};
