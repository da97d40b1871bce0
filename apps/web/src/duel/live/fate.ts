import type { View } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";
import { waitOf } from "../table/marks.ts";

/** A player is `down` while all their heroes are dead but one will be back, and `out` once none will. */
export type Fate = "fighting" | "down" | "out";

export function fateOf(lore: Lore, view: View): Fate {
  const own = view.held.flatMap((seat) => view.seats[seat] ?? []);
  if (own.length === 0 || own.some(({ alive, reserve }) => alive || reserve.length > 0)) return "fighting";
  return own.some((state) => waitOf(lore, view, state)) ? "down" : "out";
}
