import type { Position } from "@taoyuan/client";
import type { Action, Event, Prompt, View } from "@taoyuan/protocol/minesweeper";

export interface Types {
  view: View;
  event: Event;
  prompt: Prompt;
  action: Action;
}

export type SweepPosition = Position<Types>;
