// What only a mode does to a seat: giving it another hero in place, and bringing it back from the dead.
import { turnOver } from "./changes.ts";
import type { Duel } from "./duel.ts";
import { setChained } from "./health.ts";
import { indexPowers, outfit } from "./player.ts";
import type { Player } from "./state.ts";

function standUp(duel: Duel, player: Player): void {
  indexPowers(duel, player);
  if (player.faceDown) turnOver(duel, player);
  setChained(duel, player, false);
}

/** The new hero is at full hp, face up and unchained, and keeps the seat's cards and marks. */
export function changeHero(duel: Duel, player: Player, hero: string): void {
  const { skills, maxHp } = Object.assign(player, outfit(duel, player, hero));
  player.hp = maxHp;
  duel.log?.tell({ type: "hero_changed", seat: player.seat, hero, hp: maxHp, maxHp, skills });
  standUp(duel, player);
}

/** They return at full hp, face up, with the skills and max hp that they died with. What was spent stays spent. */
export function revive(duel: Duel, player: Player): void {
  const maxHp = Math.max(1, player.maxHp);
  Object.assign(player, { alive: true, hp: maxHp, maxHp });
  duel.log?.tell({ type: "revived", seat: player.seat, hp: maxHp, maxHp });
  standUp(duel, player);
  if (!duel.openHands) reopenHands(duel, player);
}

function reopenHands({ log, mode, players }: Duel, player: Player): void {
  const { seat } = player;
  for (const other of players) {
    if (other === player) continue;
    if (other.alive && mode.seesHand?.(player, other))
      log?.confide([seat], { type: "hand_opened", seat: other.seat, cards: other.hand });
    if (!mode.seesHand?.(other, player)) continue;
    // One who died later than the player was never told to stop looking at that empty hand.
    log?.confide(
      [other.seat],
      other.alive ? { type: "hand_opened", seat } : { type: "hand_closed", seat, from: other.seat },
    );
  }
}
