import type { Duel } from "./duel.ts";
import { type Flow, NOTHING } from "./flow.ts";
import type { Power } from "./power.ts";
import type { Player } from "./state.ts";
import type { Amounts, Hook, Timing, Timings, Trigger, Vetoes } from "./timings.ts";

const NONE: readonly Power[] = [];

/** Those of a player's skills in force that have this ability. */
export function powersWith(player: Player, hook: Hook): readonly Power[] {
  return player.listeners.get(hook)?.filter((power) => power.inForce) ?? NONE;
}

/** Whether any trigger might hear this moment of the player's. */
export function isHeard(duel: Duel, whose: Player, timing: Timing): boolean {
  return whose.listeners.has(timing) || duel.overheard.has(timing);
}

/** Runs the triggers that hear this moment of the player's, with the players in action order. */
export function fire<T extends Timing>(duel: Duel, whose: Player, timing: T, event: Timings[T]): Flow {
  if (duel.overheard.has(timing)) return runForAll(duel, whose, timing, event);
  return whose.listeners.has(timing) ? runFor(whose, whose, timing, event) : NOTHING;
}

function* runForAll<T extends Timing>(duel: Duel, whose: Player, timing: T, event: Timings[T]): Flow {
  for (const hearer of duel.inActionOrder(duel.players)) {
    if (hearing(hearer, whose, timing).length > 0) yield* runFor(hearer, whose, timing, event);
  }
}

function hearing(hearer: Player, whose: Player, timing: Timing): readonly Power[] {
  return (hearer === whose ? hearer.listeners : hearer.onlookers).get(timing) ?? NONE;
}

/** Each runs if it is still in force when its moment comes. A skill gained meanwhile gets its chance too. */
function* runFor<T extends Timing>(hearer: Player, whose: Player, timing: T, event: Timings[T]): Flow {
  let had = hearer.skills;
  for (let due = hearing(hearer, whose, timing); ; ) {
    for (const power of due) {
      const hears = power.inForce || (timing === "died" && hearer === whose && power.isHeld);
      if (hears && !power.isSpent && !isPrevented(event)) yield* trigger(power, whose, timing, event);
    }
    if (hearer.skills === had) return;
    due = hearing(hearer, whose, timing).filter(
      ({ card, mark, skill }) => (card ?? mark) === null && hearer.skills.includes(skill.id) && !had.includes(skill.id),
    );
    had = hearer.skills;
  }
}

const isPrevented = (event: unknown): boolean => (event as { prevented?: boolean } | null)?.prevented === true;

export function trigger<T extends Timing>(power: Power, whose: Player, timing: T, event: Timings[T]): Flow {
  const { on, onOthers, onAnyone } = power.skill;
  const run: Trigger<Timings[T]> | undefined = (power.owner === whose ? on : onOthers)?.[timing] ?? onAnyone?.[timing];
  return run?.(power, event, whose) ?? NOTHING;
}

/** `base`, as the player's skills change it. */
export function adjusted<A extends keyof Amounts>(player: Player, amount: A, base: number, about: Amounts[A]): number {
  const powers = player.listeners.get(amount);
  if (!powers) return base;
  let value = base;
  for (const power of powers) if (power.inForce) value = power.skill.adjusts?.[amount]?.(value, power, about) ?? value;
  return value;
}

/** The skill of the player's that rules this out, if one does. */
export function vetoer<V extends keyof Vetoes>(player: Player, veto: V, about: Vetoes[V]): Power | undefined {
  return player.listeners.get(veto)?.find((power) => power.inForce && power.skill.vetoes?.[veto]?.(power, about));
}

export function isUnderBan(player: Player): boolean {
  return powersWith(player, "bans").length > 0;
}
