import { randomUUID } from "node:crypto";
import { Random } from "@taoyuan/game";
import { type Language, Refusal } from "@taoyuan/protocol";
import { type BoardSettings, STANDARD_SIZES, settingsProblem } from "@taoyuan/protocol/minesweeper";

const USUAL_DENSITY = 0.15;

export interface BoardFlags {
  size?: [number, number];
  mines?: number;
  seed?: string;
  chance?: boolean;
  lang?: Language;
}

export function readBoardFlags(flags: BoardFlags, language: Language): { settings: BoardSettings; random: Random } {
  const { beginner } = STANDARD_SIZES;
  const [width, height] = flags.size ?? [beginner.width, beginner.height];
  const standard = Object.values(STANDARD_SIZES).find((size) => size.width === width && size.height === height);
  const mines = flags.mines ?? standard?.mines ?? Math.round(width * height * USUAL_DENSITY);
  const settings = { width, height, mines, noGuess: !flags.chance };
  const problem = settingsProblem(settings);
  if (problem) throw new Refusal("invalid_request", problem[language]);
  return { settings, random: Random.fromText(flags.seed ?? randomUUID()) };
}
