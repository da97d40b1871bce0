import type { Text } from "@taoyuan/protocol";
import type { SeatView } from "@taoyuan/protocol/duel";
import type { Strings } from "../ui/index.ts";

export const strings = {
  yourMove: { zh: "● 轮到你了", en: "● Your move" },
  round: (round: number) => ({ zh: `第 ${round} 轮`, en: `Round ${round}` }),
  rules: { zh: "规则", en: "Rules" },
  advise: { zh: "电脑会怎么打？", en: "What would the bot do?" },
  log: { zh: "战报", en: "Log" },
  latest: { zh: "最新战报", en: "Latest moves" },
  chat: { zh: "聊天", en: "Chat" },
  numberedBot: (number: number) => ({ zh: `电脑 ${number}`, en: `Bot ${number}` }),

  gender: { male: { zh: "男", en: "Male" }, female: { zh: "女", en: "Female" } },
  health: (hp: number, max: number) => ({ zh: `体力 ${hp}/${max}`, en: `Health ${hp} of ${max}` }),
  maxHealth: (hp: number) => ({ zh: `${hp} 点体力`, en: `${hp} health` }),
  range: (range: string) => ({ zh: `攻击范围 ${range}`, en: `Range ${range}` }),
  unknownHero: { zh: "暗将", en: "Face-down hero" },
  pressToRead: { zh: "点一名武将，查看其技能", en: "Press a hero to read their skills" },
  movesFirst: { zh: "先手", en: "First" },
  youAre: (role: Text) => ({ zh: `你是${role.zh}：`, en: `Your role: ${role.en}.` }),

  seatLabel: (hero: string, player: string, { hp, maxHp, handCount, alive }: SeatView) =>
    alive
      ? {
          zh: `${hero}（${player}），体力 ${hp}/${maxHp}，手牌 ${handCount}`,
          en: `${hero} (${player}), health ${hp} of ${maxHp}, ${handCount} in hand`,
        }
      : { zh: `${hero}（${player}），已阵亡`, en: `${hero} (${player}), fallen` },
  roleSigns: {
    lord: { zh: "主", en: "Lord" },
    loyalist: { zh: "忠", en: "Loyal" },
    rebel: { zh: "反", en: "Rebel" },
    renegade: { zh: "内", en: "Reneg." },
  },
  ally: { zh: "友", en: "Ally" },
  foe: { zh: "敌", en: "Foe" },
  fallen: { zh: "阵亡", en: "Fallen" },
  dying: { zh: "濒死", en: "Dying" },
  away: { zh: "离线", en: "Away" },
  standIn: { zh: "托管中", en: "Bot plays" },
  chained: { zh: "连环", en: "Chained" },
  chainedMeans: {
    zh: "连环：受到的火焰或雷电伤害会传给其他连环角色。",
    en: "Chained: fire or thunder damage passes on to the other chained players.",
  },
  marks: (marks: string) => ({ zh: `标记：${marks}`, en: `Marks: ${marks}` }),
  reserve: { zh: "待上场：{heroes}", en: "Still to enter: {heroes}" },
  roleNote: { zh: "我猜的身份（只有自己看得到）", en: "My guess at the role (only you see it)" },
  unsure: { zh: "不确定", en: "Unsure" },

  hand: { zh: "手牌", en: "Hand" },
  handCount: (count: number) => ({ zh: `手牌 ${count}`, en: `Hand ${count}` }),
  sortHand: { zh: "理牌", en: "Sort" },
  deck: (count: number) => ({ zh: `牌堆 ${count}`, en: `Deck ${count}` }),
  inPlay: { zh: "场上的牌", en: "Cards in play" },
  equipped: { zh: "装备区", en: "Equipped" },
  pending: { zh: "判定区", en: "Delayed" },
  randomCard: { zh: "随机一张手牌", en: "A hand card, at random" },
  notThisCard: { zh: "现在不能选这张牌", en: "This card won't do here" },
  laid: {
    aimed: { zh: "{who}对{whom}", en: "→ {whom}" },
    used: { zh: "{who}使用", en: "{who}" },
    played: { zh: "{who}打出", en: "{who}" },
    discarded: { zh: "{who}弃置", en: "Discarded" },
    shown: { zh: "{who}展示", en: "Shown" },
    revealed: { zh: "亮出", en: "Turned up" },
    judged: { zh: "{who}判定", en: "Judgement" },
    pindian: { zh: "{who}拼点", en: "{who}" },
    recast: { zh: "{who}重铸", en: "Recast" },
  },
  hit: { zh: "✓ 生效", en: "✓ Hit" },
  missed: { zh: "× 未生效", en: "× Miss" },
  cancelled: { zh: "抵消", en: "Blocked" },

  prompt: { zh: "当前提示", en: "Prompt" },
  ignoreTrick: { zh: "这张锦囊不再问", en: "Don't ask again for this trick" },
  askOwnTricks: { zh: "自己的锦囊也问是否抵消", en: "Offer to nullify my own tricks" },
  askOwnTricksHint: {
    zh: "关闭时，你对一名角色使用的锦囊不会问你",
    en: "When off, you aren't asked about a trick that you aim at one player",
  },
  alwaysUse: { zh: "以后总是发动", en: "Always use this skill" },
  always: { zh: "自动", en: "Always" },
  stopAlways: { zh: "正在自动发动，点击恢复询问", en: "Used without asking. Press to be asked again" },
  skillNotNow: { zh: "现在不能发动", en: "It can't be used just now" },
  skillByItself: {
    zh: "不用点击，时机到了自会生效或询问你",
    en: "No need to press: it works, or asks you, when its moment comes",
  },
  botPlaysForYou: { zh: "电脑正在替你出牌", en: "A bot is playing for you" },
  imBack: { zh: "我回来了", en: "I'm back" },

  over: { zh: "对局结束", en: "Game over" },
  outcomes: {
    won: { zh: "胜利", en: "Victory" },
    lost: { zh: "败北", en: "Defeat" },
    drawn: { zh: "和局", en: "Draw" },
    over: { zh: "对局结束", en: "Game over" },
  },
  results: { zh: "查看结果", en: "Results" },
  winner: { zh: "胜", en: "Winner" },
  experience: (xp: number) => ({ zh: `经验 +${xp}`, en: `+${xp} experience` }),
  coins: (coins: number) => ({ zh: `铜钱 +${coins}`, en: `+${coins} coins` }),
  newLevel: (level: number) => ({ zh: `升到 ${level} 级`, en: `Level ${level} reached` }),
  unlocked: { zh: "解锁武将", en: "Unlocked" },
  replay: { zh: "回放", en: "Replay" },
} satisfies Strings;
