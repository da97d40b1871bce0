// What a match's result means for the try that was played in it.
import { isTurnSpent, LEARNER, PUZZLE_ORIGIN } from "@taoyuan/duel-lessons";
import type { Event } from "@taoyuan/protocol/duel";
import type { PuzzleOutcome } from "../../../generated/client.ts";
import type { ResultListener } from "../../../matches/hosted-game.ts";
import type { Sql } from "../../../platform/database/sql.ts";
import { NEWCOMER, rate } from "../../../standings/glicko2.ts";
import { strengthAt } from "../../../standings/ratings.ts";
import { PUZZLES } from "./shelf.ts";
import * as statements from "./statements.ts";

const SCORE: Record<PuzzleOutcome, number> = { solved: 1, helped: 0.5, missed: 0 };
/** A first estimate is worth a few tries. */
const ESTIMATE_DEVIATION = 200;
/** Far more than a play phase has. A match that is longer was not won in one. */
const MOST_ROWS = 300;

type Change = { before: number | null; after: number | null; puzzleRating: number | null };
const UNRATED: Change = { before: null, after: null, puzzleRating: null };

/** Whether anything but the end came after the first play prompt. */
function hasMoved(events: Event[]): boolean {
  const first = events.findIndex((event) => event.type === "asked" && event.kind === "play");
  return first >= 0 && events.slice(first + 1).some(({ type }) => type !== "ended");
}

/** As a game between the player and the puzzle, unless the player has met it before. */
async function rateTry(tx: Sql, userId: string, puzzle: string, score: number, at: Date): Promise<Change> {
  const estimate = PUZZLES.get(puzzle)?.rating;
  if (estimate === undefined) return UNRATED;
  const [stored] = await statements.lockPlayer(tx, { userId, ...NEWCOMER, at });
  if ((await statements.endedTries(tx, { userId, puzzle })).length > 0) return UNRATED;
  const first = { ...NEWCOMER, rating: estimate, deviation: ESTIMATE_DEVIATION };
  const [difficulty = first] = await statements.lockPuzzle(tx, { puzzle, ...first });
  const player = strengthAt(stored, at.getTime());
  const now = rate(player, [{ opponent: difficulty, score }]);
  await statements.storePlayer(tx, { userId, ...now, at });
  await statements.storePuzzle(tx, { puzzle, ...rate(difficulty, [{ opponent: player, score: 1 - score }]) });
  return {
    before: Math.round(player.rating),
    after: Math.round(now.rating),
    puzzleRating: Math.round(difficulty.rating),
  };
}

export const settleTry: ResultListener = async (tx, { id: matchId, origin, seats, at }) => {
  if (origin?.kind !== PUZZLE_ORIGIN) return;
  const [attempt] = await statements.lockTry(tx, { matchId });
  if (!attempt) return;
  const rows = await statements.readRows(tx, { matchId, most: MOST_ROWS });
  const events = rows.flatMap(({ told }) => told.map(({ event }) => event));
  const ending = seats[LEARNER]?.outcome;
  // Nobody loses by a fault of the hall's, or by a puzzle that they only looked at. It stays theirs to play.
  if (!ending || !(attempt.surrendered || hasMoved(events))) return void (await statements.releaseTry(tx, { matchId }));

  const isSolved = ending === "win" && rows.length < MOST_ROWS && !isTurnSpent(events);
  const outcome = isSolved ? (attempt.hinted ? "helped" : "solved") : "missed";
  const change = await rateTry(tx, attempt.userId, attempt.puzzle, SCORE[outcome], at);
  await statements.endTry(tx, { matchId, outcome, at, ...change });
};
