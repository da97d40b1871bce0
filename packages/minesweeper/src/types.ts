import type { Action, BoardSettings, Event, Options, Prompt, View } from "@taoyuan/protocol/minesweeper";

export interface Config {
  settings: BoardSettings;
  daily?: { day: string };
}

export interface MinesweeperTypes {
  options: Options;
  config: Config;
  action: Action;
  event: Event;
  prompt: Prompt;
  view: View;
}
