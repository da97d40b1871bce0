import type { Duel } from "./duel.ts";
import { relocate } from "./moves.ts";
import { pileOf } from "./player.ts";
import type { Skill } from "./rules.ts";
import type { Player } from "./state.ts";

/** Removes what goes with a skill that is lost, or whose owner has died: its piles, and its counters on anyone. */
export function clearTraces(duel: Duel, owner: Player, { id, piles = {}, counters = {} }: Skill): void {
  const cards = Object.keys(piles).flatMap((pile) => pileOf(owner, pile));
  relocate(duel, { cards, from: owner, to: "discard", reason: "discard" });
  for (const counter in counters) {
    for (const player of duel.players)
      if (player === owner || !player.skills.includes(id)) duel.unmark(player, counter);
  }
}
