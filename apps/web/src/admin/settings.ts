import type { GameId, HallSettings, Text } from "@taoyuan/protocol";
import { gameOf } from "../hall/index.ts";

/** The hall's switches, and the way to change some. `change` rejects with a `Refusal`. */
export type Controls = { settings: HallSettings; change(changes: Partial<HallSettings>): Promise<void> };

export function gameName(id: GameId): Text {
  return gameOf(id)?.name ?? { zh: id, en: id };
}
