import { setImmediate as nextTurn } from "node:timers/promises";
import { type Game, isStoredAs, type Match, rerun } from "@taoyuan/game";
import { PAGE_ROWS, type Row } from "./journal.ts";

/** A running match, from its journal. Null if today's rules give other events, or refuse what they once accepted. */
export async function replay(game: Game, seed: string, rows: Row[]): Promise<Match | null> {
  const inputs = rows.flatMap(({ input }) => (input.type === "abort" ? [] : input));
  if (inputs.length < rows.length) return null;
  const { match, divergence } = await rerun(game, seed, inputs, async (told, place) => {
    if ((place + 1) % PAGE_ROWS === 0) await nextTurn();
    return isStoredAs(told, rows[place]?.told);
  });
  return divergence || match.result() ? null : match;
}
