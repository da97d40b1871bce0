// An exhaustive search of one play phase: the learner chooses, and the rival and chance both do their worst.

import { playOn } from "@taoyuan/duel-bots";
import { rules } from "@taoyuan/duel-packs/testing";
import { PASS } from "@taoyuan/protocol/duel";
import { LEARNER } from "../index.ts";

function subsets({ from, min, max } = { from: [], min: 0, max: 0 }) {
  const all = [[]];
  for (const item of from) all.push(...all.map((set) => [...set, item]));
  return all.filter(({ length }) => length >= min && length <= max);
}

const choicesAt = ({ options }) =>
  options.flatMap(({ id, cards, targets }) =>
    subsets(cards).flatMap((some) => subsets(targets).map((seats) => ({ option: id, cards: some, targets: seats }))),
  );

/** A session can't be copied, so each branch is replayed. `open` counts the cards of the first pick not yet decided. */
function replay(position, answers, picks) {
  let [made, open] = [0, 0];
  const pick = (items) => {
    if (made === picks.length) open = items.length;
    return items[picks[made++] ?? 0];
  };
  const session = playOn(rules, position, { pick });
  for (const [seat, choice] of answers) session.answer(seat, choice);
  return { session, open };
}

const keyOf = ({ seats }) => JSON.stringify(seats.map((seat) => ({ ...seat, hand: seat.hand.toSorted() })));

/** Returns a test of whether a position at a play prompt is a sure win. A line that touches the deck counts as lost. */
export function createSolver() {
  const known = new Map();

  function winsAfter(position, answers, picks) {
    const { session, open } = replay(position, answers, picks);
    if (open > 0) return [...Array(open).keys()].every((pick) => winsAfter(position, answers, [...picks, pick]));
    const { duel, waiting } = session;
    if (duel.deck.length !== position.deck.length) return false;
    if (duel.outcome) return duel.outcome.winners.includes(LEARNER);
    // Where both are asked, the rival is the quicker with a Nullify, and sees the learner's card in a contest.
    const { kind } = session.prompt(waiting[0]);
    const seat = kind === "nullify" ? waiting.at(-1) : waiting[0];
    if (kind === "play") return isWon(duel.position());
    const wins = (choice) => winsAfter(position, [...answers, [seat, choice]], picks);
    const choices = choicesAt(session.prompt(seat));
    return seat === LEARNER ? choices.some(wins) : choices.every(wins);
  }

  function isWon(position) {
    const key = keyOf(position);
    if (!known.has(key)) {
      const plays = choicesAt(replay(position, [], []).session.prompt(LEARNER)).filter(({ option }) => option !== PASS);
      known.set(
        key,
        plays.some((choice) => winsAfter(position, [[LEARNER, choice]], [])),
      );
    }
    return known.get(key);
  }

  return isWon;
}
