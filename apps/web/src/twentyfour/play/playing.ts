import type { Position } from "@taoyuan/client";
import type { Move, PlayTypes } from "@taoyuan/protocol/twentyfour";

/** What the screens of a run and of a race work with. */
export interface Playing {
  position: Position<PlayTypes>;
  /** Never rejects: a refusal becomes a toast. */
  send(move: Move): Promise<void>;
  /** Takes what was typed, be it an expression or a command. */
  enter(typed: string): void;
}
