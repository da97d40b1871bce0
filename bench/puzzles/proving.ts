// From a candidate to a puzzle as it is shipped, or to nothing if a proof fails.
import { createHash } from "node:crypto";
import type { Config } from "../../packages/duel/src/index.ts";
import { sure } from "../../packages/duel/src/pack.ts";
import { type Board, LEARNER, RIVAL, type Side, written } from "../../packages/duel-lessons/src/index.ts";
import type { MinedPuzzle } from "../../packages/duel-lessons/src/mined/puzzle.ts";
import { configOf, playSolution, type Solution } from "../../packages/duel-lessons/src/mined/solution.ts";
import { firstRating } from "../../packages/duel-lessons/src/proof/difficulty.ts";
import * as proof from "../../packages/duel-lessons/src/proof/proof.ts";
import { type Answer, Solver, type Win } from "../../packages/duel-lessons/src/proof/solver.ts";
import type { CardId, Event, Setup } from "../../packages/protocol/src/duel/index.ts";
import { rules } from "../duel-rules.ts";

const MOST_BRANCHES = 4000;
const SEEDS = 30;
/** What is drawn or judged, so that no lucky card stands in for the solution. */
const IDLE_DECK = "dodge dodge dodge dodge dodge dodge";

function boardOf({ seats }: Setup): Board {
  const faces = (cards: CardId[] = []): string => cards.map((id) => written(sure(rules.cards[id]))).join(" ");
  function sideAt(seat: number): Side {
    const { hero, hp, hand, equipment, chained } = sure(seats[seat]);
    return { hero, hp, hand: faces(hand), equipment: faces(equipment) || undefined, chained };
  }
  return { learner: sideAt(LEARNER), rival: sideAt(RIVAL), deck: IDLE_DECK };
}

function replayable(config: Config, line: Answer[]): { solution: Solution; steps: Event[][] } | null {
  const answers = line.map(([seat, { option, cards = [], targets = [] }]): Solution["answers"][number] => {
    if (targets.length > 0) return [seat, option, cards, targets];
    return cards.length > 0 ? [seat, option, cards] : [seat, option];
  });
  for (let seed = 0; seed < SEEDS; seed++) {
    try {
      return { solution: { seed, answers }, steps: playSolution(rules, config, { seed, answers }) };
    } catch {
      // A random pick fell otherwise than in the line.
    }
  }
  return null;
}

/** Null as soon as there are too many, or one that was undeserved. */
function randomWinsAt(config: Config, solver: Solver): number | null {
  let wins = 0;
  for (let seed = 0; seed < proof.TRIES; seed++) {
    const outcome = proof.tryAtRandom(rules, config, solver, seed);
    if (outcome === "undeserved" || (outcome === "won" && ++wins / proof.TRIES >= proof.SELDOM)) return null;
  }
  return wins;
}

export interface Solved {
  board: Board;
  config: Config;
  solver: Solver;
  win: Win;
  solution: Solution;
  steps: Event[][];
}

export function solved(setup: Setup): Solved | null {
  const board = boardOf(setup);
  const config = configOf(rules, board);
  const solver = new Solver(rules, { branches: MOST_BRANCHES });
  const { answers, position } = sure(proof.openingsOf(rules, config)?.[0]);
  const win = solver.solve(position);
  const shown = win && replayable(config, [...answers, ...solver.line(position)]);
  return shown && { board, config, solver, win, ...shown };
}

export function proved({ board, config, solver, win, solution, steps }: Solved, family: number): MinedPuzzle | null {
  if (!proof.hasSureWin(rules, config, solver) || !proof.isMissedByBot(rules, config)) return null;
  const randomWins = randomWinsAt(config, solver);
  const id = createHash("sha256").update(JSON.stringify(board)).digest("hex").slice(0, 8);
  return randomWins === null ? null : { id, rating: firstRating(win, steps), randomWins, board, solution, family };
}
