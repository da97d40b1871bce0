import type { Duel } from "./duel.ts";
import type { Flow } from "./flow.ts";
import { fire } from "./hooks.ts";
import type { Player } from "./state.ts";

/** Any excess over max hp is lost. */
export function* heal(duel: Duel, player: Player, most = 1): Flow {
  const amount = Math.min(most, player.maxHp - player.hp);
  if (!player.alive || amount <= 0) return;
  player.hp += amount;
  duel.log?.tell({ type: "healed", seat: player.seat, amount, hp: player.hp });
  yield* fire(duel, player, "hpChanged", amount);
  if (!player.plight) yield* fire(duel, player, "hpSettled", null);
}

export function setChained(duel: Duel, player: Player, chained: boolean): void {
  if (player.chained === chained) return;
  player.chained = chained;
  duel.log?.tell({ type: "chained", seat: player.seat, chained });
}
