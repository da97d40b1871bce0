import type { Seat } from "@taoyuan/protocol";
import type { Role } from "@taoyuan/protocol/duel";
import { discardable } from "../engine/bans.ts";
import { chooseKingdoms } from "../engine/changes.ts";
import type { Duel } from "../engine/duel.ts";
import { sure } from "../engine/flow.ts";
import type { Mode, Pools } from "../engine/mode.ts";
import { discard, draw } from "../engine/moves.ts";
import { cardsOf } from "../engine/player.ts";
import { dealRoles } from "../engine/seating.ts";
import { dealHeroes, OFFER_SIZE, pickAmong, pickHeroes } from "./choosing.ts";

/** A table of n seats has the first n. */
const ROLE_ORDER: Role[] = ["lord", "loyalist", "rebel", "renegade", "rebel", "rebel", "loyalist", "rebel"];
const MOST_LORDS_OFFERED = 5;
const LORDS_OTHER_HEROES = 2;
const REBEL_BOUNTY = 3;

/** Hidden roles: a lord and loyalists against rebels, with a renegade against all. */
export const identity: Mode = {
  id: "identity",
  version: 1,
  name: { zh: "身份局", en: "Hidden roles" },
  blurb: { zh: "四到八人，只有主公亮明身份", en: "Four to eight players; only the lord is known" },
  text: {
    zh: "四到八人。只有主公亮明身份，先行动并拥有主公技，五人及以上时多 1 点体力；其他人阵亡时才揭晓。击败反贼的人摸三张牌；主公误杀忠臣，要弃掉全部手牌和装备。",
    en: "Four to eight players. Only the lord is known: they move first, have their lord skill, and get one more health at a table of five or more. Other roles come out when their holders fall. Whoever defeats a rebel draws three cards. A lord who defeats a loyalist loses their whole hand and equipment.",
  },
  faces: ["diao_chan", "liu_bei", "cao_cao", "sun_quan", "zhang_jiao"],
  seats: { min: 4, max: 8, usual: 5 },
  queued: true,
  roles: {
    lord: {
      name: { zh: "主公", en: "Lord" },
      goal: { zh: "活下去，除掉所有反贼和内奸。", en: "Stay alive, and outlast every rebel and the renegade." },
      leads: true,
      hpBonus: (seats) => (seats >= 5 ? 1 : 0),
    },
    loyalist: {
      name: { zh: "忠臣", en: "Loyalist" },
      goal: { zh: "保护主公，除掉所有反贼和内奸。", en: "Protect the lord, and defeat every rebel and the renegade." },
      hidden: true,
    },
    rebel: { name: { zh: "反贼", en: "Rebel" }, goal: { zh: "击败主公。", en: "Bring down the lord." }, hidden: true },
    renegade: {
      name: { zh: "内奸", en: "Renegade" },
      goal: { zh: "先除掉其他人，最后击败主公。", en: "Be the last one standing: the lord must fall last." },
      hidden: true,
    },
  },
  cast: (seats) => ROLE_ORDER.slice(0, seats),
  heroesNeeded: (seats) => 1 + (seats - 1) * OFFER_SIZE,
  chosenRoles: true,
  swaps: true,
  *chooseHeroes(duel, pools) {
    dealRoles(duel, pools.wish);
    const lord = duel.at(duel.first);
    const others = duel.others(lord);
    if (pools.freeChoice) yield* pickHeroes(duel, [lord], pools);
    else yield* pickAmong(duel, new Map([[lord, lordsOffer(duel, pools)]]), pools);
    yield* chooseKingdoms(duel);
    yield* pickHeroes(duel, others, pools);
  },
  winners(duel, dead) {
    const living = duel.living();
    const holders = (...roles: Role[]): Seat[] =>
      duel.players.filter(({ role }) => role && roles.includes(role)).map(({ seat }) => seat);
    if (dead.role === "lord") return holders(living.every(({ role }) => role === "renegade") ? "renegade" : "rebel");
    return living.some(({ role }) => role === "rebel" || role === "renegade") ? null : holders("lord", "loyalist");
  },
  *afterDeath(duel, dead, killer) {
    if (killer && dead.role === "rebel") draw(duel, killer, REBEL_BOUNTY);
    if (killer?.role === "lord" && dead.role === "loyalist")
      yield* discard(duel, killer, discardable(duel, killer, cardsOf(killer)));
  },
};

/** Up to five heroes with lord skills, and two others: more, if it takes more to make a choice of three. */
function lordsOffer(duel: Duel, pools: Pools): string[] {
  const owned = pools.owned[duel.first];
  const hasLordSkill = (id: string): boolean => sure(duel.rules.heroes.get(id)).skills.some(({ lord }) => lord);
  const all = (owned ?? pools.heroes).filter(hasLordSkill);
  const lords = all.length > MOST_LORDS_OFFERED ? duel.random.sample(all, MOST_LORDS_OFFERED) : all;
  const others = pools.heroes.filter((id) => (all === lords ? !hasLordSkill(id) : !lords.includes(id)));
  return [...lords, ...dealHeroes(duel, others, owned, Math.max(LORDS_OTHER_HEROES, OFFER_SIZE - lords.length))];
}
