import type { BotLevel } from "@taoyuan/protocol";
import type { Mode } from "@taoyuan/protocol/duel";
import { createSavedStore } from "../../ui/index.ts";
import { startMatch } from "./start.ts";

/** What the player chose last time. */
export const botLevel = createSavedStore<BotLevel>("botLevel", "normal");
export const botMode = createSavedStore<Mode>("botMode", "single");

/** A duel against bots, with no clock and with the heroes that the player owns. */
export function playBot(mode: Mode): Promise<void> {
  return startMatch({ game: "duel", options: { mode, turnSeconds: 0, collection: true }, bots: botLevel.get() });
}
