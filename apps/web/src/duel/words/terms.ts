import type { Text } from "@taoyuan/protocol";
import type {
  Allegiance,
  CardType,
  EndReason,
  Gender,
  Phase,
  SkillInfo,
  Slot,
  Suit,
  UnusableReason,
} from "@taoyuan/protocol/duel";

export const kingdomNames: Record<Allegiance, Text> = {
  wei: { zh: "魏", en: "Wei" },
  shu: { zh: "蜀", en: "Shu" },
  wu: { zh: "吴", en: "Wu" },
  qun: { zh: "群", en: "Qun" },
  god: { zh: "神", en: "God" },
};

export const genderNames: Record<Gender, Text> = {
  male: { zh: "男", en: "Male" },
  female: { zh: "女", en: "Female" },
};

export const suitNames: Record<Suit, Text> = {
  spade: { zh: "黑桃", en: "Spades" },
  heart: { zh: "红桃", en: "Hearts" },
  club: { zh: "梅花", en: "Clubs" },
  diamond: { zh: "方块", en: "Diamonds" },
};

/** U+FE0E keeps phones from drawing a suit as an emoji. */
export const suitSigns: Record<Suit, string> = {
  spade: "♠\uFE0E",
  heart: "♥\uFE0E",
  club: "♣\uFE0E",
  diamond: "♦\uFE0E",
};

const FACE_RANKS: Record<number, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };
export const rankSign = (rank: number): string => FACE_RANKS[rank] ?? String(rank);

export const typeNames: Record<CardType, Text> = {
  basic: { zh: "基本", en: "Basic" },
  trick: { zh: "锦囊", en: "Trick" },
  delayed: { zh: "延时锦囊", en: "Delayed trick" },
  equipment: { zh: "装备", en: "Equipment" },
};

export const slotNames: Record<Slot, Text> = {
  weapon: { zh: "武器", en: "Weapon" },
  armor: { zh: "防具", en: "Armour" },
  defense_horse: { zh: "防御马", en: "Defence horse" },
  attack_horse: { zh: "进攻马", en: "Attack horse" },
};

export const phaseNames: Record<Phase, Text> = {
  prepare: { zh: "准备", en: "Prepare" },
  judgement: { zh: "判定", en: "Judgement" },
  draw: { zh: "摸牌", en: "Draw" },
  play: { zh: "出牌", en: "Play" },
  discard: { zh: "弃牌", en: "Discard" },
  finish: { zh: "结束", en: "Finish" },
};

export const tagNames: Record<SkillInfo["tags"][number], Text> = {
  action: { zh: "主动技", en: "Action" },
  conversion: { zh: "转化技", en: "Conversion" },
  compulsory: { zh: "锁定技", en: "Compulsory" },
  limited: { zh: "限定技", en: "Once a game" },
  awakening: { zh: "觉醒技", en: "Awakening" },
  lord: { zh: "主公技", en: "Lord only" },
};

export const unusableReasons: Record<UnusableReason, Text> = {
  response_only: { zh: "这张牌只能用来响应别的牌", en: "This card only answers another card" },
  limit_reached: { zh: "本回合不能再用这种牌了", en: "You can't use another of these this turn" },
  forbidden: { zh: "有技能使你现在不能用这张牌", en: "A skill bars this card for now" },
  not_wounded: { zh: "你没有受伤", en: "You are not wounded" },
  already_placed: { zh: "判定区里已经有同名的牌", en: "One of these is already waiting there" },
  out_of_range: { zh: "距离不够，没有够得着的目标", en: "Nobody is within its reach" },
  protected: { zh: "对方的技能使其不能成为目标", en: "A skill shields whoever could be its target" },
  no_target: { zh: "现在没有合适的目标", en: "It has no target right now" },
};

/** Why a seat can't be aimed at: a word or two for its portrait, and a sentence. */
const barredReasons: Partial<Record<UnusableReason, { sign: Text; text: Text }>> = {
  out_of_range: {
    sign: { zh: "够不着", en: "Too far" },
    text: { zh: "距离太远，这张牌够不着", en: "They are beyond this card's reach" },
  },
  protected: {
    sign: { zh: "受保护", en: "Shielded" },
    text: { zh: "有技能使其不能成为这张牌的目标", en: "A skill keeps this card off them" },
  },
  already_placed: { sign: { zh: "已有此牌", en: "Has one" }, text: unusableReasons.already_placed },
  not_wounded: { sign: { zh: "未受伤", en: "Unhurt" }, text: { zh: "其没有受伤", en: "They are not wounded" } },
  no_target: {
    sign: { zh: "无牌可动", en: "Lacks cards" },
    text: { zh: "其没有这张牌所要针对的牌", en: "They have no card for this one to work on" },
  },
};

const NOT_A_TARGET = {
  sign: { zh: "不可选", en: "No target" },
  text: { zh: "不符合这张牌或这个技能的条件", en: "They don't meet the terms of this card or skill" },
};

export function barredReason(reason: UnusableReason | undefined): { sign: Text; text: Text } {
  return (reason && barredReasons[reason]) ?? NOT_A_TARGET;
}

const endReasons: Record<EndReason | "rules_changed" | "error" | "called_off", Text> = {
  victory: { zh: "胜负已分", en: "Fought to the end" },
  deck_exhausted: { zh: "牌已摸完", en: "The cards ran out" },
  round_limit: { zh: "回合数已到上限", en: "The last round ended" },
  agreed: { zh: "双方同意和局", en: "A draw was agreed" },
  resigned: { zh: "一方认输", en: "By resignation" },
  timeout: { zh: "一方连续超时", en: "One player kept running out of time" },
  abandoned: { zh: "有人离开了对局", en: "The game was abandoned" },
  rules_changed: { zh: "规则已更新，本局不计成绩", en: "The rules were updated, so this game doesn't count" },
  called_off: { zh: "主办人叫停了本局", en: "The organiser called this game off" },
  error: { zh: "对局出错，本局不计成绩", en: "The game hit a fault, so it doesn't count" },
};

export function endReason(reason: string): Text {
  return (endReasons as Record<string, Text>)[reason] ?? endReasons.abandoned;
}
