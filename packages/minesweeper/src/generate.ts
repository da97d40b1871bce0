import type { Random } from "@taoyuan/game";
import { Refusal } from "@taoyuan/protocol";
import { type BoardSettings, settingsProblem } from "@taoyuan/protocol/minesweeper";
import { Draft } from "./draft.ts";
import { Solver } from "./solver.ts";

/** In the solver's steps. No clock is read, so that a seed gives the same board on every machine. */
const BUDGET = { dealing: 100_000, dealingLarge: 20_000, eachRepair: 50_000, repairs: 3 };
/** On more cells than an expert board's, a solvable deal comes either soon or hardly ever. */
const LARGE_CELLS = 480;
/** What the generator's own work counts as, in the same steps. */
const COST = { stir: 20, cellsScannedInOneStep: 16 };

const UNLUCKY = {
  zh: "这次没能生成无猜棋盘，请再试一次",
  en: "No board without guesses was found this time; please try again",
};

/** Deals whole layouts until one is solvable, so that every solvable layout is as likely as any other. */
function dealUntilSolvable(draft: Draft, solver: Solver, start: number, mines: number): boolean {
  const limit = draft.grid.spots.length > LARGE_CELLS ? BUDGET.dealingLarge : BUDGET.dealing;
  while (solver.work < limit) {
    draft.deal();
    solver.work += mines;
    if (solver.solveFrom(start)) return true;
  }
  return false;
}

/**
 * For boards so large or dense that a solvable deal is too rare to wait for. Wherever the solver is stuck, the mines
 * there are shuffled on the spot. None is carried off, so no part of the board gets emptier or fuller.
 */
function repair(draft: Draft, solver: Solver, start: number): boolean {
  const { grid } = draft;
  const limit = solver.work + BUDGET.eachRepair;
  draft.deal();
  // A shuffle can undo an earlier deduction, so only a run from the first click proves the board.
  while (!solver.solveFrom(start)) {
    for (let solved = false; !solved; ) {
      solver.work += Math.ceil(grid.spots.length / COST.cellsScannedInOneStep);
      for (const cell of draft.stuckCells(solver)) {
        if (solver.work > limit) return false;
        if (solved || !solver.isCovered(grid.spots[cell] as number)) continue;
        solver.work += COST.stir;
        solved = solver.resume(draft.stir(cell), grid.square(cell, 2));
      }
    }
  }
  return true;
}

function makeSolvable(draft: Draft, mines: number, first: number): void {
  const solver = new Solver(draft.grid, draft.layout, mines);
  const start = draft.grid.spots[first] as number;
  if (dealUntilSolvable(draft, solver, start, mines)) return;
  for (let tries = 0; tries < BUDGET.repairs; tries++) if (repair(draft, solver, start)) return;
  throw new Refusal("limit_reached", UNLUCKY);
}

/** The cells that hold mines, in order, for a first click on the cell `first`. */
export function generate(settings: BoardSettings, first: number, random: Random): number[] {
  const problem = settingsProblem(settings);
  if (problem) throw new Refusal("invalid_request", problem);
  const draft = new Draft(settings, first, random);
  if (settings.noGuess) makeSolvable(draft, settings.mines, first);
  else draft.deal();
  return draft.mineCells();
}
