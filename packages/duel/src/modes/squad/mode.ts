import { askEach } from "../../engine/ask.ts";
import type { Duel } from "../../engine/duel.ts";
import { type Flow, NOTHING, sure } from "../../engine/flow.ts";
import type { Mode } from "../../engine/mode.ts";
import { draw } from "../../engine/moves.ts";
import { enter } from "../../engine/player.ts";
import { dealRoles, nameFirst } from "../../engine/seating.ts";
import { draft } from "../drafting.ts";
import { CARD_CHANGES, weighWay } from "./cards.ts";
import { ACTED, nameWhoActs, nextTurn, weighNext } from "./command.ts";
import { COOL, leaderSeat, teamOf, WARM } from "./sides.ts";

const SEATS = [0, 1, 2, 3, 4, 5];
const LAID_OUT = 16;
/** Warm takes one, and then each side two at a time. */
const PICKERS = Array.from({ length: LAID_OUT }, (_, pick) => leaderSeat((pick + 1) % 4 < 2 ? WARM : COOL));
/** The questions of the line-up, and how far from the leader each one's seat is. */
const POSTS = { leader: 0, first_vanguard: -1, second_vanguard: 1 };
const VANGUARD_BOUNTY = 2;

/** Three against three: a leader and two vanguards on each side. */
export const squad: Mode = {
  id: "squad",
  version: 1,
  name: { zh: "统率三军", en: "Three against three" },
  blurb: { zh: "3v3：公开选将，主帅调兵遣将", en: "An open draft, and leaders who say who acts" },
  text: {
    zh: [
      "冷色一方坐 1 至 3 号位，暖色一方坐 4 至 6 号位，居中的是主帅，两侧是前锋。可以六人各坐一位，也可以两人各统率一方。队友互相看得到手牌。主帅阵亡的一方告负；击败前锋的人摸两张牌，误伤自己人也一样。",
      "十六名武将明置，两位主帅轮流挑选：暖色先选一名，之后每次两名。各得八名后，暗中排定主帅和两名前锋，同时亮出。主帅多 1 点体力，暖色主帅起手多一张牌。没有主公技，神将和于吉不上场。",
      "每一轮按冷、暖、冷、暖的顺序，由主帅指定一名本轮还没行动的队员行动；指定的是前锋，另一名前锋就紧接着行动。额外的回合不算行动；背面朝上的队员也可以被指定，他翻回正面，算作已行动。",
      "牌堆里没有【闪电】。【诸葛连弩】只让你多出三张【杀】。人少的一方用【无中生有】摸三张。【南蛮入侵】【万箭齐发】【桃园结义】【五谷丰登】由使用者选择结算的方向；求桃和连环传导的顺序不变。",
      "两人各统率一方时，三名武将各用各的牌。认输或连续三次超时即告负，没有电脑代打。",
    ].join("\n"),
    en: [
      "Cool has seats 1 to 3 and Warm seats 4 to 6: a leader between two vanguards. Six people take a seat each, or two command a side each. Teammates see each other's hands. A side loses when its leader falls. Whoever defeats a vanguard, even their own, draws two cards.",
      "Sixteen heroes lie face up, and the leaders draft them: Warm takes one, and then each takes two at a time. Each secretly puts three of their eight in their side's seats, and all six are shown together. Leaders have one more health, and Warm's starts with one more card. There are no lord skills, no gods and no Yu Ji.",
      "In each round, command passes Cool, Warm, Cool, Warm. The leader names a hero who has not yet acted, and if that is a vanguard, the other vanguard goes next. An extra turn doesn't count as acting. A face-down hero may be named, and acts by turning face up.",
      "The deck has no Lightning. A Crossbow gives only three more Slashes. Windfall draws three for the side with fewer heroes left. Whoever uses Barbarian Raid, Rain of Arrows, Peach Garden or Harvest chooses which way round it goes; rescues and chained damage keep their usual order.",
      "Between commanders, each hero has its own cards. Resigning, or running out of time three times in a row, loses the game: no bot stands in.",
    ].join("\n"),
  },
  faces: ["zhang_liao", "cao_cao", "xiahou_dun", "guan_yu", "liu_bei"],
  prompts: {
    leader: { zh: "排阵：谁当主帅？", en: "Line-up: who is your leader?" },
    first_vanguard: { zh: "排阵：谁当第一名前锋？", en: "Line-up: who is your first vanguard?" },
    second_vanguard: { zh: "排阵：谁当第二名前锋？", en: "Line-up: who is your second vanguard?" },
    next: { zh: "指定一名队员行动；两名前锋会连续行动", en: "Who acts next? Vanguards go one after the other." },
    awaiting_next: { zh: "等待{who}指定行动的队员", en: "Waiting for {who} to name who acts" },
    way: {
      zh: "{card}往哪边结算？顺序先到{source}，逆序先到{target}",
      en: "Which way does {card} go? Ascending reaches {source} first, and descending {target}.",
    },
  },
  choices: { ascending: { zh: "按座次顺序", en: "Ascending" }, descending: { zh: "按座次逆序", en: "Descending" } },
  marks: { [ACTED]: { zh: "已行动", en: "Acted" } },
  seats: { min: 6, max: 6, usual: 6 },
  commanders: { zh: "两人对战，各统率一方的三名武将", en: "Two people play, each with a side's three heroes" },
  holders: (_, commanders) => (commanders ? SEATS.map(teamOf) : SEATS),
  // Teammates who see Yu Ji's hand could doubt him at no risk.
  offers: ({ id, kingdom }) => kingdom !== "god" && id !== "yu_ji",
  heroesNeeded: () => LAID_OUT,
  ...CARD_CHANGES,
  roles: {
    leader: {
      name: { zh: "主帅", en: "Leader" },
      goal: { zh: "活下去，击败对方主帅。", en: "Stay alive, and defeat the other side's leader." },
      hpBonus: () => 1,
    },
    vanguard: {
      name: { zh: "前锋", en: "Vanguard" },
      goal: { zh: "保护己方主帅，击败对方主帅。", en: "Protect your leader, and defeat theirs." },
    },
  },
  cast: () => SEATS.map((seat) => (seat === leaderSeat(teamOf(seat)) ? "leader" : "vanguard")),
  fixedCast: true,
  teamOf,
  sides: [
    { zh: "冷色", en: "Cool" },
    { zh: "暖色", en: "Warm" },
  ],
  seesHand: (viewer, owner) => teamOf(viewer.seat) === teamOf(owner.seat),
  firstSeats: [0],
  namesFirst: true,
  *chooseHeroes(duel, pools) {
    dealRoles(duel);
    yield* lineUpSides(duel, yield* draft(duel, pools, PICKERS));
  },
  extraCards: (_, seat) => (seat === leaderSeat(WARM) ? 1 : 0),
  *beforeTurns(duel) {
    nameFirst(duel, yield* nameWhoActs(duel, COOL));
  },
  nextTurn,
  winners: (_, { role, seat }) => (role === "leader" ? SEATS.filter((other) => teamOf(other) !== teamOf(seat)) : null),
  afterDeath(duel, dead, killer) {
    duel.unmark(dead, ACTED);
    if (killer) draw(duel, killer, VANGUARD_BOUNTY);
    return NOTHING;
  },
  bot: {
    opening: { leader: ({ hero }) => 3 * sure(hero).hp },
    asks: { next: weighNext, way: weighWay },
    weight: ({ role }) => (role === "leader" ? 1.5 : 1),
  },
};

/** Both leaders choose at once, each from the heroes that they drafted. */
function* lineUpSides(duel: Duel, drafted: string[][]): Flow {
  const players = [COOL, WARM].map((side) => duel.at(leaderSeat(side)));
  const placed: string[] = [];
  for (const [place, [ask, offset]] of Object.entries(POSTS).entries()) {
    const offers = ({ seat }: { seat: number }) =>
      sure(drafted[seat]).flatMap((hero) => (placed.includes(hero) ? [] : { hero }));
    const poll = { kind: "lineup", about: { ask, count: place + 1 }, players, offers } as const;
    yield* askEach(duel, poll, ({ player: { seat: by }, option: { hero } }) => {
      const event = { type: "hero_picked", seat: by + offset, by } as const;
      placed[event.seat] = sure(hero);
      duel.log?.confide([by], { ...event, hero }, event);
    });
  }
  for (const seat of SEATS) enter(duel, seat, sure(placed[seat]));
}
