import type { Duel } from "../engine/duel.ts";
import { type Flow, NOTHING } from "../engine/flow.ts";
import type { CardRule } from "../engine/rules.ts";
import type { Aim } from "../engine/state.ts";
import { cardRule } from "./card-rule.ts";
import { isNullified } from "./nullify.ts";

interface InstantTrick extends Omit<CardRule, "type" | "family" | "effect"> {
  /** What it does to one target. One that never asks can be a plain function. */
  effect: ((duel: Duel, aim: Aim) => Flow) | ((duel: Duel, aim: Aim) => void);
}

/** A trick that opens a Nullify window before its effect on each target. */
export function instantTrick({ effect, ...trick }: InstantTrick): CardRule {
  return cardRule({
    ...trick,
    type: "trick",
    *effect(duel, aim) {
      const { card, user, unstoppable } = aim.use;
      const cancelled = !unstoppable && (yield* isNullified(duel, card.rule, aim.target, user));
      if (!cancelled && aim.target.alive) yield* effect(duel, aim) ?? NOTHING;
    },
  });
}
