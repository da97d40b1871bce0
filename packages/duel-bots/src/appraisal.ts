// Judging a game that is not over. The weights are log-odds of winning, from a logistic regression on games of `single`
// between normal bots.

import type { Duel } from "@taoyuan/duel";
import type { Beliefs, Mind } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { Reading } from "./reading.ts";
import { strengthOf } from "./strength.ts";
import { gearWorth } from "./worth.ts";

/** Being alive with 1, 2 and 3 hp. */
const HP = [0, 2, 3.2, 3.9];
const FURTHER_HP = 0.5;
const HAND_CARD = 0.08;
const HAND_WORTH = 0.15;
const TABLE_WORTH = 0.25;
const TO_PLAY = 0.2;
/** For each point of a hero's win rate. */
const STRENGTH = 0.045;
const HERO_IN_RESERVE = 5;

/** Every hand is read, so this is only for a guessed game. */
export function chanceOfWinning(duel: Duel, seat: Seat, beliefs: Beliefs, random: Random): number {
  const { outcome, players } = duel;
  if (outcome) return outcome.winners.length === 0 ? 0.5 : Number(outcome.winners.includes(seat));
  let lead = 0;
  for (const player of duel.living()) {
    const side = player.seat === seat ? 1 : beliefs.side(duel.at(seat), player);
    lead += side * (duel.mode.bot?.weight?.(player) ?? 1) * assets(new Reading(duel, player.seat, beliefs, random));
  }
  // A lead counts for less the longer the game has to go.
  const heroes = players.reduce((sum, { reserve }) => sum + 1 + reserve.length, 0);
  return 1 / (1 + Math.exp(-lead / (heroes / 2)));
}

function assets(mind: Mind): number {
  const { duel, me } = mind;
  const hpWorth = (hp: number): number => HP[hp] ?? hpWorth(hp - 1) + FURTHER_HP;
  // A win rate includes the hero's hp, which is counted here by itself.
  const skills = duel.players.length === 2 ? STRENGTH * strengthOf(me.hero, 2) - hpWorth(me.maxHp) + 2 : 0;
  let sum = hpWorth(Math.max(0, me.hp)) + skills + HERO_IN_RESERVE * me.reserve.length;
  if (me.seat === duel.turn) sum += TO_PLAY;
  for (const card of me.hand) sum += HAND_CARD + HAND_WORTH * mind.worth(card);
  for (const card of me.equipment) sum += TABLE_WORTH * gearWorth(mind, me, duel.card(card));
  for (const { card } of me.judgement) sum += TABLE_WORTH * mind.lossOf(me, card);
  return sum;
}
