// Working out hidden roles from who has harmed and helped whom.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Event, EventOf, Role, View } from "@taoyuan/protocol/duel";
import { Deeds } from "./deeds.ts";
import { isCourtly } from "./sides.ts";

/** One way in which the roles could lie, by seat, and how likely it is. */
export interface Casting {
  roles: Role[];
  chance: number;
}

/** How each role is expected to treat each other. */
const MANNERS: Record<Role, Record<Role, number>> = {
  lord: { lord: 0, loyalist: 0, rebel: 0, renegade: 0 }, // he knows no more than anyone
  loyalist: { lord: 2, loyalist: 0.6, rebel: -0.7, renegade: -0.2 },
  rebel: { lord: -2, loyalist: -0.6, rebel: 0.7, renegade: -0.2 },
  renegade: { lord: 1, loyalist: -0.2, rebel: -0.4, renegade: 0 },
};

/** How likely the deeds would be if the roles lay so, give or take a factor that is the same for all. */
export type Likelihood = (deeds: Deeds, roles: Role[]) => number;

/** By rules of thumb. */
export const byManners: Likelihood = ({ favours }, roles) => {
  let likelihood = 1;
  for (const [actor, given] of favours.entries()) {
    const manners = MANNERS[sure(roles[actor])];
    // Anyone may blunder or bluff, so no deed rules a role out.
    for (const [other, favour] of given.entries())
      if (favour !== 0) likelihood *= 0.01 + 1 / (1 + Math.exp(-1.5 * favour * (manners?.[sure(roles[other])] ?? 0)));
  }
  return likelihood;
};

export class Suspicion {
  readonly deeds: Deeds;
  /** The roles at this table, in any order. */
  readonly #cast: Role[];
  readonly #likelihood: Likelihood;
  #castings: Casting[] | null = null;

  /** Null in a game where no role is hidden. */
  static at(rules: Ruleset, { mode, seats }: EventOf<"started">, likelihood: Likelihood): Suspicion | null {
    const { roles = {}, cast } = sure(rules.modes.get(mode));
    return cast && Object.values(roles).some(({ hidden }) => hidden)
      ? new Suspicion(rules, cast(seats), likelihood)
      : null;
  }

  private constructor(rules: Ruleset, cast: Role[], likelihood: Likelihood) {
    this.deeds = new Deeds(rules, cast.length);
    this.#cast = cast;
    this.#likelihood = likelihood;
  }

  /** `view` is as it was before the event. */
  see(event: Event, view: View): void {
    const { count } = this.deeds;
    this.deeds.see(event, view);
    if (this.deeds.count > count || event.type === "role_dealt" || event.type === "died") this.#castings = null;
  }

  /** Every casting that fits the roles in view. Their chances add up to 1. */
  castings(view: View): Casting[] {
    if (this.#castings) return this.#castings;
    const known = view.seats.map(({ role }) => role);
    const open = [...this.#cast];
    for (const role of known) if (role) open.splice(open.indexOf(role), 1);
    // The game would be over if only the lord's side were left.
    const goesOn = (roles: Role[]): boolean =>
      !roles.every(isCourtly) ||
      roles.some((role, seat) => view.seats[seat]?.alive && (role === "rebel" || role === "renegade"));
    const weighed = [...deals(known, open)]
      .filter(goesOn)
      .map((roles) => ({ roles, chance: this.#likelihood(this.deeds, roles) }));
    const total = weighed.reduce((sum, { chance }) => sum + chance, 0);
    this.#castings = weighed.map(({ roles, chance }) => ({ roles, chance: chance / total }));
    return this.#castings;
  }
}

/** Each different way to fill the gaps in `known` with the `open` roles. */
function* deals(known: (Role | undefined)[], open: Role[]): Iterable<Role[]> {
  const gap = known.indexOf(undefined);
  if (gap < 0) yield known.map((role) => sure(role));
  for (const role of new Set(open)) yield* deals(known.with(gap, role), open.toSpliced(open.indexOf(role), 1));
}
