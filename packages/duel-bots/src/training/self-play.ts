// One game between players who follow the rules of thumb, now and then on a whim, and what there is to learn from it.
import { type Choice, type Config, openGame, type Ruleset, randomAction, type Session } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import { PASS, type Prompt } from "@taoyuan/protocol/duel";
import type { Evaluation } from "../learnt/evaluation.ts";
import { layoutOf } from "../learnt/layout.ts";
import { alternativesAt } from "../master/alternatives.ts";
import { beliefsIn, campChances, MOST_ACTIONS, turnKey } from "../master/playing-on.ts";
import { byThumb } from "../master/style.ts";
import { choiceOf, normalChoice, PASSING } from "../normal.ts";
import { Reading } from "../reading.ts";
import type { Judged } from "./lesson.ts";

/** A game that lasts longer is judged where it stands. */
const MOST_STEPS = 3000;
/** How often a player does anything else. A search asks about just the positions that the rules of thumb never reach. */
const WHIM = 0.06;
/** How often one seat's skills are hidden from the evaluation. */
const STRANGERS = 0.06;
/** For each round of turns, the share of a target that comes from later still, and not from the evaluation. */
const TRACE = 0.45;

export interface Experience {
  judged: Judged[];
  /** The mean squared miss of the result by the evaluation, which tells how training is going. */
  miss: number;
}

/** A game at the first prompt of its first turn, with nobody asked only to keep a hand secret. */
export function opened(
  rules: Ruleset,
  config: Config,
  random: Random,
  answer: (prompt: Prompt, random: Random) => Choice = randomAction,
): Session {
  const session = openGame(rules, config, random.fork());
  const { duel } = session;
  while (duel.phase === null && !duel.outcome) {
    const seat = sure(session.waiting[0]);
    session.answer(seat, answer(sure(session.prompt(seat)), random));
  }
  duel.openHands = true;
  return session;
}

export function selfPlay(rules: Ruleset, config: Config, evaluation: Evaluation, random: Random): Experience {
  const session = opened(rules, config, random);
  const { duel } = session;
  const beliefs = beliefsIn(duel);
  const seats = duel.players.length;
  const turns: (Judged & { hadWhim: boolean })[] = [];
  let [key, actions] = [-1, 0];
  for (let steps = 0; !duel.outcome && steps < MOST_STEPS; steps++) {
    const seat = sure(session.waiting[0]);
    const prompt = sure(session.prompt(seat));
    if (prompt.kind === "play" && key !== turnKey(duel)) {
      const layout = layoutOf(duel, random.chance(STRANGERS) ? random.below(seats) : undefined);
      turns.push({ ...layout, chances: evaluation.chances(layout), hadWhim: false });
      [key, actions] = [turnKey(duel), 0];
    }
    if (prompt.options[0]?.id === PASS || (prompt.kind === "play" && ++actions > MOST_ACTIONS)) {
      session.answer(seat, PASSING);
      continue;
    }
    const mind = new Reading(duel, seat, beliefs, random);
    const turn = turns.at(-1);
    // Nobody gives up a life on a whim: it would end the game and teach nothing.
    const others = turn && prompt.kind !== "rescue" && random.chance(WHIM) ? alternativesAt(mind, prompt).slice(1) : [];
    if (turn && others.length > 0) turn.hadWhim = true;
    session.answer(seat, others.length > 0 ? choiceOf(random.pick(others)) : normalChoice(mind, prompt));
  }

  // What follows a whim says nothing of the positions before it, so there the evaluation's own word is taken.
  const result = campChances(byThumb(evaluation), duel);
  const trace = TRACE ** (1 / seats);
  const judged: Judged[] = [];
  let [target, miss] = [result, 0];
  for (const { chances: said, hadWhim, ...layout } of turns.toReversed()) {
    miss += (sure(said[0]) - sure(result[0])) ** 2 / turns.length;
    if (!hadWhim) judged.push({ ...layout, chances: target });
    target = hadWhim ? said : target.map((chance, camp) => trace * chance + (1 - trace) * sure(said[camp]));
  }
  return { judged, miss };
}
