// What a player is told of a puzzle, and when.
import type { Ruleset } from "@taoyuan/duel";
import { optionsFor } from "@taoyuan/duel-lessons";
import { configOf, goalFrom, hintFrom, type MinedPuzzle, outlineOf, playSolution } from "@taoyuan/duel-lessons/mined";
import type { RouteReply, PuzzleTry as ShownTry } from "@taoyuan/protocol";
import type { Catalog } from "@taoyuan/protocol/duel";
import type { PuzzleTry } from "../../../generated/client.ts";
import { PUZZLES, puzzleOfDay } from "./shelf.ts";

type Explanation = RouteReply<"GET /duel/puzzles/:id">;

export class Teller {
  readonly #rules: Ruleset;
  readonly #catalog: Catalog;
  readonly #words = new Map<string, Pick<Explanation, "goal" | "hint">>();

  constructor(rules: Ruleset, catalog: Catalog) {
    this.#rules = rules;
    this.#catalog = catalog;
  }

  explain({ board, solution }: MinedPuzzle): Explanation {
    const [rules, catalog] = [this.#rules, this.#catalog];
    const steps = playSolution(rules, configOf(rules, board), solution);
    return {
      options: optionsFor(board, catalog.cards),
      goal: goalFrom(catalog, steps),
      hint: hintFrom(catalog, steps),
      outline: outlineOf(catalog, steps),
      events: steps.flat(),
    };
  }

  /** Null if its puzzle is no longer shipped. */
  show(attempt: PuzzleTry | null, today: string): ShownTry | null {
    const puzzle = attempt && PUZZLES.get(attempt.puzzle);
    if (!attempt || !puzzle) return null;
    const { matchId, day, hinted, outcome } = attempt;
    const { goal, hint } = this.#wordsOf(puzzle);
    return {
      puzzle: puzzle.id,
      match: matchId,
      day: day || null,
      hero: puzzle.board.learner.hero,
      goal,
      hint: hinted ? hint : null,
      outcome,
      ratings: ratingsOf(attempt),
      open: isOpen(attempt, today),
    };
  }

  #wordsOf(puzzle: MinedPuzzle): Pick<Explanation, "goal" | "hint"> {
    const { goal, hint } = this.#words.get(puzzle.id) ?? this.explain(puzzle);
    this.#words.set(puzzle.id, { goal, hint });
    return { goal, hint };
  }
}

export function ratingsOf({ before, after, puzzleRating }: PuzzleTry): ShownTry["ratings"] {
  return before === null || after === null || puzzleRating === null ? null : { before, after, puzzle: puzzleRating };
}

/** Today's is closed also to someone who met it on an earlier day. A daily try that came to nothing can't be had again. */
export function isOpen({ puzzle, day, matchId, outcome }: PuzzleTry, today: string): boolean {
  return (outcome !== null || (day !== "" && matchId === null)) && puzzle !== puzzleOfDay(today).id;
}
