// One game of the policy against itself, and what there is to learn from it. The true hands are as fair a guess as any,
// so each answer is tried once in the true game, and the policy, which doesn't see them, learns the average.
import { type Choice, type Config, openGame, type Position, type Ruleset, randomAction } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { PASS } from "@taoyuan/protocol/duel";
import { layoutOf } from "../learnt/evaluation.ts";
import type { Model } from "../learnt/model.ts";
import { dilemmaOf } from "../learnt/policy.ts";
import { alternativesAt } from "../master/alternatives.ts";
import { atAGlance, beliefsIn, campChances, chanceAt, MOST_ACTIONS, playTo, turnKey } from "../master/playing-on.ts";
import { choiceOf, PASSING } from "../normal.ts";
import { Reading } from "../reading.ts";
import { playOn } from "../search.ts";
import type { Judged, Tried } from "./lessons.ts";

/** A game that lasts longer is judged where it stands. */
const MOST_STEPS = 3000;
/** How often a player does something else, so that the evaluation meets what a search will ask it about. */
const WHIM = 0.015;
/** How often one seat's skills are hidden from the evaluation. */
const STRANGERS = 0.08;
/** For each round of turns, the share of a target that comes from later still, and not from the evaluation. */
const TRACE = 0.55;
const MOST_TRIED = 7;

export interface Experience {
  judged: Judged[];
  tried: Tried[];
  /** The sum over `judged` of the squared misses of the result, which tells how training is going. */
  miss: number;
}

/** `curiosity` is the chance that the answers are tried out, from one play prompt to the next. */
export function selfPlay(rules: Ruleset, config: Config, model: Model, curiosity: number, random: Random): Experience {
  const session = openGame(rules, config, random.fork());
  const { duel } = session;
  while (duel.phase === null && !duel.outcome) {
    const seat = sure(session.waiting[0]);
    session.answer(seat, randomAction(sure(session.prompt(seat)), random));
  }
  duel.openHands = true;

  const beliefs = beliefsIn(duel);
  const seats = duel.players.length;
  const judged: Judged[] = [];
  const tried: Tried[] = [];
  let [key, actions] = [-1, 0];
  for (let steps = 0; !duel.outcome && steps < MOST_STEPS; steps++) {
    const seat = sure(session.waiting[0]);
    const prompt = sure(session.prompt(seat));
    if (prompt.kind === "play") {
      if (key !== turnKey(duel)) {
        const layout = layoutOf(duel, random.chance(STRANGERS) ? random.below(seats) : undefined);
        judged.push({ ...layout, chances: campChances(model, duel) });
        [key, actions] = [turnKey(duel), 0];
      }
      if (random.chance(curiosity / Math.max(1, ++actions - 5)))
        tried.push(...tryOut(rules, duel.position(), model, random));
    }
    if (prompt.options[0]?.id === PASS || (prompt.kind === "play" && actions > MOST_ACTIONS))
      session.answer(seat, PASSING);
    else {
      const mind = new Reading(duel, seat, beliefs, random);
      const whim = random.chance(WHIM) && random.pick(alternativesAt(mind, prompt, "glance"));
      session.answer(seat, choiceOf(whim || atAGlance(model, mind, prompt)));
    }
  }

  const result = campChances(model, duel);
  const trace = TRACE ** (1 / seats);
  let [target, miss] = [result, 0];
  for (const position of judged.toReversed()) {
    const said = position.chances;
    miss += (sure(said[0]) - sure(result[0])) ** 2;
    position.chances = target;
    target = target.map((chance, camp) => trace * chance + (1 - trace) * sure(said[camp]));
  }
  return { judged, tried, miss };
}

/** Tries each answer of each decision, from a play prompt up to the next. */
function tryOut(rules: Ruleset, position: Position, model: Model, random: Random): Tried[] {
  const dice = random.below(2 ** 32);
  const answers: [Seat, Choice][] = [];
  function replay(): ReturnType<typeof playOn> {
    const session = playOn(rules, position, Random.cheap(dice));
    for (const [seat, choice] of answers) session.answer(seat, choice);
    return session;
  }

  const tried: Tried[] = [];
  const session = replay();
  const { duel } = session;
  const beliefs = beliefsIn(duel);
  while (!duel.outcome && answers.length < 40) {
    const seat = sure(session.waiting[0]);
    const prompt = sure(session.prompt(seat));
    if (prompt.kind === "play" && answers.length > 0) break;
    let choice = PASSING;
    if (prompt.options[0]?.id !== PASS) {
      const mind = new Reading(duel, seat, beliefs, random);
      const all = alternativesAt(mind, prompt, "study");
      const moves = [sure(all[0]), ...random.sample(all.slice(1), MOST_TRIED - 1)];
      const horizon = { from: turnKey(duel), turns: 1 };
      if (moves.length > 1) {
        const chances = moves.map((move) => {
          const branch = replay();
          branch.answer(seat, choiceOf(move));
          playTo(model, branch, horizon, beliefsIn(branch.duel), Random.cheap(dice + 1));
          return chanceAt(model, branch.duel, seat);
        });
        tried.push({ ...dilemmaOf(mind, prompt, moves), chances });
      }
      choice = choiceOf(atAGlance(model, mind, prompt));
    }
    answers.push([seat, choice]);
    session.answer(seat, choice);
  }
  return tried;
}
