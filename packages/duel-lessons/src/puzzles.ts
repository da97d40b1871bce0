import type { Text } from "@taoyuan/protocol";
import type { Board } from "./board.ts";

/** To be won before the play phase ends. */
export interface Puzzle {
  id: string;
  title: Text;
  /** Said in place of the bare goal, where the table doesn't show all that counts. */
  goal?: Text;
  hint: Text;
  board: Board;
}

/** Easiest first. */
export const PUZZLES: Puzzle[] = [
  {
    id: "warm-wine",
    title: { zh: "温酒斩将", en: "While the Wine Is Warm" },
    hint: {
      zh: "你只能出一次【杀】：要让它躲不掉，还要够疼。",
      en: "You get one Slash. Make sure that it can't be dodged, and that it hurts enough.",
    },
    board: {
      learner: { hero: "zhang_liao", hand: "slash wine dismantle" },
      rival: { hero: "yuan_shao", hp: 2, hand: "dodge", equipment: "crossbow chitu" },
    },
  },
  {
    id: "vines",
    title: { zh: "火烧藤甲", en: "Dry Vines" },
    hint: {
      zh: "他的防具也是他的弱点，别拆它。",
      en: "His armour is also his weakness. Leave it on him.",
    },
    board: {
      learner: { hero: "xu_chu", hand: "slash qinggang_sword dismantle fan" },
      rival: { hero: "meng_huo", hp: 2, hand: "dodge", equipment: "vine_armor dayuan" },
    },
  },
  {
    id: "contest",
    title: { zh: "神亭酣斗", en: "The Higher Card" },
    goal: { zh: "在本回合内取胜。他的【闪】是 ♦J。", en: "Win this turn. His Dodge is the ♦J." },
    hint: {
      zh: "拼点会花掉他唯一的手牌。你哪张牌的点数比它大？",
      en: "A contest costs him his only card. Which of yours outranks it?",
    },
    board: {
      learner: { hero: "taishi_ci", hp: 3, hand: "slash♥10 slash♠7 wine♠9 dayuan peach♥3" },
      rival: { hero: "sun_jian", hp: 3, hand: "dodge♦11", equipment: "dilu" },
    },
  },
  {
    id: "last-slash",
    title: { zh: "单刀赴会", en: "The Last Slash" },
    hint: {
      zh: "【决斗】之前先耗掉他一张【杀】。数一数你所有的红色牌，装备也算。",
      en: "Draw out one of his Slashes before the Duel. Then count all your red cards, equipment too.",
    },
    board: {
      learner: { hero: "guan_yu", hp: 1, hand: "duel♠ barbarians♠ peach♥", equipment: "chitu" },
      rival: { hero: "xu_huang", hp: 1, hand: "slash slash slash dodge" },
    },
  },
  {
    id: "night-raid",
    title: { zh: "百骑劫营", en: "Empty-Handed" },
    hint: {
      zh: "【古锭刀】专砍没有手牌的人。哪两张黑色牌是你用不上的？",
      en: "The Guding Blade bites deeper when he holds nothing. Which two black cards can you spare?",
    },
    board: {
      learner: { hero: "gan_ning", hand: "slash♥ slash♣ wine♠ guding_blade", equipment: "jueying" },
      rival: { hero: "zhang_liao", hp: 3, hand: "dodge peach" },
    },
  },
  {
    id: "last-drop",
    title: { zh: "古之恶来", en: "The Last Drop" },
    hint: {
      zh: "丢了刀就够不着他，所以“强袭”只能用体力来换。【酒】不只能壮胆。",
      en: "Without the blade he is out of reach, so Fierce Assault must cost health. Wine has a second use.",
    },
    board: {
      learner: { hero: "dian_wei", hp: 1, hand: "slash slash wine duel dragon_blade" },
      rival: { hero: "pang_de", hp: 2, hand: "dodge slash slash slash", equipment: "dilu" },
    },
  },
  {
    id: "borrowed-axe",
    title: { zh: "借斧一用", en: "Lend Me Your Axe" },
    hint: {
      zh: "他没有【杀】，保不住武器。那把武器要弃两张牌才能发动。",
      en: "With no Slash he can't keep his weapon. It will cost you two spare cards to swing.",
    },
    board: {
      learner: { hero: "lu_meng", hp: 3, hand: "slash wine borrowed_sword peach crossbow" },
      rival: { hero: "xu_huang", hp: 2, hand: "dodge dodge", equipment: "axe" },
    },
  },
  {
    id: "lose-to-win",
    title: { zh: "屡败屡战", en: "Lose to Win" },
    hint: {
      zh: "输掉【决斗】，就能把它拿回来。你的每一张牌，都要换掉他的一张【杀】。",
      en: "Lose the Duel and you get it back. Every other card that you hold must cost him one more Slash.",
    },
    board: {
      learner: { hero: "cao_cao", hp: 2, hand: "duel slash peach wine" },
      rival: { hero: "ma_chao", hp: 1, hand: "slash slash slash slash dodge" },
    },
  },
  {
    id: "two-blades",
    title: { zh: "双刃连斩", en: "Two Blades" },
    hint: {
      zh: "第一张【杀】不必造成伤害。看看他的武器能为你做什么，【酒】留到最后。",
      en: "Your first Slash need not do damage. See what his weapon could do for you, and save the Wine for last.",
    },
    board: {
      learner: { hero: "zhang_fei", hand: "slash slash wine snatch guding_blade" },
      rival: { hero: "sun_quan", hp: 3, hand: "peach peach", equipment: "ice_sword" },
    },
  },
  {
    id: "red-cliffs",
    title: { zh: "苦肉连环", en: "Fire on the Chains" },
    hint: {
      zh: "火点不到他身上，却可以顺着铁索烧过去。怎样让它烧得更旺？",
      en: "You can't set him alight, but fire runs along chains. How could you make it burn hotter?",
    },
    board: {
      learner: { hero: "pang_tong", hand: "fire_attack♥ slash♣ vine_armor♠ wine♠ peach♥" },
      rival: { hero: "xu_chu", hp: 2, hand: "dodge♦ dodge♦" },
      // What recasting draws, so that no lucky card can stand in for the solution.
      deck: "indulgence♠",
    },
  },
  {
    id: "empty-city",
    title: { zh: "巧破空城", en: "A Gift for the Empty City" },
    hint: {
      zh: "送他一张救不了命的牌，并且在他把牌打出去之前出【杀】。",
      en: "Give him a card that can't save him, and Slash before he has a chance to be rid of it.",
    },
    board: {
      learner: { hero: "liu_bei", hand: "duel slash slash slash dodge peach" },
      rival: { hero: "zhuge_liang", hp: 2, hand: "" },
    },
  },
  {
    id: "see-through",
    title: { zh: "火烧博望", en: "Follow Suit" },
    hint: {
      zh: "你没有 ♦，所以不能让他亮出 ♦。“看破”时，想好该留哪张牌。",
      en: "You can't match a ♦, so he must not have one to show. Mind which card you keep.",
    },
    board: {
      learner: { hero: "wolong", hp: 2, hand: "slash♣ peach♥ wine♠ crossbow♣" },
      rival: { hero: "xiahou_yuan", hp: 1, hand: "nullify♠ dodge♦ slash♠" },
    },
  },
];
