// What is expected of each answer before any is tried.
import { type Mind, sure } from "@taoyuan/duel/pack";
import { PASS, type Prompt } from "@taoyuan/protocol/duel";
import type { Instinct } from "../learnt/instinct.ts";
import { featuresOfMoves } from "../learnt/move-features.ts";
import { sceneOf } from "../learnt/scene.ts";
import type { Move } from "../normal.ts";

/** In the chance of winning: the lead of the usual answer, and of each card's worth that it gains, up to so many. */
const [HEAD_START, A_CARD, MOST_CARDS] = [0.005, 0.005, 5];
/** What passing loses besides for each card's worth that it forgoes, in the play phase and elsewhere, and at most. */
const [STALLING, YIELDING, MOST_IDLING] = [0.022, 0.007, 0.035];
/** For each card's worth that it forgoes. */
const TOLL = 0.009;

/** `moves` starts with the answer of the rules of thumb. */
export function hunchesByThumb({ kind }: Prompt, moves: Move[]): number[] {
  const usual = sure(moves[0]);
  return moves.map((move) => {
    if (move === usual) return 0;
    const forgone = forgoneBy(move, usual);
    const idling = move.option.id === PASS ? forgone * (kind === "play" ? STALLING : YIELDING) : 0;
    return -(HEAD_START + A_CARD * forgone) - Math.min(MOST_IDLING, idling);
  });
}

/** The general evaluation sees too little harm in putting a card off or giving a hero up, so passing pays for that. */
export function tollOn(move: Move, usual: Move): number {
  return move.option.id === PASS ? TOLL * forgoneBy(move, usual) : 0;
}

function forgoneBy(move: Move, usual: Move): number {
  return Math.min(MOST_CARDS, Math.max(0, usual.value - move.value));
}

/** The instinct's look at a prompt. Each list is by move. */
export interface Glance {
  scene: number[];
  features: number[][];
  /** By rules of thumb alone. */
  expected: number[];
  hunches: number[];
}

export function glanceAt(instinct: Instinct, mind: Mind, prompt: Prompt, moves: Move[]): Glance {
  const scene = sceneOf(mind);
  const features = featuresOfMoves(mind, prompt, moves);
  const expected = hunchesByThumb(prompt, moves);
  instinct.read(scene);
  const hunches = features.map((keys, place) => (expected[place] as number) + instinct.rate(keys));
  return { scene, features, expected, hunches };
}

export function placeOfBest(hunches: readonly number[]): number {
  let best = 0;
  for (let place = 1; place < hunches.length; place++)
    if ((hunches[place] as number) > (hunches[best] as number)) best = place;
  return best;
}
