// How the seats of a guessed game are played on, and how the positions that they reach are judged.
import type { Choice, Duel } from "@taoyuan/duel";
import { type Mind, sure } from "@taoyuan/duel/pack";
import type { Prompt } from "@taoyuan/protocol/duel";
import type { DuellingTableName } from "../learnt/duelling-weights.ts";
import { Evaluation } from "../learnt/evaluation.ts";
import { Instinct } from "../learnt/instinct.ts";
import { faceToFace, type Layout, layoutOf } from "../learnt/layout.ts";
import type { Table } from "../learnt/table.ts";
import { choiceOf, normalChoice } from "../normal.ts";
import { alternativesAt } from "./alternatives.ts";
import { glanceAt, placeOfBest } from "./hunches.ts";

export type Policy = (mind: Mind, prompt: Prompt) => Choice;

/** An evaluation holds for the play that it learnt from, so the two go together. */
export interface Style {
  choose: Policy;
  evaluation: Evaluation;
  layoutOf(duel: Duel, stranger?: number): Layout;
}

export function byThumb(evaluation: Evaluation): Style {
  return { choose: normalChoice, evaluation, layoutOf };
}

export interface Duelling extends Style {
  instinct: Instinct;
}

/** Only between two heroes. */
export function byInstinct(tables: Record<DuellingTableName, Table>): Duelling {
  const [evaluation, instinct] = [new Evaluation(tables), new Instinct(tables)];
  return {
    choose(mind, prompt) {
      const moves = alternativesAt(mind, prompt);
      const best = moves.length > 1 ? placeOfBest(glanceAt(instinct, mind, prompt, moves).hunches) : 0;
      return choiceOf(sure(moves[best]));
    },
    evaluation,
    instinct,
    layoutOf: (duel, stranger) => faceToFace(layoutOf(duel, stranger)),
  };
}

/** How much a gain moves a chance of winning, as a share of what it does in an even game. */
export function stakeAt(chance: number): number {
  return (4 * chance * (1 - chance)) ** 0.75;
}
