import type { Action, BoardSettings, Event, Options, Prompt, View } from "@taoyuan/protocol/minesweeper";

export interface Config {
  settings: BoardSettings;
  /** A daily puzzle's day, and the running time at which that day ends and its seed is opened. */
  daily?: { day: string; endsAt: number };
}

export interface MinesweeperTypes {
  options: Options;
  config: Config;
  action: Action;
  event: Event;
  prompt: Prompt;
  view: View;
}
