import {
  askMay,
  dealRoles,
  draw,
  enter,
  type Mode,
  OFFER_SIZE,
  OPENING_HAND,
  pickHeroes,
  possible,
  type Seat,
  type Skill,
  someCards,
  sure,
} from "@taoyuan/duel/pack";
import { legend, warGod } from "./boss.ts";
import { BOSS, CHANGE_OF_FORM, NEXT_PLACE, nextTurn, REGROUP_TURNS, REGROUPING } from "./rounds.ts";

const ALLIES = [0, 1, 2];
const OPENING_HANDS = [3, 4, 5, 8];
const MOST_GIFTS = 2;
/** The boss himself; one who would strip him of his skills; one who needs a game start; one whom allies could doubt freely. */
const LEFT_OUT = ["lu_bu", "cai_wenji", "zuo_ci", "yu_ji"];

const teamOf = (seat: Seat): number => (seat === BOSS ? 1 : 0);

/** Its mark counts the cards given in this phase. */
function withFewerGifts({ id, action }: Skill): Partial<Skill> {
  const { offers, run } = sure(action);
  return {
    action: {
      run,
      offers(power, actor) {
        const left = MOST_GIFTS - (actor.marks[id] ?? 0);
        if (left <= 0) return [];
        return possible(...offers(power, actor).map((offer) => ({ ...offer, cards: someCards(actor.hand, 1, left) })));
      },
    },
  };
}

/** Three allies against Lü Bu, whom a bot plays. */
export const hulaoPass: Mode = {
  id: "hulao",
  version: 1,
  name: { zh: "虎牢关", en: "Hulao Pass" },
  blurb: { zh: "一到三人联手，三英战吕布", en: "One to three people join forces against Lü Bu" },
  text: {
    zh: [
      "三名联军对阵电脑扮演的吕布，缺的联军由电脑补上。联军互相看得到候选武将和手牌，起手依次是三、四、五张牌，吕布八张。吕布阵亡则联军获胜；三名联军同时阵亡则吕布获胜。",
      "吕布起初是“最强神话”，有 8 点体力，每名存活的联军行动后他都行动一次。体力一降到 4 或更低，正在结算的一切立即中止（这次伤害不再触发技能，也不传导），他变为 4 点体力的“暴怒的战神”，清空判定区，并以自己的回合开始新的一轮；此后他每轮行动一次。",
      "联军阵亡时，其他联军各可以摸一张牌。阵亡者开始重整：错过六个回合后满体力归来，摸牌数为 6 减去体力。用过的限定技和觉醒技不会恢复。",
      "任何人都可以在出牌阶段重铸手里的武器。「仁德」每阶段最多给出两张牌。牌堆里没有【闪电】。没有主公技，吕布、神将、蔡文姬、左慈和于吉不能加入联军。",
    ].join("\n"),
    en: [
      "Three allies face Lü Bu. A bot plays him, and any ally who is missing. The allies see each other's hands and heroes on offer. They start with three, four and five cards, and he with eight. They win when he falls, and he wins if all three are down at once.",
      "He begins as The Legend, with 8 health and a turn after each living ally's. As soon as he is down to 4 or less, all that is under way stops: that blow sets off no more skills, and doesn't spread. He becomes the Raging War God, with 4 health and no delayed tricks, and opens a new round. From then on he has one turn a round.",
      "When an ally falls, each of the others may draw a card. The fallen one regroups: after missing six turns they return at full health, and draw six cards less that health. Limited and awakening skills stay spent.",
      "Anyone may recast a weapon from their hand in their play phase. Benevolence gives at most two cards a phase. The deck has no Lightning. There are no lord skills, and Lü Bu, the gods, Cai Wenji, Zuo Ci and Yu Ji can't join the allies.",
    ].join("\n"),
  },
  faces: ["zhang_fei", "liu_bei", warGod.id, "guan_yu"],
  prompts: { rally: { zh: "{target}阵亡，是否摸一张牌？", en: "{target} has fallen. Draw a card?" } },
  counters: { [REGROUPING]: { zh: "重整", en: "Regrouping" } },
  marks: { [NEXT_PLACE]: null },
  seats: { min: 1, max: 3, usual: 3 },
  botsFill: true,
  commanders: { zh: "三名联军全由在座的人分担", en: "Those at the table play all three allies between them" },
  holders: (people, commanders) => (commanders ? [...ALLIES.map((seat) => seat % people), people] : [...ALLIES, BOSS]),
  offers: ({ id, kingdom }) => kingdom !== "god" && !LEFT_OUT.includes(id),
  heroesNeeded: () => ALLIES.length * OFFER_SIZE,
  bosses: [legend, warGod],
  plays: ({ name }) => name !== "lightning",
  laws: CHANGE_OF_FORM,
  amends: { rende: withFewerGifts },
  recasts: ({ slot }) => slot === "weapon",
  texts: {
    rende: {
      zh: "出牌阶段，你可以把手牌交给其他角色，每阶段最多两张。给出第二张时，你回复1点体力。",
      en: "In your play phase you may give up to two hand cards to other players. When you have given two, heal 1.",
    },
  },
  roles: {
    ally: { name: { zh: "联军", en: "Ally" }, goal: { zh: "合力击败吕布。", en: "Bring down Lü Bu together." } },
    boss: {
      name: { zh: "吕布", en: "Lü Bu" },
      goal: { zh: "让三名联军同时倒下。", en: "Have all three allies down at once." },
    },
  },
  cast: () => ["ally", "ally", "ally", "boss"],
  fixedCast: true,
  teamOf,
  seesHand: (viewer, owner) => teamOf(viewer.seat) === teamOf(owner.seat),
  firstSeats: [0],
  swaps: true,
  chooseHeroes(duel, pools) {
    dealRoles(duel);
    return pickHeroes(duel, duel.others(enter(duel, BOSS, legend.id)), pools);
  },
  extraCards: (_, seat) => sure(OPENING_HANDS[seat]) - OPENING_HAND,
  nextTurn,
  winners(duel, dead) {
    if (dead.seat === BOSS) return ALLIES;
    return duel.teammates(dead).length > 0 ? null : [BOSS];
  },
  *afterDeath(duel, dead) {
    duel.mark(dead, REGROUPING, REGROUP_TURNS);
    const about = { ask: "rally", target: dead.seat };
    for (const ally of duel.teammates(dead)) {
      if (yield* askMay(duel, ally, { kind: "mode", about, offers: [{}] })) draw(duel, ally, 1);
    }
  },
  bot: { asks: { rally: () => ({ value: 1 }) }, weight: ({ seat }) => (seat === BOSS ? 1.5 : 1) },
};
