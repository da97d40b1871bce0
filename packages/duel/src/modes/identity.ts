import type { Seat } from "@taoyuan/protocol";
import type { Role } from "@taoyuan/protocol/duel";
import type { Duel } from "../engine/duel.ts";
import { sure } from "../engine/flow.ts";
import { discard, draw } from "../engine/moves.ts";
import { cardsOf } from "../engine/player.ts";
import { dealHeroes, OFFER_SIZE, pickAmong, pickHeroes } from "./choosing.ts";
import type { GameMode, Pools } from "./mode.ts";

/** A table of n seats has the first n. */
const ROLE_ORDER: Role[] = ["lord", "loyalist", "rebel", "renegade", "rebel", "rebel", "loyalist", "rebel"];
const LORDS_OTHER_HEROES = 2;
const REBEL_BOUNTY = 3;

/** The roles at a table of this size, the lord first. */
export function rolesFor(seats: number): Role[] {
  return ROLE_ORDER.slice(0, seats);
}

/** What the lord adds to max hp. */
export function lordsBonus(seats: number): number {
  return seats >= 5 ? 1 : 0;
}

/** Hidden roles: a lord and loyalists against rebels, with a renegade against all. */
export const identity: GameMode = {
  oneOnOne: false,
  firstTurnPenalty: false,
  heroesNeeded: (seats) => 1 + (seats - 1) * OFFER_SIZE,
  hpBonus: (duel, seat) => (duel.at(seat).role === "lord" ? lordsBonus(duel.players.length) : 0),
  *chooseHeroes(duel, pools) {
    dealRoles(duel);
    const lord = duel.at(duel.first);
    const others = duel.others(lord);
    if (pools.freeChoice) yield* pickHeroes(duel, [lord], pools);
    else yield* pickAmong(duel, new Map([[lord, lordsOffer(duel, pools)]]));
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
    if (killer?.role === "lord" && dead.role === "loyalist") yield* discard(duel, killer, cardsOf(killer));
  },
};

/** The first player is the lord. The other roles fall at random. */
export function dealRoles(duel: Duel): void {
  const roles: Role[] = ["lord", ...duel.random.shuffled(rolesFor(duel.players.length).slice(1))];
  for (const [place, { seat }] of duel.living(duel.first).entries()) giveRole(duel, seat, sure(roles[place]));
}

export function giveRole(duel: Duel, seat: Seat, role: Role): void {
  duel.at(seat).role = role;
  if (role === "lord") duel.log?.tell({ type: "role_dealt", seat, role });
  else duel.log?.confide([seat], { type: "role_dealt", seat, role });
}

/** The heroes with lord skills, and two others: more, if it takes more to make a choice of three. */
function lordsOffer(duel: Duel, pools: Pools): string[] {
  const owned = pools.owned[duel.first];
  const hasLordSkill = (id: string): boolean => sure(duel.content.heroes.get(id)).skills.some(({ lord }) => lord);
  const lords = (owned ?? pools.heroes).filter(hasLordSkill);
  const others = pools.heroes.filter((id) => !hasLordSkill(id));
  return [...lords, ...dealHeroes(duel, others, owned, Math.max(LORDS_OTHER_HEROES, OFFER_SIZE - lords.length))];
}
