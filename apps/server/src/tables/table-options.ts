import { isDeepStrictEqual } from "node:util";
import type { Game } from "@taoyuan/game";
import type { StoredTable } from "./stored-table.ts";

/**
 * A table hides some options, such as a word list's id, behind a stand-in. Where the stand-in is sent back, the
 * option stays as it is: whoever edits the others may have no way to know it.
 */
export function withHidden(sent: Record<string, unknown>, table: StoredTable, game: Game): Record<string, unknown> {
  const stored = table.options as Record<string, unknown>;
  const shown: Record<string, unknown> = { ...game.shown(stored) };
  const kept = Object.keys(stored).filter((name) => isDeepStrictEqual(sent[name], shown[name]));
  return { ...sent, ...Object.fromEntries(kept.map((name) => [name, stored[name]])) };
}

/** Whether these are the table's options, also where they spell out what the table's leave to a default. */
export function areOptionsOf(table: StoredTable, options: object, game: Game): boolean {
  const inFull = (some: object): unknown => JSON.parse(JSON.stringify({ ...game.shown(some), ...some }));
  return isDeepStrictEqual(inFull(options), inFull(table.options as object));
}
