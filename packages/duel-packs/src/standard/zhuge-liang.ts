import {
  arrange,
  type CardId,
  duelCard,
  type Hero,
  hasHandCards,
  isSlash,
  type Offer,
  peek,
  type Skill,
  sure,
} from "@taoyuan/duel/pack";

const MOST_STARS = 5;

const guanxing: Skill = {
  id: "guanxing",
  name: { zh: "观星", en: "Stargazing" },
  text: {
    zh: "准备阶段，你可以观看牌堆顶的X张牌（X为存活角色数，至多为5），再按任意顺序放回牌堆顶或牌堆底。",
    en: "In your prepare phase you may look at one card of the deck for each living player, five at most, and put each back on the top or the bottom, in any order.",
  },
  prompts: {
    invoke: { zh: "是否发动观星，观看牌堆顶的{count}张牌？", en: "Stargazing: look at the top {count} cards?" },
    top: {
      zh: "依次选择留在牌堆顶的牌，先选的在最上面；其余放到牌堆底",
      en: "Choose the cards to keep on top, the topmost first. The rest go to the bottom.",
    },
    bottom: {
      zh: "排列放到牌堆底的牌，最后选的在最下面",
      en: "Put the cards for the bottom in order, the lowest last.",
    },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare") return;
      const count = Math.min(duel.living().length, MOST_STARS);
      if (!(yield* power.confirm({ count }))) return;

      const seen = peek(duel, owner, count);
      const kept = yield* power.askMay(owner, inOrder(seen, 0), { ask: "top" });
      const top = kept?.cards ?? seen;
      const rest = seen.filter((card) => !top.includes(card));
      const bottom = yield* power.askMust(owner, inOrder(rest, rest.length), { ask: "bottom" });
      arrange(duel, owner, top, bottom.cards);
    },
  },
  bot: {
    asks: {
      // First a good card for each delayed trick, then any that beat an unseen one to draw.
      top(mind, option) {
        const { duel, me } = mind;
        const left = mind.byWorth(sure(option.cards).from);
        const cards: CardId[] = [];
        for (const { as } of me.judgement.toReversed()) {
          const luck = (card: CardId): number => mind.judgementValue(as, duel.card(card), me);
          const place = left.findIndex((card) => luck(card) === 0);
          if (place < 0) return { value: 1, cards };
          cards.push(...left.splice(place, 1));
        }
        const draws = left.filter((card) => mind.worth(card) >= 1).toReversed();
        return { value: 1, cards: [...cards, ...draws.slice(0, 2)] };
      },
    },
  },
};

function inOrder(from: CardId[], min: number): Offer[] {
  return [{ cards: { from, min, max: from.length, ordered: true } }];
}

const kongcheng: Skill = {
  id: "kongcheng",
  name: { zh: "空城", en: "Empty City" },
  text: {
    zh: "你没有手牌时，不能被指定为【杀】或【决斗】的目标。",
    en: "While you have no hand cards, no Slash or Duel can be aimed at you.",
  },
  compulsory: true,
  vetoes: { cannotBeTargeted: ({ owner }, rule) => !hasHandCards(owner) && (isSlash({ rule }) || rule === duelCard) },
  bot: { bonus: (mind, _, cards) => (mind.duel.turn === mind.me.seat && mind.empties(cards) ? 1.2 : 0) },
};

export const zhugeLiang: Hero = {
  id: "zhuge_liang",
  name: { zh: "诸葛亮", en: "Zhuge Liang" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [guanxing, kongcheng],
  level: 4,
};
