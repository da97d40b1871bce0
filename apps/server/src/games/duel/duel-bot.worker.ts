import type { Decision } from "@taoyuan/game";
import { type TimedQuestion, think } from "../../matches/thinking.ts";
import { DuelGames } from "./games.ts";
import { loadPacks } from "./packs.ts";

/** By the folders loaded. A match without the host's packs doesn't wait for them, or fail if they have been spoilt. */
const loaded = new Map<string, Promise<DuelGames>>();

export default async function decide(question: TimedQuestion): Promise<Decision | null> {
  const { addOns = [], packs } = question;
  const folders = addOns.length > 0 ? packs : [];
  const games = loaded.get(folders.join()) ?? loadPacks(folders).then(({ rules }) => new DuelGames(rules));
  loaded.set(folders.join(), games);
  return think((await games).with(addOns), question);
}
