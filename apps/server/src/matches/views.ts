import { eventsFor, type Game } from "@taoyuan/game";
import type { MatchSync, Seat } from "@taoyuan/protocol";
import type { Telling } from "./history.ts";

type Viewpoint = Seat | null;

export const eventsOf = (rows: Telling[], seat: Viewpoint): MatchSync["events"] =>
  rows.flatMap(({ told }) => eventsFor(told, seat));

/** Viewers' views of one match, kept up row by row so that a sync need not fold the journal again. */
export class Views {
  readonly #game: Game;
  readonly #views = new Map<Viewpoint, object>();

  constructor(game: Game) {
    this.#game = game;
  }

  has(seat: Viewpoint): boolean {
    return this.#views.has(seat);
  }

  /** For a viewer whose view isn't kept yet, `rows` must give the whole journal. */
  of(seat: Viewpoint, rows: () => Telling[]): MatchSync["view"] {
    const view = this.#views.get(seat) ?? this.#fold(this.#game.emptyView(seat), rows(), seat);
    this.#views.set(seat, view);
    return view as MatchSync["view"];
  }

  see(row: Telling): void {
    for (const [seat, view] of this.#views) this.#views.set(seat, this.#fold(view, [row], seat));
  }

  #fold(from: object, rows: Telling[], seat: Viewpoint): object {
    let view = from;
    for (const { told } of rows) for (const event of eventsFor(told, seat)) view = this.#game.reduce(view, event);
    return view;
  }
}
