import type { Duel } from "./duel.ts";
import { lostHp } from "./player.ts";
import type { Player } from "./state.ts";

/** Any excess over max hp is lost. */
export function heal(duel: Duel, player: Player, most = 1): void {
  const amount = Math.min(most, lostHp(player));
  if (!player.alive || amount <= 0) return;
  player.hp += amount;
  duel.log?.tell({ type: "healed", seat: player.seat, amount, hp: player.hp });
}

export function setChained(duel: Duel, player: Player, chained: boolean): void {
  if (player.chained === chained) return;
  player.chained = chained;
  duel.log?.tell({ type: "chained", seat: player.seat, chained });
}
