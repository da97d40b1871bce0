// Working out hidden roles from who has harmed and helped whom.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Seat } from "@taoyuan/protocol";
import type { Event, EventOf, Role, View } from "@taoyuan/protocol/duel";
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

/** What a card's effect does for its target, by family. Dismantle and Snatch depend on the card that they take. */
const KINDNESS: Record<string, number> = {
  slash: -1,
  duel: -1,
  fire_attack: -1,
  indulgence: -1.2,
  supply_shortage: -1,
  barbarians: -1,
  arrows: -1,
  peach: 1.5,
  windfall: 1,
  harvest: 0.5,
  peach_garden: 1,
};

export class Suspicion {
  /** `favours[a][b]`: the help that a has given b, less the harm. */
  readonly #favours: number[][];
  readonly #rules: Ruleset;
  /** The roles at this table, in any order. */
  readonly #cast: Role[];
  #castings: Casting[] | null = null;

  constructor(rules: Ruleset, cast: Role[]) {
    this.#rules = rules;
    this.#cast = cast;
    this.#favours = cast.map(() => cast.map(() => 0));
  }

  /** `view` is as it was before the event. */
  see(event: Event, view: View): void {
    const about = view.waiting?.about;
    if (event.type === "role_dealt" || event.type === "died") this.#castings = null;
    else if (event.type === "used") this.#seeUse(event, view);
    else if (event.type === "moved") this.#seeMove(event);
    else if (event.type === "played" && about?.ask === "help") this.#note(event.seat, about.source, 1);
    else if (event.type === "damaged" && !event.card && !event.spread) this.#note(event.source, event.seat, -1);
    else if (event.type === "invoked") {
      for (const target of event.targets ?? [])
        this.#note(event.seat, target, this.#rules.skills.get(event.skill)?.bot?.intent?.(event.choice) ?? 0);
    }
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
    const weighed = [...deals(known, open)].filter(goesOn).map((roles) => ({ roles, chance: this.#likelihood(roles) }));
    const total = weighed.reduce((sum, { chance }) => sum + chance, 0);
    this.#castings = weighed.map(({ roles, chance }) => ({ roles, chance: chance / total }));
    return this.#castings;
  }

  #likelihood(roles: Role[]): number {
    let likelihood = 1;
    for (const [actor, favours] of this.#favours.entries()) {
      const manners = MANNERS[sure(roles[actor])];
      // Anyone may blunder or bluff, so no deed rules a role out.
      for (const [other, favour] of favours.entries())
        if (favour !== 0) likelihood *= 0.01 + 1 / (1 + Math.exp(-1.5 * favour * (manners?.[sure(roles[other])] ?? 0)));
    }
    return likelihood;
  }

  #seeUse({ seat, card, targets }: EventOf<"used">, { waiting }: View): void {
    const rule = sure(this.#rules.kinds.get(card));
    if (card === "nullify") {
      const { card: trick = "", target, count = 0 } = waiting?.about ?? {};
      this.#note(seat, target, (KINDNESS[trick] ?? -0.5) * (count % 2 === 0 ? -1 : 1));
      return;
    }
    // A card that hits everyone says little, and neither does one that another player made them use.
    const isOwnIdea = waiting?.seats.includes(seat) && waiting.kind !== "card";
    if (!isOwnIdea || rule.targets === "others" || rule.targets === "everyone") return;
    for (const target of targets) this.#note(seat, target, KINDNESS[rule.family] ?? 0);
  }

  #seeMove({ reason, from, fromSeat, toSeat, by }: EventOf<"moved">): void {
    if (reason === "give") this.#note(by ?? fromSeat, toSeat, 1);
    if (reason === "gain" || reason === "discard") this.#note(by ?? toSeat, fromSeat, from === "judgement" ? 1 : -0.7);
  }

  #note(actor: Seat | undefined, other: Seat | undefined, kindness: number): void {
    if (actor === undefined || other === undefined || actor === other || kindness === 0) return;
    const favours = sure(this.#favours[actor]);
    favours[other] = sure(favours[other]) + kindness;
    this.#castings = null;
  }
}

/** Each different way to fill the gaps in `known` with the `open` roles. */
function* deals(known: (Role | undefined)[], open: Role[]): Iterable<Role[]> {
  const gap = known.indexOf(undefined);
  if (gap < 0) yield known.map((role) => sure(role));
  for (const role of new Set(open)) yield* deals(known.with(gap, role), open.toSpliced(open.indexOf(role), 1));
}
