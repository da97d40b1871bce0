import type { UnusableReason } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { adjusted, vetoer } from "./hooks.ts";
import type { CardRule } from "./rules.ts";
import type { Player } from "./state.ts";

/** The steps round the ring of the living, the shorter way, as horses and skills change them. */
export function distance(duel: Duel, from: Player, to: Player): number {
  if (from === to) return 0;
  const [low, high] = from.seat < to.seat ? [from.seat, to.seat] : [to.seat, from.seat];
  let inside = 0;
  let outside = 0;
  for (const { seat, alive } of duel.players) {
    if (!alive || seat === low || seat === high) continue;
    if (seat > low && seat < high) inside++;
    else outside++;
  }
  const steps = Math.min(inside, outside) + 1;
  return Math.max(1, adjusted(to, "distanceFromOthers", adjusted(from, "distanceToOthers", steps, null), null));
}

export function attackRange(duel: Duel, player: Player): number {
  return duel.equipped(player, "weapon")?.rule.range ?? 1;
}

export function inAttackRange(duel: Duel, player: Player): Player[] {
  const range = attackRange(duel, player);
  return duel.others(player).filter((other) => distance(duel, player, other) <= range);
}

export function isProtected(target: Player, rule: CardRule): boolean {
  return vetoer(target, "cannotBeTargeted", rule) !== undefined;
}

/** Why `user` can't use this card now on anyone, or null. Only play actions have a limit. */
export function objectionToUse(user: Player, rule: CardRule, asAction: boolean): UnusableReason | null {
  if (vetoer(user, "cannotUse", rule)) return "forbidden";
  if (!asAction) return null;
  if (!rule.targets) return "response_only";
  if (rule.limit === undefined) return null;
  return (user.marks[rule.family] ?? 0) < adjusted(user, "useLimit", rule.limit, rule) ? null : "limit_reached";
}

/** Why `user` can't aim this card at `target`, or null. */
export function objectionToTarget(
  duel: Duel,
  user: Player,
  rule: CardRule,
  target: Player,
  anyDistance = false,
): UnusableReason | null {
  if (!target.alive) return "no_target";
  const refusal = rule.refuses?.(duel, target);
  if (refusal) return refusal;
  if (rule.reach !== undefined && !anyDistance) {
    const reach = rule.reach === "attack_range" ? attackRange(duel, user) : rule.reach;
    if (distance(duel, user, target) > adjusted(user, "reach", reach, rule)) return "out_of_range";
  }
  if (isProtected(target, rule)) return "protected";
  return rule.victims?.(duel, target).length === 0 ? "no_target" : null;
}

/** Whether an effect could have `user` use this card on another player. */
export function canUseOn(duel: Duel, user: Player, rule: CardRule, target: Player, anyDistance = false): boolean {
  return !objectionToUse(user, rule, false) && !objectionToTarget(duel, user, rule, target, anyDistance);
}

/** Whom the card is meant for, before any objection. */
export function candidates(duel: Duel, user: Player, { targets }: CardRule): Player[] {
  if (targets === "self") return [user];
  return targets === "everyone" || (typeof targets === "object" && targets.self) ? duel.living() : duel.others(user);
}

export function legalTargets(duel: Duel, user: Player, rule: CardRule, anyDistance = false): Player[] {
  return candidates(duel, user, rule).filter((target) => !objectionToTarget(duel, user, rule, target, anyDistance));
}
