import { CLASSIC_DECK, type Duel, type Ruleset } from "@taoyuan/duel";
import type { Mind, Player } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { type Event, type EventOf, emptyView, reduce, type View } from "@taoyuan/protocol/duel";
import { Trail } from "./fork/trail.ts";
import { Reading } from "./reading.ts";
import { tableIn } from "./search.ts";
import { sideOf } from "./sides.ts";
import { byManners, type Casting, type Likelihood, Suspicion } from "./suspicion.ts";
import { Tracking } from "./tracking.ts";

/** Someone is always a foe, so with no better lead the likeliest one is treated as this much of one. */
const PRIME_SUSPECT = -0.45;

/** All that a bot knows, which comes from its seat's events and nothing else. */
export class Memory {
  readonly rules: Ruleset;
  readonly tracking: Tracking;
  readonly trail = new Trail();
  view: View;
  /** All the cards of this game. */
  stock = CLASSIC_DECK;
  /** Only where some roles are hidden. */
  #suspicion: Suspicion | null = null;
  #playPrompts = 0;
  readonly #claims: EventOf<"claim_settled">[] = [];
  readonly #likelihood: Likelihood;

  constructor(rules: Ruleset, person: Seat, likelihood = byManners) {
    this.rules = rules;
    this.#likelihood = likelihood;
    this.tracking = new Tracking(rules);
    this.view = emptyView(person);
  }

  see(event: Event): void {
    this.tracking.see(event, this.view);
    if (event.type === "started") this.#begin(event);
    this.#suspicion?.see(event, this.view);
    if (event.type === "claim_settled") this.#claims.push(event);
    if (event.type === "turn_began") this.#playPrompts = 0;
    if (event.type === "asked" && event.kind === "play") this.#playPrompts++;
    this.view = reduce(this.view, event);
    this.trail.see(event, this.view);
  }

  /** The share of a seat's face-down claims that can be expected to be true. */
  honesty(claimant: Seat): number {
    const made = this.#claims.filter(({ seat }) => seat === claimant);
    return (made.filter((claim) => claim.true).length + 0.4) / (made.length + 1);
  }

  /** How the roles may lie. Where none is hidden there is one casting. */
  castings(): Casting[] {
    return (
      this.#suspicion?.castings(this.view) ?? [{ roles: this.view.seats.flatMap(({ role }) => role ?? []), chance: 1 }]
    );
  }

  mind(seat: Seat, random: Random): Mind {
    const { rules, view } = this;
    const duel = tableIn(rules, view, random);
    const sides = this.#sides(duel, duel.at(seat));
    const beliefs = {
      side: (_: Player, other: Player) => sides[other.seat] ?? 0,
      known: (_: Player, other: Player) => view.seats[other.seat]?.hand ?? this.tracking.of(other.seat).known,
      honesty: (claimant: Player) => this.honesty(claimant.seat),
      actions: this.#playPrompts - 1,
    };
    return new Reading(duel, seat, beliefs, random);
  }

  #begin(event: EventOf<"started">): void {
    this.#suspicion = Suspicion.at(this.rules, event, this.#likelihood);
    this.stock = event.deck ?? CLASSIC_DECK;
  }

  #sides(duel: Duel, me: Player): number[] {
    const castings = this.castings();
    const sides = duel.players.map((other) =>
      this.view.held.includes(other.seat) || !other.alive
        ? 1
        : castings.reduce((sum, { roles, chance }) => sum + chance * sideOf(duel, roles, me, other), 0),
    );
    const worst = Math.min(...sides);
    return worst > PRIME_SUSPECT ? sides.with(sides.indexOf(worst), PRIME_SUSPECT) : sides;
  }
}
