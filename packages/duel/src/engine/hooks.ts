// How the engine consults skills: it fires timings, and asks about amounts and vetoes.
import type { Duel } from "./duel.ts";
import { type Flow, NOTHING } from "./flow.ts";
import type { Power } from "./power.ts";
import type { Amounts, Hook, Timing, Timings, Trigger, Vetoes } from "./rules.ts";
import type { Player } from "./state.ts";

const NONE: readonly Power[] = [];

/** Those of a player's skills in force that have this ability. */
export function powersWith(player: Player, hook: Hook): readonly Power[] {
  return player.listeners.get(hook)?.filter((power) => power.inForce) ?? NONE;
}

/** Runs one player's triggers on a timing, each if it is still in force when its moment comes. */
export function fire<T extends Timing>(player: Player, timing: T, event: Timings[T]): Flow {
  const powers = player.listeners.get(timing);
  return powers ? runInForce(powers, timing, event) : NOTHING;
}

/** Runs everyone's triggers on a timing, in action order. */
export function fireAll<T extends Timing>(duel: Duel, timing: T, event: Timings[T]): Flow {
  if (!duel.players.some(({ listeners }) => listeners.has(timing))) return NOTHING;
  const powers = duel.living().flatMap(({ listeners }) => listeners.get(timing) ?? []);
  return runInForce(powers, timing, event);
}

function* runInForce<T extends Timing>(powers: Power[], timing: T, event: Timings[T]): Flow {
  for (const power of powers) if (power.inForce) yield* trigger(power, timing, event);
}

/** Runs one skill's trigger, in force or not. */
export function trigger<T extends Timing>(power: Power, timing: T, event: Timings[T]): Flow {
  const run: Trigger<Timings[T]> | undefined = power.skill.on?.[timing];
  return run?.(power, event) ?? NOTHING;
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
