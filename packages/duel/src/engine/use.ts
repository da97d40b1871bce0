import type { MoveReason } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import type { Flow } from "./flow.ts";
import { fire, fireAll, vetoer } from "./hooks.ts";
import { clearTable, moveCards } from "./moves.ts";
import type { Aim, Card, Player, Use } from "./state.ts";
import type { Supply } from "./ways.ts";

export interface Declaration extends Partial<Pick<Use, "asAction" | "victim" | "unstoppable">> {
  targets: Player[];
  /** For a card that answers another: what happens while it lies on the table. */
  meanwhile?: Flow;
}

/** Carries out a card whose legality has been checked, from paying for it to discarding it. */
export function* useCard(duel: Duel, user: Player, supply: Supply, declaration: Declaration): Flow {
  const use = declare(duel, user, supply, declaration);
  const { card } = use;
  duel.resolving.push(use);
  if (use.asAction && card.rule.limit !== undefined) duel.mark(user, card.rule.family);
  card.rule.paid?.(duel, use);
  yield* layDown(duel, user, card, "use");
  yield* fire(user, "cardUsed", use);

  for (const aim of use.aims) {
    // Whoever the card is passed on to hears of it in turn.
    for (let told: Player | null = null; told !== aim.target; ) {
      told = aim.target;
      yield* fire(told, "targeted", aim);
    }
  }
  if (use.aims.length > 1) use.aims.sort((one, other) => duel.turnsAway(one.target) - duel.turnsAway(other.target));
  for (const aim of use.aims) yield* fire(user, "targetFixed", aim);
  yield* fireAll(duel, "targetsFixed", use);
  card.rule.begin?.(duel, use);

  for (const aim of use.aims) {
    if (card.rule.effect && takesEffect(duel, aim)) yield* card.rule.effect(duel, aim);
    aim.piercing = false;
  }
  if (declaration.meanwhile) yield* declaration.meanwhile;

  yield* fireAll(duel, "useFinished", use);
  clearTable(duel, card.parts.concat(use.revealed));
  duel.resolving.pop();
}

function declare(duel: Duel, user: Player, { card, skill, via }: Supply, declaration: Declaration): Use {
  const { victim, asAction = false, unstoppable = false } = declaration;
  const targets = declaration.targets.length > 1 ? duel.inActionOrder(declaration.targets) : declaration.targets;
  const use: Use = { user, card, aims: [], asAction, source: user, bonus: 0, victim, unstoppable, revealed: [] };
  for (const target of targets) {
    use.aims.push({ use, target, targetNeeds: 1, userNeeds: 1, unavoidable: false, piercing: false, cancelled: false });
  }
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

function takesEffect(duel: Duel, { use: { card }, target }: Aim): boolean {
  if (!target.alive || card.rule.affects?.(target) === false) return false;
  const power = vetoer(target, "unaffectedBy", card);
  if (power) duel.log?.tell({ type: "unaffected", seat: target.seat, card: card.rule.id, skill: power.skill.id });
  return !power;
}

/** Hands in a card that something asked for, and leaves it on the table. */
export function* playCard(duel: Duel, player: Player, { card, skill }: Supply): Flow {
  duel.log?.tell({ type: "played", seat: player.seat, card: card.rule.id, cards: card.parts, skill });
  yield* layDown(duel, player, card, "play");
  yield* fire(player, "cardPlayed", card);
}

/** A card that a helper played is on the table already. */
function layDown(duel: Duel, player: Player, { parts }: Card, reason: MoveReason): Flow {
  const cards = parts.filter((part) => !duel.table.includes(part));
  return moveCards(duel, { cards, from: player, to: "table", reason });
}
