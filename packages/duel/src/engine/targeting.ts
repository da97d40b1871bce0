import type { UnusableReason } from "@taoyuan/protocol/duel";
import { isBanned, isBarred } from "./bans.ts";
import { virtualCard } from "./card.ts";
import type { Duel } from "./duel.ts";
import { adjusted, vetoer } from "./hooks.ts";
import type { Power } from "./power.ts";
import type { CardRule } from "./rules.ts";
import type { Card, Player } from "./state.ts";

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
  const shifted = adjusted(to, "distanceFromOthers", adjusted(from, "distanceToOthers", steps, null), null);
  return adjusted(from, "distanceTo", Math.max(1, shifted), to);
}

export function attackRange(duel: Duel, player: Player): number {
  return adjusted(player, "attackRange", duel.equipped(player, "weapon")?.rule.range ?? 1, null);
}

export function inAttackRange(duel: Duel, player: Player): Player[] {
  const range = attackRange(duel, player);
  return duel.others(player).filter((other) => distance(duel, player, other) <= range);
}

/** The skill of the target's that keeps this card off them. */
export function protector(target: Player, card: Card): Power | undefined {
  return vetoer(target, "cannotBeTargeted", card.rule) ?? vetoer(target, "cannotBeTargetedBy", card);
}

export function isProtected(target: Player, card: Card): boolean {
  return protector(target, card) !== undefined;
}

/** Why `user` can't use a card of this name now on anyone, or null. Only play actions have a limit. */
export function objectionToUse(duel: Duel, user: Player, rule: CardRule, asAction: boolean): UnusableReason | null {
  if (isBarred(duel, user, rule, "use")) return "forbidden";
  if (!asAction) return null;
  if (!rule.targets) return "response_only";
  if (rule.limit === undefined) return null;
  return (user.marks[rule.family] ?? 0) < adjusted(user, "useLimit", rule.limit, rule) ? null : "limit_reached";
}

/** Why `user` can't aim this card at `target`, or null. */
export function objectionToTarget(
  duel: Duel,
  user: Player,
  card: Card,
  target: Player,
  anyDistance = false,
): UnusableReason | null {
  const { rule } = card;
  if (!target.alive) return "no_target";
  const refusal = rule.refuses?.(duel, target);
  if (refusal) return refusal;
  if (rule.reach !== undefined && !anyDistance && !vetoer(user, "noDistanceLimit", card)) {
    const reach = rule.reach === "attack_range" ? attackRange(duel, user) : rule.reach;
    if (distance(duel, user, target) > adjusted(user, "reach", reach, rule)) return "out_of_range";
  }
  if (isProtected(target, card) || vetoer(user, "cannotAimAt", target)) return "protected";
  return rule.victims?.(duel, target).length === 0 ? "no_target" : null;
}

/** Whether an effect could have `user` use this card on a player. A name alone stands for a virtual card. */
export function canUseOn(
  duel: Duel,
  user: Player,
  what: Card | CardRule,
  target: Player,
  anyDistance = false,
): boolean {
  const card = "rule" in what ? what : virtualCard(what);
  if (isBarred(duel, user, card.rule, "use") || isBanned(user, card, "use")) return false;
  return !objectionToTarget(duel, user, card, target, anyDistance);
}

/** Whom the card is meant for, before any objection. */
export function candidates(duel: Duel, user: Player, { targets }: CardRule): Player[] {
  if (targets === "self") return [user];
  return targets === "everyone" || (typeof targets === "object" && targets.self) ? duel.living() : duel.others(user);
}

export function legalTargets(duel: Duel, user: Player, card: Card, anyDistance = false): Player[] {
  return candidates(duel, user, card.rule).filter(
    (target) => !objectionToTarget(duel, user, card, target, anyDistance),
  );
}
