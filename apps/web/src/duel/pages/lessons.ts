// The rules in a player's words. Cards, heroes and modes are explained by the catalog.
import type { Text } from "@taoyuan/protocol";
import type { Phase } from "@taoyuan/protocol/duel";

export interface Passage {
  title: Text;
  text: Text;
  /** Kinds of card to picture beside it. */
  cards?: string[];
}

export const aim: Passage = {
  title: { zh: "一句话", en: "In short" },
  text: {
    zh: "你扮演一名武将，有几点体力和一到三个技能。用【杀】攻击，用【闪】躲避，用【桃】回复。把对手的体力打到零，而自己还站着，就赢了。",
    en: "You are a hero with a few points of health and up to three skills. A Slash attacks, a Dodge avoids it, and a Peach heals. Bring your opponent's health to zero while you still stand, and you win.",
  },
  cards: ["slash", "dodge", "peach"],
};

export const turnTitle: Text = { zh: "一个回合", en: "A turn" };

export const phaseTexts: Record<Phase, Text> = {
  prepare: { zh: "有些技能在这时发动。", en: "Some skills work now." },
  judgement: {
    zh: "面前有延时锦囊的话，翻开牌堆顶的牌决定它是否生效，后放的先判。",
    en: "For each delayed trick in front of you, latest first, the top card of the deck decides whether it takes effect.",
  },
  draw: { zh: "摸两张牌。", en: "Draw two cards." },
  play: {
    zh: "想用多少牌就用多少，但【杀】和【酒】各限一次。",
    en: "Use as many cards as you like, but only one Slash and one Wine.",
  },
  discard: {
    zh: "手牌不能多于当前体力，多出的要弃掉。",
    en: "Discard until you hold no more cards than you have health.",
  },
  finish: { zh: "有些技能在这时发动，然后轮到下一位。", en: "Some skills work now. Then the next player begins." },
};

export const basics: Passage[] = [
  {
    title: { zh: "距离与装备", en: "Distance and equipment" },
    text: {
      zh: "邻座的距离是 1，隔一人是 2，阵亡的人不算。空手只能【杀】到距离 1，武器右上角的数字是它的攻击范围。进攻马让你到别人的距离 −1，防御马让别人到你的距离 +1。武器、防具和两种马各能装备一件，新的会顶掉旧的。",
      en: "Your neighbours are at distance 1, the next seats at 2, and the fallen don't count. Bare-handed, a Slash reaches 1; a weapon reaches as far as the number in its corner. An attack horse brings everyone one step nearer to you, and a defence horse puts you one step further from them. You may have one weapon, one armour and one horse of each sort; a new one replaces the old.",
    },
    cards: ["dragon_blade", "chitu", "dilu"],
  },
  {
    title: { zh: "锦囊", en: "Tricks" },
    text: {
      zh: "普通锦囊用出即结算；延时锦囊留在目标面前，等到其回合再判定。锦囊对每个目标生效之前，任何人都可以用【无懈可击】抵消，而【无懈可击】本身也能被抵消。",
      en: "Most tricks work at once. A delayed one waits in front of its target and is judged in their turn. Just before a trick affects each target, anyone may cancel it with a Nullify, which another Nullify can cancel in turn.",
    },
    cards: ["dismantle", "indulgence", "nullify"],
  },
  {
    title: { zh: "濒死", en: "Dying" },
    text: {
      zh: "体力降到 0 或更低时，从当前回合的人开始，每人都可以出【桃】相救，自己还可以喝【酒】。回到 1 点就能活下来，否则阵亡。",
      en: "At zero health or less, each player, starting with the one whose turn it is, may give you Peaches, and you may drink Wine. Get back to 1 and you live; otherwise you fall.",
    },
    cards: ["peach", "wine"],
  },
  {
    title: { zh: "火、雷与连环", en: "Fire, thunder and chains" },
    text: {
      zh: "被连环的人受到火焰或雷电伤害时，其他被连环的人会依次受到同样的伤害，锁链随之解开。普通伤害不会传导。",
      en: "When a chained player takes fire or thunder damage, every other chained player takes the same, and the chains fall off. Ordinary damage doesn't travel.",
    },
    cards: ["iron_chain", "fire_slash", "thunder_slash"],
  },
  {
    title: { zh: "判定与拼点", en: "Judgements and contests" },
    text: {
      zh: "判定是翻开牌堆顶的一张牌，看它的花色或点数。♠ 和 ♣ 是黑色，♥ 和 ♦ 是红色。拼点是两人各暗选一张手牌同时亮出，A 最小，K 最大，发起者点数更大才算赢。",
      en: "A judgement turns up the top card of the deck and reads its suit or rank. ♠ and ♣ are black; ♥ and ♦ are red. In a contest two players each pick a hand card and show them together. Ace is low, and whoever started it wins only with a higher rank.",
    },
    cards: ["lightning", "eight_trigrams"],
  },
  {
    title: { zh: "为什么没牌也要等一下", en: "Why there are short waits" },
    text: {
      zh: "只要你还有手牌，别人就不知道你有没有【闪】或【无懈可击】，所以系统总会问你。没有可出的牌时，会稍等片刻再替你跳过，免得泄露手牌。",
      en: "While you hold any card, nobody else knows whether it is a Dodge or a Nullify, so you are always asked. If you have no answer, the game passes for you after a moment, and your hand stays a secret.",
    },
  },
  {
    title: { zh: "和局", en: "Draws" },
    text: {
      zh: "牌堆摸完会把弃牌洗回去。两边都没有牌可摸，或打满五十轮（车轮战为一百五十轮），就是和局。",
      en: "When the deck runs out, the discards are shuffled back. If there is still no card to draw, or fifty rounds have passed (150 with three heroes), the game is drawn.",
    },
  },
];

export const controls: Passage[] = [
  {
    title: { zh: "点击", en: "By touch or mouse" },
    text: {
      zh: "先点牌，再点目标，最后点“确定”。要用技能，先点技能按钮。变暗的牌现在不能用，点一下会告诉你原因。悬停或长按任何牌、技能、武将都有说明；点一名武将可以看到其全部情况，身份局里还能记下你猜的身份。点自己的武将，可以设置是否询问抵消自己的锦囊。",
      en: "Pick a card, pick a target, then press OK. For a skill, press its button first. A dimmed card can't be used now: press it to learn why. Hover over or hold any card, skill or hero for an explanation. Press a hero to see all about them, and to note your guess at their role. Press your own to choose whether you are offered a Nullify against your own tricks.",
    },
  },
];

export const keysTitle: Text = { zh: "键盘", en: "By keyboard" };

export const keys: [keys: string, does: Text][] = [
  ["← →", { zh: "在可选的牌、目标和技能之间移动", en: "Move among the cards, targets and skills that can be picked" }],
  ["Space", { zh: "选中或取消", en: "Pick or unpick" }],
  ["1 – 9", { zh: "选第几张可用的牌", en: "Pick the first to ninth usable card" }],
  ["Enter", { zh: "确定", en: "Confirm" }],
  ["Esc", { zh: "取消选择，或不响应", en: "Take the selection back, or pass" }],
  ["E", { zh: "结束出牌", en: "End your turn" }],
];
