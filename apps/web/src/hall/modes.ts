import type { Table, Text } from "@taoyuan/protocol";
import type { Mode, ModeInfo } from "@taoyuan/protocol/duel";
import { api, createLasting, useLasting } from "../session/index.ts";
import { gameOf } from "./plugins.ts";

/** The duel's modes, for the screens that do without the whole catalog. */
export const duelModes = createLasting(async () => (await api.call("GET /duel/modes")).modes);

/** None, until they have loaded. */
export function useModes(): ModeInfo[] {
  return useLasting(duelModes).data ?? [];
}

/** The mode that was wanted, or the default if it has left the hall since. */
export function modeAmong(modes: ModeInfo[], wanted: Mode | null): ModeInfo | undefined {
  return modes.find(({ id }) => id === wanted) ?? modes[0];
}

/** One line about a table's options. */
export function useSummary({ game, options }: Pick<Table, "game" | "options">): Text | undefined {
  const modes = useModes();
  return gameOf(game)?.summary(options, modes);
}
