import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { type CardId, type Event, emptyView, reduce, type View } from "@taoyuan/protocol/duel";
import { content } from "../content.ts";
import { Duel } from "../engine/duel.ts";
import type { Player } from "../engine/state.ts";
import { snapshotOf } from "../search.ts";
import { Mind } from "./mind.ts";
import { sideOf } from "./sides.ts";
import { type Casting, Suspicion } from "./suspicion.ts";
import { Tracking } from "./tracking.ts";

/** Stands for a card whose face the seat hasn't seen. Looking it up throws. */
const UNSEEN = -1;
/** Someone is always a foe, so with no better lead the likeliest one is treated as this much of one. */
const PRIME_SUSPECT = -0.45;

/** All that a bot knows, which comes from its seat's events and nothing else. */
export class Memory {
  readonly seat: Seat;
  readonly tracking = new Tracking();
  view: View;
  readonly #suspicion = new Suspicion();
  #playPrompts = 0;

  constructor(seat: Seat) {
    this.seat = seat;
    this.view = emptyView(seat);
  }

  see(event: Event): void {
    this.tracking.see(event, this.view);
    if (event.type === "started" || this.view.mode === "identity") this.#suspicion.see(event, this.view);
    if (event.type === "turn_began") this.#playPrompts = 0;
    if (event.type === "asked" && event.kind === "play") this.#playPrompts++;
    this.view = reduce(this.view, event);
  }

  /** How the roles may lie. A mode without roles has one casting, which is empty. */
  castings(): Casting[] {
    return this.view.mode === "identity" ? this.#suspicion.castings(this.view) : [{ roles: [], chance: 1 }];
  }

  /** The table as the seat sees it, in the engine's terms, so that the engine's own queries work on it. */
  mind(random: Random): Mind {
    const { view, seat } = this;
    const hands = view.seats.map(({ handCount }) => Array<CardId>(handCount).fill(UNSEEN));
    const reserves = view.seats.map(({ reserve }) => reserve.map(() => ""));
    const duel = new Duel(content, snapshotOf(view, { deck: [], hands, reserves }), random, null);
    duel.phase = view.phase;
    const sides = this.#sides(duel);
    const beliefs = {
      side: (_: Player, other: Player) => sides[other.seat] ?? 0,
      known: (_: Player, other: Player) => view.seats[other.seat]?.hand ?? this.tracking.of(other.seat).known,
      actions: this.#playPrompts - 1,
    };
    return new Mind(duel, seat, beliefs, random);
  }

  #sides(duel: Duel): number[] {
    const me = duel.at(this.seat);
    const castings = this.castings();
    const sides = duel.players.map((other) =>
      other === me || !other.alive
        ? 1
        : castings.reduce((sum, { roles, chance }) => sum + chance * sideOf(duel, roles, me, other), 0),
    );
    const worst = Math.min(...sides);
    return worst > PRIME_SUSPECT ? sides.with(sides.indexOf(worst), PRIME_SUSPECT) : sides;
  }
}
