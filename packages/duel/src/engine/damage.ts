import type { Duel } from "./duel.ts";
import { resolveDying } from "./dying.ts";
import type { Flow } from "./flow.ts";
import { setChained } from "./health.ts";
import { fire } from "./hooks.ts";
import type { Aim, Damage, Player } from "./state.ts";
import { distance } from "./targeting.ts";

/** One point of normal damage with no card, unless it says otherwise. */
type Blow = Pick<Damage, "target" | "source"> & Partial<Pick<Damage, "amount" | "element" | "card" | "aim">>;

/** The blow that a card deals to one of its targets. */
export function blowOf(aim: Aim, element: Damage["element"] = "normal"): Blow {
  const { source, card, bonus } = aim.use;
  return { target: aim.target, source, amount: 1 + bonus, element, card, aim };
}

/** Deals direct damage, and spreads it along the chains if it is elemental. */
export function* dealDamage(duel: Duel, blow: Blow): Flow {
  if (!blow.target.alive) return;
  const damage = toDamage(blow, false);
  if (damage.source) yield* fire(damage.source, "dealingDamage", damage);
  if (damage.prevented) return;

  const spreads = yield* suffer(duel, damage);
  if (!spreads) return;
  for (const target of duel.others(damage.target)) {
    if (target.alive && target.chained) yield* suffer(duel, toDamage({ ...damage, target, aim: null }, true));
  }
}

function toDamage(blow: Blow, spread: boolean): Damage {
  const { target, amount = 1, element = "normal", card = null, aim = null } = blow;
  const source = blow.source?.alive ? blow.source : null;
  return { target, source, amount, element, card, aim, spread, prevented: false, distance: Infinity };
}

/** All that happens to one victim. Tells whether it unchained them. */
function* suffer(duel: Duel, damage: Damage): Flow<boolean> {
  const { target, source, element } = damage;
  yield* fire(target, "takingDamage", damage);

  if (source) damage.distance = distance(duel, source, target);
  target.hp -= damage.amount;
  duel.log?.tell({
    type: "damaged",
    seat: target.seat,
    amount: damage.amount,
    hp: target.hp,
    element,
    source: source?.seat,
    card: damage.card?.rule.id,
    spread: damage.spread || undefined,
  });
  const unchains = element !== "normal" && target.chained;
  if (unchains) setChained(duel, target, false);
  if (damage.aim) damage.aim.piercing = false;

  if (target.hp <= 0) yield* resolveDying(duel, target, source);
  if (source) yield* fire(source, "damageDealt", damage);
  yield* fire(target, "damageTaken", damage);
  return unchains;
}

/** Lowers hp by one without damage: it has no source and sets off nothing but dying. */
export function* loseHp(duel: Duel, player: Player): Flow {
  player.hp -= 1;
  duel.log?.tell({ type: "hp_lost", seat: player.seat, amount: 1, hp: player.hp });
  if (player.hp <= 0) yield* resolveDying(duel, player, null);
}
