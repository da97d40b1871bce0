import { actionOffers, takeAction } from "./actions.ts";
import { askMay } from "./ask.ts";
import type { Duel } from "./duel.ts";
import { type Flow, sure } from "./flow.ts";
import { setChained } from "./health.ts";
import { powersWith } from "./hooks.ts";
import { relocate } from "./moves.ts";
import { everythingOf } from "./player.ts";
import type { Player } from "./state.ts";
import { useCard } from "./use.ts";
import { declared, supplyOffer, waysToMake } from "./ways.ts";

/** Asks everyone in action order to bring a player back to 1 hp, and lets them die if that fails. */
export function* resolveDying(duel: Duel, dying: Player, killer: Player | null): Flow {
  duel.log?.tell({ type: "dying", seat: dying.seat });
  for (const rescuer of duel.living()) {
    while (yield* askForRescue(duel, rescuer, dying)) if (dying.hp > 0) return;
  }
  yield* die(duel, dying, killer);
}

/** Whether the rescuer did something. */
function* askForRescue(duel: Duel, rescuer: Player, dying: Player): Flow<boolean> {
  const offers = waysToMake(duel, rescuer, (rule) => rule.rescues?.(rescuer, dying) ?? false).map(supplyOffer);
  const powers = rescuer === dying ? powersWith(dying, "whileDying") : [];
  for (const power of powers) offers.push(...actionOffers(power, sure(power.skill.whileDying), dying));
  const about = { target: dying.seat, count: 1 - dying.hp };
  const answer = yield* askMay(duel, rescuer, { kind: "rescue", about, offers, secret: true });
  if (!answer) return false;

  const power = powers.find(({ skill }) => skill.id === answer.option.skill);
  if (power && !answer.option.use) yield* takeAction(power, sure(power.skill.whileDying), answer);
  else yield* useCard(duel, rescuer, declared(duel, answer), { targets: [dying] });
  return true;
}

function* die(duel: Duel, dead: Player, killer: Player | null): Flow {
  dead.alive = false;
  duel.log?.tell({ type: "died", seat: dead.seat, killer: killer?.seat, role: dead.role });
  const winners = duel.modeRules.winners(duel, dead);
  if (winners) duel.end(winners, "victory");

  for (const { seat } of duel.openHands ? [] : duel.teammates(dead)) {
    duel.log?.confide([dead.seat], { type: "hand_closed", seat, from: dead.seat });
  }
  relocate(duel, { cards: everythingOf(dead), from: dead, to: "discard", reason: "death" });
  setChained(duel, dead, false);
  if (duel.modeRules.afterDeath) yield* duel.modeRules.afterDeath(duel, dead, killer?.alive ? killer : null);
}
