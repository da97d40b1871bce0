import type { Player, Text } from "@taoyuan/protocol";
import { strings } from "./strings.ts";

export const botLevels = strings.levels;

/** What to call a person, a bot or a deleted account. */
export function playerName({ name, bot }: Pick<Player, "name" | "bot">): Text {
  if (bot) return strings.bot(botLevels[bot]);
  return name === null ? strings.deleted : { zh: name, en: name };
}
