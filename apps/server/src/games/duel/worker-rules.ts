import { DuelGames } from "./games.ts";
import { loadPacks } from "./packs.ts";

/** By the folders loaded. */
const loaded = new Map<string, Promise<DuelGames>>();

/** For a worker thread. A match without the host's packs doesn't wait for them, or fail if they have been spoilt. */
export function gamesWith(addOns: string[], packs: string[]): Promise<DuelGames> {
  const folders = addOns.length > 0 ? packs : [];
  const games = loaded.get(folders.join()) ?? loadPacks(folders).then(({ rules }) => new DuelGames(rules));
  loaded.set(folders.join(), games);
  return games;
}
