// What cards and hit points are worth, counted in unseen cards.
import {
  adjusted,
  attackRange,
  type CardRule,
  distance,
  type Mind,
  type Player,
  type PrintedCard,
} from "@taoyuan/duel/pack";

/** By family. One that is not listed is worth 1. */
const WORTH: Record<string, number> = {
  slash: 1.25,
  peach: 2.1,
  dodge: 1.3,
  wine: 0.85,
  nullify: 1.1,
  windfall: 1.9,
  snatch: 1.8,
  indulgence: 1.6,
  dismantle: 1.2,
  supply_shortage: 1.1,
  duel: 1.2,
  barbarians: 1.05,
  arrows: 1.25,
  iron_chain: 0.55,
  fire_attack: 0.7,
  borrowed_sword: 0.6,
  harvest: 0.5,
  peach_garden: 0.45,
  lightning: 0.2,
  eight_trigrams: 2,
  renwang_shield: 1.9,
  vine_armor: 1.5,
  silver_lion: 1.2,
  crossbow: 0.6,
  axe: 1.4,
  qinggang_sword: 1.1,
  serpent_spear: 1.1,
  halberd: 0.7,
  kylin_bow: 0.9,
  fan: 0.8,
  double_swords: 1,
  ice_sword: 0.85,
  dragon_blade: 0.75,
  guding_blade: 1,
};

/** Of the 1st, 2nd and 3rd hp. The last to go is worth most, as losing it may be the end. */
const HP_WORTH: Record<number, number> = { 1: 5, 2: 3.35, 3: 2.6 };
const SPARE_HP_WORTH = 1.8;

export function baseWorth({ family }: CardRule): number {
  return WORTH[family] ?? 1;
}

/** What it costs to fall from `hp` by `amount`. */
export function hpWorth(hp: number, amount = 1): number {
  let worth = 0;
  for (let point = hp; point > hp - amount; point--) worth += HP_WORTH[point] ?? SPARE_HP_WORTH;
  return worth;
}

export function slashLimit(mind: Mind, player: Player): number {
  return adjusted(player, "useLimit", 1, mind.rule("slash"));
}

/** What a piece of equipment does for `owner`, who has it on or might put it on. */
export function gearWorth(mind: Mind, owner: Player, { id, rule }: PrintedCard): number {
  const { duel } = mind;
  if (rule.slot === "armor") return baseWorth(rule);
  const worn = owner.equipment.includes(id);
  const rivals = mind.rivalsOf(owner);
  if (rule.slot === "defense_horse") {
    const outruns = (rival: Player): boolean =>
      distance(duel, rival, owner) + (worn ? 0 : 1) > attackRange(duel, rival);
    return rivals.some(outruns) ? 2.3 : 1;
  }
  let nearest = Infinity;
  for (const rival of rivals) nearest = Math.min(nearest, distance(duel, owner, rival));
  if (rule.slot === "attack_horse") {
    const needed = worn ? rivals.some((rival) => duel.equipped(rival, "defense_horse")) : nearest > 1;
    return needed || duel.players.length > 2 ? 1.2 : 0.6;
  }
  if ((rule.range ?? 1) < nearest) return 0.4;
  const reach = nearest > 1 ? 1.2 : 0;
  if (rule.id !== "crossbow") return baseWorth(rule) + reach;
  if (!worn && slashLimit(mind, owner) > 2) return 0.1;
  return baseWorth(rule) + Math.max(0, mind.holds(owner, "slash") + (owner.marks.slash ?? 0) - 1);
}

/** What the bot gains by putting this on, in place of whatever is there. */
export function upgrade(mind: Mind, card: PrintedCard): number {
  const { duel, me } = mind;
  const old = card.rule.slot && duel.equipped(me, card.rule.slot);
  return gearWorth(mind, me, card) - (old ? mind.lossOf(me, old.id) : 0);
}

/** What a hand card is worth to the bot as itself. Each further card of a family is worth less. */
export function handWorth(mind: Mind, card: PrintedCard): number {
  const { duel, me } = mind;
  const { rule } = card;
  if (rule.type === "equipment") return Math.max(0.45, upgrade(mind, card));
  let worth = baseWorth(rule);
  if (rule.id === "peach") return me.hp <= 2 ? worth + 0.7 : worth;
  if (me.hp <= 1 && rule.id === "wine") return 2.8;
  if (me.hp <= 2 && rule.id === "dodge") worth += 0.3;
  for (const other of me.hand) {
    if (other === card.id) break;
    if (duel.card(other).rule.family === rule.family) worth *= 0.6;
  }
  return worth;
}
