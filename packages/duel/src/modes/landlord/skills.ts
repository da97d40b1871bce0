import { isSlash } from "../../cards/basics.ts";
import { discardable } from "../../engine/bans.ts";
import { discard, draw } from "../../engine/moves.ts";
import { possible, someCards } from "../../engine/offers.ts";
import type { Skill } from "../../engine/rules.ts";

const SOARING_COST = 2;

export const feiyang: Skill = {
  id: "feiyang",
  name: { zh: "飞扬", en: "Soaring" },
  text: {
    zh: "判定阶段开始时，你可以弃置两张手牌，然后弃置你判定区里的一张牌。",
    en: "As your judgement phase starts, you may discard two hand cards to discard one delayed trick of yours.",
  },
  rulings: [
    {
      zh: "被弃置的锦囊不再判定，也不能被【无懈可击】响应。判定阶段被跳过时不能发动。",
      en: "That trick has no judgement and no Nullify window. A skipped judgement phase has no Soaring.",
    },
    { zh: "此技能属于地主身份，不会失去。", en: "It belongs to the landlord's role, and can't be lost." },
  ],
  prompts: {
    invoke: {
      zh: "是否发动飞扬，弃两张手牌来弃置判定区里的一张牌？",
      en: "Soaring: discard two hand cards to be rid of a delayed trick?",
    },
    trick: { zh: "飞扬：选择要弃置的延时锦囊", en: "Soaring: pick the delayed trick to discard." },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "judgement" || owner.judgement.length === 0 || owner.hand.length < SOARING_COST) return;
      const paid = yield* power.offer(
        possible({ cards: someCards(discardable(duel, owner, owner.hand), SOARING_COST) }),
      );
      if (!paid) return;
      yield* discard(duel, owner, paid.cards);
      const offers = possible({ with: owner.seat, cards: someCards(owner.judgement.map(({ card }) => card)) });
      if (offers.length > 0) yield* discard(duel, owner, (yield* power.askMust(owner, offers, { ask: "trick" })).cards);
    },
  },
  bot: {
    asks: {
      invoke(mind, option) {
        const { me } = mind;
        const relief = mind.strip(
          me,
          me.judgement.map(({ card }) => card),
        ).value;
        // A turn with no play phase would end in discarding these anyway.
        return mind.pay(option, relief > 1 ? 0.7 * relief + 0.4 * Math.max(0, mind.excess + 2) : 0);
      },
    },
  },
};

export const bahu: Skill = {
  id: "bahu",
  name: { zh: "跋扈", en: "Domineering" },
  text: {
    zh: "准备阶段，你摸一张牌。你每个出牌阶段可以多使用一张【杀】。",
    en: "In your prepare phase, draw a card. You may use one more Slash in each play phase.",
  },
  rulings: [
    {
      zh: "在武将自己的技能之后结算，所以摸到的是观星后留在牌堆顶的牌。",
      en: "It comes after the hero's own skills, so it draws the card that Stargazing left on top.",
    },
    {
      zh: "跳过或替换摸牌阶段不影响这张牌。此技能属于地主身份，不会失去。",
      en: "A draw phase that is skipped or replaced doesn't stop it. It belongs to the role, and can't be lost.",
    },
  ],
  compulsory: true,
  on: {
    // At the end of the phase, so that it also follows a skill that the hero gains during the game.
    phaseEnded(power, phase) {
      if (phase !== "prepare") return;
      power.announce();
      draw(power.duel, power.owner, 1);
    },
  },
  adjusts: { useLimit: (limit, _, rule) => (isSlash({ rule }) ? limit + 1 : limit) },
};
