import type { Told } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Action, Event, Mode, Options, Prompt, Setup, View } from "@taoyuan/protocol/quiz";
import type { Paper } from "./paper.ts";

interface Common {
  material: Setup["material"];
  paper: Paper;
}

export interface RunConfig extends Common {
  mode: Exclude<Mode, "live">;
  board: string | null;
}

export interface RoundConfig extends Common {
  mode: "live";
  seconds: number;
  host: { seat: Seat; plays: boolean };
}

export interface QuizTypes {
  options: Options;
  config: RunConfig | RoundConfig;
  action: Action;
  event: Event;
  prompt: Prompt;
  view: View;
}

export type News = Told<Event>[];
