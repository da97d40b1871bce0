import type { BotLevel, MatchInfo } from "@taoyuan/protocol";
import type { Mode, OptionsInput } from "@taoyuan/protocol/duel";
import { createSavedStore } from "../../ui/index.ts";
import { duelModes, modeAmong } from "../modes.ts";
import { startMatch } from "./start.ts";

type BotChoice = Omit<OptionsInput, "setup">;

/** What the player chose last time. */
export const botLevel = createSavedStore<BotLevel>("botLevel", "normal");
export const botChoice = createSavedStore<BotChoice>("botChoice", {});

/** With no clock, and with the heroes that the player owns unless the choice is free. */
function play(choice: BotChoice, bots: BotLevel): Promise<void> {
  return startMatch({ game: "duel", options: { ...choice, turnSeconds: 0, collection: !choice.freeChoice }, bots });
}

/** Starts a duel against bots, and remembers the choice unless the hall refuses it. */
export async function playChoice(choice: BotChoice, level: BotLevel): Promise<void> {
  await play(choice, level);
  botChoice.set(choice);
  botLevel.set(level);
}

/** A plain duel against bots, whatever was chosen last. Null is the default mode. */
export async function playBot(wanted: Mode | null): Promise<void> {
  return play({ mode: modeAmong(await duelModes.get(), wanted)?.id }, botLevel.get());
}

/** The options for another match like this one. A match doesn't show the role that was asked for. */
export function optionsAgain({ game, options }: Pick<MatchInfo, "game" | "options">): MatchInfo["options"] {
  const { mode, role } = botChoice.get();
  return game === "duel" && mode === options.mode ? { ...options, role } : options;
}
