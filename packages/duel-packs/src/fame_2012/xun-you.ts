import {
  arrows,
  barbarians,
  borrowedSword,
  dismantle,
  draw,
  duelCard,
  fireAttack,
  type Hero,
  harvest,
  ironChain,
  peachGarden,
  type Skill,
  show,
  snatch,
  tellToDiscard,
  windfall,
} from "@taoyuan/duel/pack";

const TRICKS = [
  windfall,
  dismantle,
  snatch,
  duelCard,
  barbarians,
  arrows,
  fireAttack,
  borrowedSword,
  peachGarden,
  harvest,
  ironChain,
];

const qice: Skill = {
  id: "qice",
  name: { zh: "奇策", en: "Masterstroke" },
  text: {
    zh: "出牌阶段限一次，你可以把所有手牌当【无懈可击】以外的任意非延时锦囊使用。",
    en: "Once in your play phase, you may use your whole hand as any instant trick but Nullify.",
  },
  rulings: [
    {
      zh: "选目标时视为手牌已用掉。不能重铸；被抵消也算发动过。",
      en: "Targets are checked as if his hand had gone. It can't be recast, and a nullified trick still uses up the skill.",
    },
    {
      zh: "手牌同色时它才有颜色。获得此锦囊的角色获得其中所有的牌。",
      en: "It has a colour only if all the cards share one. Whoever gains the trick gains them all.",
    },
    {
      zh: "只能当作经典牌堆里的锦囊。",
      en: "It can be only a trick of the classic deck.",
    },
  ],
  supplies: {
    recipes({ owner: { hand, marks } }, { asAction }) {
      if (!asAction || hand.length === 0 || qice.id in marks) return [];
      return TRICKS.map((rule) => ({ rule, from: hand, count: hand.length }));
    },
    // biome-ignore lint/correctness/useYield: it asks nothing, but must give its cards as a flow
    *procure({ duel, owner }, { cards }) {
      duel.mark(owner, qice.id);
      return cards;
    },
  },
  bot: {
    bonus(mind, { skill }) {
      if (skill !== qice.id) return 0;
      // It is best kept until he has used what he can.
      const hasMoves = mind.bestSlash() > 0.8 || mind.me.hand.some((card) => mind.duel.card(card).rule.slot);
      return hasMoves && mind.me.hand.length > 1 ? -2.5 : -0.6;
    },
  },
};

const zhiyu: Skill = {
  id: "zhiyu",
  name: { zh: "智愚", en: "Wise Fool" },
  text: {
    zh: "你受到伤害后，可以摸一张牌，然后展示所有手牌：若颜色都相同，伤害来源弃置一张手牌。",
    en: "After you take damage, you may draw a card and show your hand. If it is all one colour, the source discards a hand card.",
  },
  rulings: [
    {
      zh: "只有一张手牌也算同色。没有伤害来源时照样摸牌并展示。",
      en: "A single card is all one colour. With no source he still draws and shows.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动智愚，摸一张牌并展示手牌？", en: "Wise Fool: draw a card and show your hand?" },
    discard: { zh: "智愚：请弃置一张手牌", en: "Wise Fool: discard a hand card." },
  },
  on: {
    *damageTaken(power, { source }) {
      const { duel, owner } = power;
      if (!(yield* power.confirm())) return;
      draw(duel, owner, 1);
      show(duel, owner, owner.hand);
      const colors = new Set(owner.hand.map((card) => duel.read(owner, card).color));
      if (source && colors.size === 1) yield* tellToDiscard(power, source, source.hand, 1, { ask: "discard" });
    },
  },
  bot: { whenHurt: 1 },
};

export const xunYou: Hero = {
  id: "xun_you",
  name: { zh: "荀攸", en: "Xun You" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [qice, zhiyu],
  level: 19,
};
