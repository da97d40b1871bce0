import type { Event, View } from "@taoyuan/protocol/duel";

/** A moment at which the game was plain data, and what the seat has seen since. */
export interface Checkpoint {
  view: View;
  from: "start" | "play";
  events: Event[];
}

/** The way back from any prompt to a position that a game can be played on from. */
export class Trail {
  /** Null until the first turn. */
  checkpoint: Checkpoint | null = null;
  #hasDrawn = false;
  #inExtraPhase = false;

  /** `view` is as it is after the event. */
  see(event: Event, view: View): void {
    if (event.type === "turn_began") {
      this.checkpoint = { view, from: "start", events: [] };
      this.#hasDrawn = false;
    } else if (event.type === "phase_began" || event.type === "phase_skipped") {
      this.#hasDrawn ||= event.phase === "draw";
      // A position can't say that the turn's own phases are still to come. A set position starts with its play phase.
      this.#inExtraPhase = !this.#hasDrawn && this.checkpoint?.events.length !== 1;
    } else if (event.type === "asked" && event.kind === "play" && !this.#inExtraPhase)
      this.checkpoint = { view, from: "play", events: [] };
    this.checkpoint?.events.push(event);
  }
}
