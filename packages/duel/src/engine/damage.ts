import type { Duel } from "./duel.ts";
import { resolveDying } from "./dying.ts";
import type { Flow } from "./flow.ts";
import { setChained } from "./health.ts";
import { fire } from "./hooks.ts";
import type { Power } from "./power.ts";
import type { Aim, Damage, Player, Use } from "./state.ts";
import { distance } from "./targeting.ts";

/** One point of normal damage with no card, unless it says otherwise. */
type Blow = Pick<Damage, "target" | "source"> & Partial<Pick<Damage, "amount" | "element" | "card" | "aim">>;

/** The blow that a card deals to one of its targets. */
export function blowOf(aim: Aim, element: Damage["element"] = "normal"): Blow {
  const { source, card, bonus } = aim.use;
  return { target: aim.target, source, amount: 1 + bonus, element, card, aim };
}

/** Deals direct damage, and spreads it along the chains if it is elemental. Gives the damage as it came out. */
export function* dealDamage(duel: Duel, blow: Blow): Flow<Damage> {
  const damage = toDamage(blow, blow.aim?.use ?? null);
  damage.prevented = !blow.target.alive;
  if (damage.source) yield* fire(duel, damage.source, "causingDamage", damage);
  yield* strike(duel, damage);
  return damage;
}

/** Stops damage that is under way, and tells the table why. */
export function prevent({ duel, skill }: Power, damage: Damage): void {
  damage.prevented = true;
  duel.log?.tell({ type: "averted", seat: damage.target.seat, skill: skill.id });
}

/** Makes it a new damage to another player, at the amount that it has now. `settled` runs when they are done with it. */
export function* transfer({ duel, skill }: Power, damage: Damage, target: Player, settled?: () => void): Flow {
  damage.prevented = true;
  duel.log?.tell({ type: "averted", seat: damage.target.seat, skill: skill.id, to: target.seat });
  finish(damage);
  if (target.alive) yield* strike(duel, { ...passedOn(damage, target), spread: damage.spread, settled });
}

function toDamage(blow: Blow, use: Use | null): Damage {
  const { target, amount = 1, element = "normal", card = null, aim = null } = blow;
  const source = blow.source?.alive ? blow.source : null;
  const course = {
    direct: true,
    spread: false,
    prevented: false,
    felled: false,
    distance: Infinity,
    notes: [],
    settled: undefined,
  };
  return { target, source, amount, element, card, use, aim, ...course };
}

function passedOn(damage: Damage, target: Player): Damage {
  return { ...toDamage({ ...damage, target, aim: null }, damage.use), direct: false };
}

function finish(damage: Damage): void {
  const { settled } = damage;
  damage.settled = undefined;
  settled?.();
}

/** All that happens to one victim, and then to those chained to them. */
function* strike(duel: Duel, damage: Damage): Flow {
  const { target, source, element } = damage;
  yield* fire(duel, target, "damageComing", damage);
  if (source && damage.direct) yield* fire(duel, source, "dealingDamage", damage);
  yield* fire(duel, target, "steppingIn", damage);
  yield* fire(duel, target, "takingDamage", damage);
  if (!target.alive) damage.prevented = true;
  if (damage.prevented) return finish(damage);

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
  yield* fire(duel, target, "damageApplied", damage);
  yield* afterHpFell(duel, target, damage.amount, damage);

  if (source) {
    yield* fire(duel, source, "damageDealt", damage);
    yield* fire(duel, source, "afterDealing", damage);
  }
  yield* fire(duel, target, "damageTaken", damage);
  yield* fire(duel, target, "afterTaking", damage);
  finish(damage);
  if (!unchains || damage.spread) return;
  for (const next of duel.others(target)) {
    if (next.alive && next.chained) yield* strike(duel, { ...passedOn(damage, next), spread: true });
  }
}

/** Lowers hp without damage: it has no source and sets off nothing but dying. */
export function* loseHp(duel: Duel, player: Player, amount = 1): Flow {
  if (!player.alive) return;
  player.hp -= amount;
  duel.log?.tell({ type: "hp_lost", seat: player.seat, amount, hp: player.hp });
  yield* afterHpFell(duel, player, amount, null);
}

function* afterHpFell(duel: Duel, player: Player, amount: number, damage: Damage | null): Flow {
  yield* fire(duel, player, "hpChanged", -amount);
  if (player.hp <= 0) yield* resolveDying(duel, player, damage);
  if (!player.plight) yield* fire(duel, player, "hpSettled", null);
}
