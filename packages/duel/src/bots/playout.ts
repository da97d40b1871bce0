// Playing a guessed game on by rules of thumb.
import type { Random } from "@taoyuan/game";
import { PASS } from "@taoyuan/protocol/duel";
import type { Duel } from "../engine/duel.ts";
import { sure } from "../engine/flow.ts";
import type { Choice } from "../engine/session.ts";
import type { Position } from "../engine/state.ts";
import { playOn } from "../search.ts";
import { chanceOfWinning } from "./appraisal.ts";
import type { Beliefs } from "./hints.ts";
import { Mind } from "./mind.ts";
import { normalChoice, PASSING } from "./normal.ts";
import { sideOf } from "./sides.ts";

const MOST_STEPS = 400;
/** One round judges too much by the cards in hand. For the same work, two gain twice as much. */
const ROUNDS = 2;

/** How many turns have gone before this one, counting those of the dead. */
function turnNumber({ round, turn, first, players }: Duel): number {
  return round * players.length + ((turn - first + players.length) % players.length);
}

/**
 * Makes the current player's choice, and plays on until they have drawn for the turn after next. Gives their chance of
 * winning from there, and how many decisions it took. The players know the guessed roles, but not each other's hands.
 */
export function playOut(position: Position, choice: Choice, random: Random): { chance: number; steps: number } {
  const session = playOn(position, random);
  const { duel } = session;
  const roles = duel.players.map(({ role }) => role);
  const beliefs: Beliefs = { side: (me, other) => sideOf(duel, roles, me, other), known: () => [], actions: 1 };
  const horizon = turnNumber(duel) + ROUNDS * duel.players.length;
  session.answer(position.turn, choice);
  let steps = 1;
  for (; !duel.outcome && steps < MOST_STEPS; steps++) {
    const seat = sure(session.waiting[0]);
    const prompt = sure(session.prompt(seat));
    if (prompt.kind === "play" && turnNumber(duel) >= horizon) break;
    const hasChoice = prompt.options[0]?.id !== PASS;
    session.answer(seat, hasChoice ? normalChoice(new Mind(duel, seat, beliefs, random), prompt) : PASSING);
  }
  return { chance: chanceOfWinning(duel, position.turn, beliefs, random), steps };
}
