// Who is on whose side, once the roles are known or supposed.

import type { Duel } from "@taoyuan/duel";
import type { Player } from "@taoyuan/duel/pack";
import type { Role } from "@taoyuan/protocol/duel";

type Roles = readonly (Role | undefined)[];

/** The game is won or lost with the lord. */
const LORD = 1.4;

/** The roles whose aims the bots know. Those with any other are taken to be on a side with their like. */
const COURT = ["lord", "loyalist", "rebel", "renegade"] as const;
type CourtRole = (typeof COURT)[number];

export function isCourtly(role: Role): role is CourtRole {
  return COURT.includes(role as CourtRole);
}

/** How much `me` wants `other` to do well. `roles` is by seat, and counts only in a mode that has them. */
export function sideOf(duel: Duel, roles: Roles, me: Player, other: Player): number {
  const { teamOf } = duel.mode;
  if (teamOf) return teamOf(me.seat) === teamOf(other.seat) ? 1 : -1;
  const [mine, theirs] = [roles[me.seat], roles[other.seat]];
  if (!mine || !theirs) return -1;
  if (!isCourtly(mine) || !isCourtly(theirs)) return mine === theirs ? 1 : -1;
  if (mine === "renegade") return renegadeSide(duel, roles, other);
  if (mine === "rebel") return { lord: -LORD, loyalist: -0.8, rebel: 1, renegade: -0.3 }[theirs];
  if (theirs === "renegade") return might(duel, roles, "rebel") > 0 ? -0.2 : -1;
  return { lord: LORD, loyalist: 1, rebel: -1 }[theirs];
}

/** The renegade leans on whichever side is ahead, and keeps the lord alive until nobody else is. */
function renegadeSide(duel: Duel, roles: Roles, other: Player): number {
  const [rebels, loyalists] = [might(duel, roles, "rebel"), might(duel, roles, "loyalist")];
  const role = roles[other.seat];
  if (rebels === 0) return role === "lord" && loyalists > 0 ? 0.6 : -1;
  if (role === "lord") return other.hp <= 2 ? LORD : 0.4;
  const rebelsLead = rebels + 3 > loyalists + might(duel, roles, "lord");
  if (role === "rebel") return rebelsLead ? -1 : 0.1;
  return rebelsLead ? 0.2 : -0.8;
}

function might({ players }: Duel, roles: Roles, role: Role): number {
  let sum = 0;
  for (const { alive, seat, hp, hand, equipment } of players) {
    if (alive && roles[seat] === role) sum += 3 + Math.max(0, hp) + (hand.length + equipment.length) / 2;
  }
  return sum;
}

/** For each seat, a number that it shares with those who win and lose with it. The roles must be known or supposed. */
export function campsOf({ mode, players }: Duel): number[] {
  const names = players.map(({ seat, role }) => mode.teamOf?.(seat) ?? (role === "loyalist" ? "lord" : role) ?? seat);
  const distinct = [...new Set(names)];
  return names.map((name) => distinct.indexOf(name));
}
