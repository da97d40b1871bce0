// Playing a guessed game on by rules of thumb.
import type { Choice, Duel, Position, Ruleset } from "@taoyuan/duel";
import { type Beliefs, sure } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import { PASS } from "@taoyuan/protocol/duel";
import { chanceOfWinning } from "./appraisal.ts";
import { normalChoice, PASSING } from "./normal.ts";
import { Reading } from "./reading.ts";
import { playOn } from "./search.ts";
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
export function playOut(
  rules: Ruleset,
  position: Position,
  choice: Choice,
  random: Random,
): { chance: number; steps: number } {
  const session = playOn(rules, position, random);
  const { duel } = session;
  const roles = duel.players.map(({ role }) => role);
  const beliefs: Beliefs = {
    side: (me, other) => sideOf(duel, roles, me, other),
    known: () => [],
    honesty: () => 0.5,
    actions: 1,
  };
  const horizon = turnNumber(duel) + ROUNDS * duel.players.length;
  session.answer(position.turn, choice);
  let steps = 1;
  for (; !duel.outcome && steps < MOST_STEPS; steps++) {
    const seat = sure(session.waiting[0]);
    const prompt = sure(session.prompt(seat));
    if (prompt.kind === "play" && turnNumber(duel) >= horizon) break;
    const hasChoice = prompt.options[0]?.id !== PASS;
    session.answer(seat, hasChoice ? normalChoice(new Reading(duel, seat, beliefs, random), prompt) : PASSING);
  }
  return { chance: chanceOfWinning(duel, position.turn, beliefs, random), steps };
}
