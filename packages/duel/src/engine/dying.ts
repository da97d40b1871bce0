import { noteTaken, rescueOffers } from "./actions.ts";
import { askMay } from "./ask.ts";
import { couldComeFromHand } from "./bans.ts";
import { supplyOffers } from "./card-offers.ts";
import type { Duel } from "./duel.ts";
import { type Flow, type Offer, sure } from "./flow.ts";
import { setChained } from "./health.ts";
import { fire, powersWith, vetoer } from "./hooks.ts";
import { relocate } from "./moves.ts";
import { everythingOf } from "./player.ts";
import { supplyOf } from "./requests.ts";
import type { CardRule } from "./rules.ts";
import type { Damage, Player } from "./state.ts";
import { clearTraces } from "./traces.ts";
import { useCard } from "./use.ts";
import { askedFor, waysToMake } from "./ways.ts";

function needsRescue(player: Player): boolean {
  return player.alive && player.hp <= 0 && !vetoer(player, "cannotFall", null);
}

/** If the player has no hp left: asks everyone in action order to rescue them, and lets them die if that fails. */
export function* resolveDying(duel: Duel, dying: Player, damage: Damage | null): Flow {
  if (dying.plight || !needsRescue(dying)) return;
  if (damage) damage.felled = true;
  dying.plight = "dying";
  duel.log?.tell({ type: "dying", seat: dying.seat });
  yield* fire(duel, dying, "dying", null);
  for (const rescuer of duel.living()) {
    const failed: string[] = [];
    while (needsRescue(dying) && (yield* askForRescue(duel, rescuer, dying, failed)));
  }
  if (needsRescue(dying)) yield* die(duel, dying, damage?.source ?? null);
  dying.plight = null;
  if (dying.alive) yield* fire(duel, dying, "plightOver", null);
}

/** Whether the rescuer did something. */
function* askForRescue(duel: Duel, rescuer: Player, dying: Player, failed: string[]): Flow<boolean> {
  const mayAim = !vetoer(rescuer, "cannotAimAt", dying);
  const rescues = (rule: CardRule): boolean => mayAim && (rule.rescues?.(rescuer, dying) ?? false);
  const occasion = askedFor(duel, rescuer, "use", rescues);
  const offers: Offer[] = [];
  for (const way of waysToMake(duel, occasion))
    if (!way.skill || !failed.includes(way.skill)) offers.push(...supplyOffers(duel, rescuer, way, "use"));
  const powers = powersWith(rescuer, "rescue");
  for (const power of powers) offers.push(...rescueOffers(power, dying));
  const about = { target: dying.seat, count: 1 - dying.hp };
  const secret = duel.rules.cures.some((rule) => rescues(rule) && couldComeFromHand(duel, rescuer, rule, "use"));
  const answer = yield* askMay(duel, rescuer, { kind: "rescue", about, offers, secret });
  if (!answer) return false;

  if (answer.option.use) {
    const supply = yield* supplyOf(duel, answer, occasion, [dying], failed);
    if (!supply) return true;
    yield* useCard(duel, rescuer, supply, { targets: [dying] });
  } else {
    const power = sure(powers.find(({ skill }) => skill.id === answer.option.skill));
    noteTaken(power, answer);
    yield* sure(power.skill.rescue).run(power, answer, dying);
  }
  // To be asked again is a new chance for a skill that came to nothing.
  failed.length = 0;
  return true;
}

/** With no killer, and called from outside a dying, the player dies outright. */
export function* die(duel: Duel, dead: Player, killer: Player | null = null): Flow {
  if (!dead.alive) return;
  dead.alive = false;
  duel.log?.tell({ type: "died", seat: dead.seat, killer: killer?.seat, role: dead.role });
  const winners = duel.mode.winners(duel, dead);
  if (winners) duel.end(winners, "victory");

  for (const other of duel.openHands ? [] : duel.others(dead)) {
    if (duel.mode.seesHand?.(dead, other))
      duel.log?.confide([dead.seat], { type: "hand_closed", seat: other.seat, from: dead.seat });
  }
  duel.endEffectsOf(dead);
  dead.plight = "departing";
  yield* fire(duel, dead, "died", { killer });
  dead.plight = null;

  const cards = everythingOf(dead).concat(...Object.values(dead.piles));
  relocate(duel, { cards, from: dead, to: "discard", reason: "death" });
  setChained(duel, dead, false);
  for (const id of dead.skills) clearTraces(duel, dead, sure(duel.rules.skills.get(id)));
  for (const mark in dead.marks)
    if (duel.rules.effects.has(mark) || duel.rules.counters.has(mark)) duel.unmark(dead, mark);
  if (duel.mode.afterDeath) yield* duel.mode.afterDeath(duel, dead, killer?.alive ? killer : null);
  yield* fire(duel, dead, "plightOver", null);
}
