import type { MoveReason } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import type { Flow } from "./flow.ts";
import { fire, vetoer } from "./hooks.ts";
import { clearTable, moveCards } from "./moves.ts";
import type { Aim, Card, Player, Use } from "./state.ts";
import type { Supply } from "./ways.ts";

export interface Declaration extends Partial<Pick<Use, "asAction" | "unstoppable">> {
  targets: Player[];
  victim?: Player;
  /** For a card that answers another: what happens while it lies on the table. */
  meanwhile?: Flow;
}

/** Carries out a card whose legality has been checked, from paying for it to discarding it. */
export function* useCard(duel: Duel, user: Player, supply: Supply, declaration: Declaration): Flow {
  const use = declare(duel, user, supply, declaration);
  const { card } = use;
  duel.resolving.push(use);
  yield* fire(duel, user, "cardDeclared", use);
  if (use.counted) duel.mark(user, card.rule.family);
  card.rule.paid?.(duel, use);
  yield* layDown(duel, user, card, "use");
  yield* fire(duel, user, "cardPaid", use);
  yield* fire(duel, user, "cardUsed", use);

  for (const aim of use.aims) {
    // Whoever the card is passed on to hears of it in turn.
    for (let told: Player | null = null; told !== aim.target; ) {
      told = aim.target;
      yield* fire(duel, told, "targeted", aim);
    }
  }
  if (use.aims.length > 1) {
    const { order = (target) => duel.turnsAway(target) } = use;
    use.aims.sort((one, other) => order(one.target) - order(other.target));
  }
  for (const aim of use.aims) if (aim.target.alive) yield* fire(duel, user, "targetFixed", aim);
  yield* fire(duel, user, "targetsFixed", use);
  for (const aim of use.aims) yield* fire(duel, aim.target, "beingTarget", aim);
  card.rule.begin?.(duel, use);

  for (const aim of use.aims) {
    if (card.rule.effect && takesEffect(duel, aim)) yield* card.rule.effect(duel, aim);
    aim.piercing = false;
  }
  if (declaration.meanwhile) yield* declaration.meanwhile;

  yield* fire(duel, user, "useFinished", use);
  clearTable(duel, card.parts.concat(use.revealed));
  duel.resolving.pop();
  yield* fire(duel, user, "afterUse", use);
}

/** For a card that is paid for and whose targets are not yet fixed. */
export function addTarget(duel: Duel, use: Use, target: Player, victim?: Player): void {
  use.aims.push(aimAt(use, target, victim));
  duel.log?.tell({ type: "retargeted", seat: target.seat, card: use.card.rule.id, added: true });
}

export function removeTarget(duel: Duel, use: Use, target: Player): void {
  use.aims = use.aims.filter((aim) => aim.target !== target);
  duel.log?.tell({ type: "retargeted", seat: target.seat, card: use.card.rule.id, added: false });
}

/** The use no longer counts toward its limit. */
export function uncount(duel: Duel, use: Use): void {
  if (use.counted) duel.mark(use.user, use.card.rule.family, -1);
  use.counted = false;
}

function aimAt(use: Use, target: Player, victim: Player | undefined): Aim {
  return {
    use,
    target,
    victim,
    targetNeeds: 1,
    userNeeds: 1,
    unavoidable: false,
    piercing: false,
    cancelled: false,
    voidedBy: undefined,
  };
}

function declare(duel: Duel, user: Player, { card, skill, via }: Supply, declaration: Declaration): Use {
  const { victim, asAction = false, unstoppable = false } = declaration;
  const targets = declaration.targets.length > 1 ? duel.inActionOrder(declaration.targets) : declaration.targets;
  const counted = asAction && card.rule.limit !== undefined;
  const use: Use = {
    user,
    card,
    skill,
    aims: [],
    asAction,
    counted,
    source: user,
    bonus: 0,
    unstoppable,
    order: undefined,
    revealed: [],
    notes: [],
  };
  for (const target of targets) use.aims.push(aimAt(use, target, victim));
  duel.log?.tell({
    type: "used",
    seat: user.seat,
    card: card.rule.id,
    cards: card.parts,
    targets: targets.map(({ seat }) => seat),
    victim: victim?.seat,
    skill,
    via,
  });
  return use;
}

function takesEffect(duel: Duel, { use: { card }, target, voidedBy }: Aim): boolean {
  if (!target.alive || card.rule.affects?.(target) === false) return false;
  const skill = voidedBy ?? vetoer(target, "unaffectedBy", card)?.skill.id;
  if (skill) duel.log?.tell({ type: "unaffected", seat: target.seat, card: card.rule.id, skill });
  return !skill;
}

/** Hands in a card that something asked for, and leaves it on the table. */
export function* playCard(duel: Duel, player: Player, { card, skill }: Supply): Flow {
  duel.log?.tell({ type: "played", seat: player.seat, card: card.rule.id, cards: card.parts, skill });
  yield* layDown(duel, player, card, "play");
  yield* fire(duel, player, "cardPlayed", card);
}

/** A card that a helper played, or a skill procured, is on the table already. */
function layDown(duel: Duel, player: Player, { parts }: Card, reason: MoveReason): Flow {
  const cards = parts.filter((part) => !duel.table.includes(part));
  return moveCards(duel, { cards, from: player, to: "table", reason });
}
