import type { Lesson } from "./script.ts";

export const LESSONS: Lesson[] = [
  {
    id: "slash",
    title: { zh: "杀", en: "Slash" },
    board: { learner: { hero: "guan_yu", hand: "slash" }, rival: { hero: "lu_meng", hp: 1, hand: "" } },
    intro: {
      zh: "你是下方的关羽，对手是吕蒙。头像上的圆点是体力，数字是手牌数。打光对手的体力就赢了。",
      en: "You are Guan Yu, below. A portrait's beads are health, and its number counts cards. Take all of Lü Meng's health to win.",
    },
    steps: [
      {
        say: {
          zh: "吕蒙只剩 1 点体力。【杀】能造成 1 点伤害：点你手里的【杀】，再点“确定”。",
          en: "Lü Meng has 1 health left, and a Slash deals 1 damage. Pick the Slash in your hand, then press OK.",
        },
        move: { card: "slash" },
      },
    ],
    moral: {
      zh: "赢了！出牌就是这样：选一张牌，再确定。不过，对手可不会总是站着挨打。",
      en: "You won! That is how every card is used: pick it, then confirm. But rivals don't always stand still.",
    },
  },
  {
    id: "dodge",
    title: { zh: "闪", en: "Dodge" },
    board: {
      learner: { hero: "guan_yu", hp: 2, hand: "slash slash dodge dodge" },
      rival: { hero: "zhang_fei", hp: 1, hand: "dodge" },
      deck: "slash nullify slash dodge",
    },
    steps: [
      {
        say: {
          zh: "教程里能看到对手的手牌，实战中看不到。张飞有一张【闪】，对他出【杀】试试。",
          en: "In lessons you can see your rival's hand; in a real duel you can't. Zhang Fei holds a Dodge. Slash him and see.",
        },
        move: { card: "slash" },
      },
      {
        say: {
          zh: "他用【闪】抵消了你的【杀】。每回合只能出一张【杀】，所以请点“结束出牌”。",
          en: "His Dodge cancelled your Slash. You may Slash only once a turn, so press End turn.",
        },
        move: "end_turn",
      },
      {
        say: {
          zh: "回合结束时，手牌数不能超过体力。你有 2 点体力、3 张牌：弃掉【杀】，留着【闪】防身。",
          en: "You may keep only as many cards as you have health: 2. Discard the Slash, and keep the Dodges for defence.",
        },
        move: { card: "slash" },
        meanwhile: {
          zh: "轮到张飞了。每个回合都先摸两张牌，再出牌。",
          en: "Now it is Zhang Fei's turn. A turn starts with drawing two cards.",
        },
      },
      {
        say: {
          zh: "张飞对你出【杀】了！选一张【闪】躲开它。",
          en: "Zhang Fei Slashes you! Pick a Dodge to cancel it.",
        },
        move: { card: "dodge" },
        meanwhile: { zh: "躲开了，毫发无伤。", en: "Dodged: you lose no health." },
      },
      {
        say: {
          zh: "又到你的回合，你摸了两张牌。他已经没有【闪】了，出【杀】！",
          en: "Your turn again, and you have drawn two cards. He has no Dodge left. Slash!",
        },
        move: { card: "slash" },
      },
    ],
    moral: {
      zh: "这就是一个回合：摸两张牌，出牌，再把手牌弃到不超过体力。",
      en: "That is a whole turn: draw two cards, use what you like, then discard down to your health.",
    },
  },
  {
    id: "peach",
    title: { zh: "桃", en: "Peach" },
    board: {
      learner: { hero: "guan_yu", hp: 1, hand: "peach peach" },
      rival: { hero: "zhang_fei", hp: 1, hand: "slash" },
      deck: "slash nullify slash dodge",
    },
    steps: [
      {
        say: {
          zh: "你只剩 1 点体力了。【桃】能回复 1 点体力，先吃一个。",
          en: "You are down to 1 health. A Peach gives 1 back: use one now.",
        },
        move: { card: "peach" },
      },
      {
        say: {
          zh: "现在有 2 点体力了。另一个【桃】留着救急，点“结束出牌”。",
          en: "Now you have 2. Keep the other Peach for an emergency, and press End turn.",
        },
        move: "end_turn",
        meanwhile: {
          zh: "小心！张飞的技能让他出【杀】不限次数，而你没有【闪】。",
          en: "Look out! Zhang Fei's skill lets him Slash more than once, and you have no Dodge.",
        },
      },
      {
        say: {
          zh: "张飞连出两张【杀】，你的体力到了 0，进入濒死。现在吃【桃】还能活下来！",
          en: "Two Slashes have brought you to 0 health: you are dying. A Peach can still save you, so use it!",
        },
        move: { card: "peach" },
        meanwhile: { zh: "好险，回到了 1 点体力。", en: "That was close. You are back at 1 health." },
      },
      {
        say: { zh: "你摸到了一张【杀】，反击吧！", en: "You have drawn a Slash. Strike back!" },
        move: { card: "slash" },
      },
    ],
    moral: {
      zh: "【桃】可以在自己的回合回复体力，也可以在濒死时救命。",
      en: "A Peach heals you on your own turn, and saves you at any time when you are dying.",
    },
  },
  {
    id: "range",
    title: { zh: "距离", en: "Range" },
    board: {
      learner: { hero: "guan_yu", hand: "slash dragon_blade" },
      rival: { hero: "xu_huang", hp: 1, hand: "", equipment: "dilu" },
    },
    steps: [
      {
        say: {
          zh: "徐晃骑着马，和你的距离是 2，而空手只能打到距离 1。先装备【青龙偃月刀】。",
          en: "Xu Huang's horse puts him at distance 2, and with no weapon your Slash reaches only 1. Equip the Dragon Blade.",
        },
        move: { card: "dragon_blade" },
      },
      {
        say: {
          zh: "这把刀的攻击范围是 3，够得着了。出【杀】！",
          en: "The blade has range 3, so now you can reach him. Slash!",
        },
        move: { card: "slash" },
      },
    ],
    moral: {
      zh: "武器、防具和马都是装备：放到面前就一直有效，也不算手牌。",
      en: "Weapons, armour and horses are equipment. They stay in front of you, and don't count as cards in hand.",
    },
  },
  {
    id: "tricks",
    title: { zh: "锦囊", en: "Tricks" },
    board: {
      learner: { hero: "guan_yu", hand: "windfall" },
      rival: { hero: "zhang_liao", hp: 1, hand: "dodge", equipment: "crossbow" },
      deck: "dismantle slash",
    },
    steps: [
      {
        say: {
          zh: "锦囊牌各有妙用，一回合用几张都行。用【无中生有】摸两张牌。",
          en: "Tricks are cards with special effects, and you may use any number in a turn. Use Windfall to draw two cards.",
        },
        move: { card: "windfall" },
      },
      {
        say: {
          zh: "先别急着出【杀】，张辽有【闪】。【过河拆桥】能弃掉他的一张牌，用它。",
          en: "Don't Slash yet: Zhang Liao holds a Dodge. Dismantle throws away one of his cards. Use it first.",
        },
        move: { card: "dismantle" },
      },
      {
        say: {
          zh: "桌子中间的牌背代表他的手牌，会随机弃掉一张。他只有那张【闪】，点“确定”。",
          en: "The card back in the middle stands for a random card from his hand. He has only the Dodge, so press OK.",
        },
        move: { card: "hand" },
      },
      {
        say: { zh: "他的【闪】没了。出【杀】！", en: "His Dodge is gone. Slash!" },
        move: { card: "slash" },
      },
    ],
    moral: {
      zh: "锦囊不用背：长按任何一张牌，或把鼠标停在上面，就能看到说明。",
      en: "There is no need to learn the tricks by heart. Hold or hover over any card to read what it does.",
    },
  },
  {
    id: "skill",
    title: { zh: "技能", en: "Skills" },
    board: { learner: { hero: "guan_yu", hand: "dodge♦" }, rival: { hero: "lu_bu", hp: 1, hand: "slash" } },
    steps: [
      {
        say: {
          zh: "没有【杀】？关羽的技能“武圣”能把红色（♥♦）牌当【杀】。点“武圣”，选【闪】，再确定。",
          en: "No Slash? Guan Yu's skill turns any red (♥♦) card into one. Press Saint of War, pick the Dodge, then OK.",
        },
        move: { card: "dodge", skill: "wusheng" },
      },
    ],
    moral: {
      zh: "连吕布都败在你手下！每名武将都有自己的技能，点对手的头像就能查看。",
      en: "You have beaten Lü Bu himself! Every hero has skills of their own: press a rival's portrait to read them.",
    },
  },
];
