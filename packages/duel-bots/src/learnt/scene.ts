// A game of two as one of them sees it, at any prompt. It reads no hand but that player's own.
import { attackRange, distance, type Mind, type Player } from "@taoyuan/duel/pack";
import { countUp, mix, word } from "./features.ts";
import { ALIVE, addBody, addHand, addLateness, addMarks, OF_THE_FOE, REACHES } from "./layout.ts";

const ON_TURN = word("on turn");
const EXCESS = word("excess");
const ROOM = word("room");

export function foeOf({ duel, me }: Mind): Player {
  return duel.at(1 - me.seat);
}

export function sceneOf(mind: Mind): number[] {
  const { duel, me, excess } = mind;
  const foe = foeOf(mind);
  const keys: number[] = [];
  function addPublic(player: Player, other: Player): void {
    for (const skill of player.skills) keys.push(mix(ALIVE, word(skill)));
    addMarks(keys, player);
    addBody(keys, duel, player);
    if (distance(duel, player, other) <= attackRange(duel, player)) keys.push(REACHES);
    if (duel.turn === player.seat) keys.push(ON_TURN);
  }
  addPublic(foe, me);
  for (let at = 0; at < keys.length; at++) keys[at] = mix(OF_THE_FOE, keys[at] as number);
  addPublic(me, foe);
  addHand(keys, duel, me, false);
  countUp(keys, excess > 0 ? EXCESS : ROOM, Math.abs(excess), 3);
  addLateness(keys, duel);
  keys.push(ALIVE);
  return keys;
}
