// How a mode changes what players can do, in the shape of skills.
import type { Mode } from "./mode.ts";
import type { Skill } from "./rules.ts";

const laws = new WeakMap<Mode, Skill>();
const amended = new WeakMap<Mode, Map<Skill, Skill>>();

export function lawsOf(mode: Mode): Skill | undefined {
  if (!mode.laws) return undefined;
  if (!laws.has(mode)) laws.set(mode, { id: mode.id, name: mode.name, text: mode.text, ...mode.laws });
  return laws.get(mode);
}

/** The skill as it works in this mode. */
export function asAmended(mode: Mode, skill: Skill): Skill {
  const amend = mode.amends?.[skill.id];
  if (!amend) return skill;
  const known = amended.get(mode) ?? new Map<Skill, Skill>();
  const result = known.get(skill) ?? { ...skill, ...amend(skill) };
  amended.set(mode, known.set(skill, result));
  return result;
}
