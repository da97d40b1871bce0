import type { CardRule } from "../engine/rules.ts";

/** A card that is its own family unless it says otherwise. It gets every field, since objects of one shape read faster. */
export function cardRule(card: Omit<CardRule, "family"> & { family?: string }): CardRule {
  const { id, name, text, prompts, marks, type, family = id, targets, reach, limit, recastable, refuses } = card;
  const { limitPerPhase, victims, rescues, paid, begin, affects, effect, due, slot, range, skill } = card;
  // biome-ignore format: a list of names needs no line each
  return {
    id, name, text, prompts, marks, type, family, targets, reach, limit, recastable, refuses,
    limitPerPhase, victims, rescues, paid, begin, affects, effect, due, slot, range, skill,
  } satisfies Record<keyof CardRule, unknown>;
}
