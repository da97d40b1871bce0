// What a seat gets before its hero enters: a role, and a line-up.
import type { Seat } from "@taoyuan/protocol";
import type { Role } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { sure } from "./flow.ts";
import type { Wish } from "./mode.ts";
import type { Player } from "./state.ts";

export function giveRole(duel: Duel, seat: Seat, role: Role): void {
  duel.at(seat).role = role;
  if (sure(duel.mode.roles?.[role]).hidden) duel.log?.confide([seat], { type: "role_dealt", seat, role });
  else duel.log?.tell({ type: "role_dealt", seat, role });
}

/** The first player gets the first role of the mode's cast. The others fall at random, unless the cast is fixed. */
export function dealRoles(duel: Duel, wish?: Wish): void {
  const { cast, fixedCast } = duel.mode;
  const [first, ...others] = sure(cast)(duel.players.length);
  const seats = duel.living(fixedCast ? 0 : duel.first).map(({ seat }) => seat);
  const wished = wish && others.includes(wish.role) ? others.splice(others.indexOf(wish.role), 1) : [];
  const roles = [first, ...(fixedCast ? others : duel.random.shuffled(others))];
  if (wish) roles.splice(seats.indexOf(wish.seat), 0, ...wished);
  for (const [place, seat] of seats.entries()) giveRole(duel, seat, sure(roles[place]));
}

/** Before the first turn: it will be this seat's, and action order starts there. */
export function nameFirst(duel: Duel, seat: Seat): void {
  duel.first = seat;
  duel.turn = seat;
  duel.log?.tell({ type: "first_named", seat });
}

/** Tells the table which of the mode's `choices` a player took. */
export function tellDecision(duel: Duel, { seat }: Player, choice: string): void {
  duel.log?.tell({ type: "decided", seat, choice });
}

export function lineUp(duel: Duel, player: Player, hero: string): void {
  const { seat } = player;
  player.reserve = [...player.reserve, hero];
  duel.log?.confide([seat], { type: "lined_up", seat, hero }, { type: "lined_up", seat });
}
