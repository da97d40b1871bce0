// Why one answer is better than another, in terms that a player can check.
import { type Duel, sure } from "@taoyuan/duel/pack";
import type { Seat } from "@taoyuan/protocol";
import type { Gain } from "@taoyuan/protocol/duel";
import { campsOf } from "../sides.ts";

/** Roughly what one unit of each is worth in the chance of winning, which says which one to name. */
const WORTH = {
  wins: 1,
  survives: 0.9,
  fells: 0.35,
  spares: 0.35,
  hurts: 0.1,
  keeps_health: 0.1,
  strips: 0.04,
  keeps_cards: 0.04,
};
const WORTH_NAMING = 0.012;

/** More of each is better for the seat. */
export type Tally = Record<keyof typeof WORTH, number>;

export function tallyOf(duel: Duel, seat: Seat): Tally {
  const camps = campsOf(duel);
  const wins = Number(duel.outcome?.winners.includes(seat) ?? false);
  const survives = Number(duel.at(seat).alive);
  const tally = { wins, survives, fells: 0, spares: 0, hurts: 0, keeps_health: 0, strips: 0, keeps_cards: 0 };
  for (const { seat: other, alive, hp, hand, equipment, reserve } of duel.players) {
    const [lives, health, cards] = [Number(alive) + reserve.length, Math.max(0, hp), hand.length + equipment.length];
    if (camps[other] === camps[seat]) {
      if (other === seat) tally.survives += reserve.length;
      else tally.spares += lives;
      tally.keeps_health += health;
      tally.keeps_cards += cards;
    } else {
      tally.fells -= lives;
      tally.hurts -= health;
      tally.strips -= cards;
    }
  }
  return tally;
}

/** The two lists are of the same guessed games, as far as both go. `edge` is the gain in the chance of winning. */
export function gainOver(better: Tally[], worse: Tally[], edge: number): Gain {
  const count = Math.min(better.length, worse.length);
  let [gain, most]: [Gain, number] = [{ kind: "prospects", amount: Math.max(0, edge) }, WORTH_NAMING];
  for (const kind of Object.keys(WORTH) as (keyof Tally)[]) {
    let amount = 0;
    for (let at = 0; at < count; at++) amount += (sure(better[at])[kind] - sure(worse[at])[kind]) / count;
    if (amount * WORTH[kind] > most) [gain, most] = [{ kind, amount }, amount * WORTH[kind]];
  }
  return gain;
}
