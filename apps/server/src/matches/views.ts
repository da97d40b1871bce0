import { eventsFor, type Game } from "@taoyuan/game";
import type { MatchSync, Seat } from "@taoyuan/protocol";
import type { Telling } from "./history.ts";

type Viewpoint = Seat | null;

export const eventsOf = (rows: Telling[], seat: Viewpoint): MatchSync["events"] =>
  rows.flatMap(({ told }) => eventsFor(told, seat));

/** Viewers' views of one match, each as far as it was last needed, so that no sync folds a row twice. */
export class Views {
  readonly #game: Game;
  readonly #kept = new Map<Viewpoint, { seq: number; view: object }>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** The last row that the viewer's view has had. */
  seqOf(seat: Viewpoint): number {
    return this.#kept.get(seat)?.seq ?? 0;
  }

  /** `rows` must hold all that come after `seqOf(seat)`. */
  of(seat: Viewpoint, rows: Telling[]): MatchSync["view"] {
    const kept = this.#kept.get(seat) ?? { seq: 0, view: this.#game.emptyView(seat) };
    this.#kept.set(seat, kept);
    for (const { seq, told } of rows) {
      if (seq <= kept.seq) continue;
      kept.view = eventsFor(told, seat).reduce((view, event) => this.#game.reduce(view, event), kept.view);
      kept.seq = seq;
    }
    return kept.view as MatchSync["view"];
  }

  /** Brings every view on by the next row. */
  see(row: Telling): void {
    for (const seat of this.#kept.keys()) this.of(seat, [row]);
  }
}
