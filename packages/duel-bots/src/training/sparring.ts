// One game between two players who follow the instinct. Each turn is also played again with other answers and the same
// luck: how those come out beside it teaches the instinct, and the positions that they reach teach the evaluation.
import type { Choice, Position, Ruleset, Session } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Layout } from "../learnt/layout.ts";
import { alternativesAt } from "../master/alternatives.ts";
import { type Glance, glanceAt, placeOfBest } from "../master/hunches.ts";
import { beliefsIn, campChances, playOutTurn, turnKey } from "../master/playing-on.ts";
import { keepLuck } from "../master/same-luck.ts";
import { type Duelling, type Policy, stakeAt } from "../master/style.ts";
import { choiceOf, type Move } from "../normal.ts";
import { playOn } from "../search.ts";
import type { Comparison } from "./correction.ts";
import type { Judged } from "./lesson.ts";

/** How often a player takes another answer, so that what would follow is learnt too. */
const WHIM = 0.02;
/** How often one seat's skills are hidden from the evaluation. */
const STRANGERS = 0.04;
/** For each turn, the share of a target that comes from later still, and not from the evaluation. */
const TRACE = 0.7;
/** What the judgement at the next turn counts for in a comparison. The rest is that of the turn after. */
const SOON = 0.35;
/** How often an answer is tried: if it seems as good as the one taken, and at the least. Between, by how far it trails. */
const [CLOSE, HOPELESS, TRAILING] = [0.9, 0.08, 0.03];

export interface Bout {
  judged: Judged[];
  compared: Comparison[];
  /** The mean squared miss of the result by the evaluation, which tells how training is going. */
  miss: number;
}

interface Decision extends Glance {
  seat: Seat;
  moves: Move[];
  taken: number;
  /** How many choices were made before it in the turn. */
  step: number;
}

interface Turn {
  choices: Choice[];
  decisions: Decision[];
  hadWhim: boolean;
}

/** A turn's first play prompt, or the end of the game. `chance` is the first seat's. */
interface Stop {
  chance: number;
  layout: Layout | null;
}

/** Sets the same game going each time, with the same dice for its players. */
type Start = () => [Session, Random];

/** `open` gives the same game each time, at any prompt before its first play phase. */
export function spar(rules: Ruleset, style: Duelling, open: () => Session, random: Random): Bout {
  const opening: Start = () => [open(), Random.cheap(0)];
  const first = opening();
  const beliefs = beliefsIn(first[0].duel);
  const stranger = random.chance(STRANGERS) ? random.below(2) : undefined;
  const bout: Bout = { judged: [], compared: [], miss: 0 };

  function playTurn([session, dice]: ReturnType<Start>, choose: Policy, from = turnKey(session.duel)): Stop {
    const { duel } = session;
    playOutTurn(session, from, beliefs, dice, choose);
    if (duel.outcome) return { chance: sure(campChances(style, duel)[0]), layout: null };
    const layout = style.layoutOf(duel, stranger);
    return { chance: sure(style.evaluation.chances(layout)[0]), layout };
  }

  /** Makes these choices, and then follows the instinct. */
  function after(choices: Choice[]): Policy {
    let step = 0;
    return (mind, prompt) => choices[step++] ?? style.choose(mind, prompt);
  }

  /** From the position that a game has reached, or where none can stand for it, by playing there again. */
  function startAt([{ duel }]: ReturnType<Start>, start: Start, choices: Choice[], from?: number): Start {
    const [position, luck] = [duel.position(), random.below(2 ** 32)];
    if (!duel.isInExtraPhase) return () => [resume(rules, position, luck), Random.cheap(luck + 1)];
    return () => {
      const game = start();
      playTurn(game, after(choices), from);
      return game;
    };
  }

  /** Follows the instinct but for whims, and notes each choice. Only the decisions since the last whim are kept. */
  function noting(turn: Turn): Policy {
    return (mind, prompt) => {
      const moves = alternativesAt(mind, prompt);
      let taken = 0;
      if (moves.length > 1) {
        const glance = glanceAt(style.instinct, mind, prompt, moves);
        taken = placeOfBest(glance.hunches);
        // Nobody gives up a life on a whim: it would end the game and teach nothing.
        if (prompt.kind !== "rescue" && random.chance(WHIM)) {
          taken = random.below(moves.length);
          Object.assign(turn, { hadWhim: true, decisions: [] });
        }
        turn.decisions.push({ ...glance, seat: mind.me.seat, moves, taken, step: turn.choices.length });
      }
      turn.choices.push(choiceOf(sure(moves[taken])));
      return sure(turn.choices.at(-1));
    };
  }

  const line: (Stop & { hadWhim: boolean })[] = [];
  let stop = playTurn(first, style.choose, -1);
  let start = startAt(first, opening, [], -1);
  while (stop.layout) {
    const turn: Turn = { choices: [], decisions: [], hadWhim: false };
    const game = start();
    const next = playTurn(game, noting(turn));
    const following = startAt(game, start, turn.choices);
    let beyond: number | undefined;

    const stake = stakeAt(stop.chance);
    for (const { seat, moves, taken, step, scene, features, expected, hunches } of turn.decisions) {
      for (const [place, move] of moves.entries()) {
        const trails = Math.abs(sure(hunches[taken]) - sure(hunches[place]));
        const interest = (HOPELESS + CLOSE * Math.exp(-trails / TRAILING)) / Math.sqrt(moves.length - 1);
        if (place === taken || !random.chance(stake * interest)) continue;

        const other = start();
        const reached = playTurn(other, after([...turn.choices.slice(0, step), choiceOf(move)]));
        let gain = 0;
        // Often it is the same cards in another order.
        if (Math.abs(reached.chance - next.chance) > 1e-9) {
          beyond ??= (next.layout ? playTurn(game, style.choose) : next).chance;
          const later = (reached.layout ? playTurn(other, style.choose) : reached).chance - beyond;
          gain = SOON * (reached.chance - next.chance) + (1 - SOON) * later;
          // Measured from the turn as it was played, the target has none of the luck that the two share.
          if (reached.layout && next.layout) bout.judged.push(judgedAs(reached.layout, next.chance + later));
        }
        bout.compared.push({
          scene,
          tried: sure(features[place]),
          taken: sure(features[taken]),
          expected: sure(expected[place]) - sure(expected[taken]),
          stake,
          gain: seat === 0 ? gain : -gain,
        });
      }
    }
    line.push({ ...stop, hadWhim: turn.hadWhim });
    [stop, start] = [next, following];
  }

  let target = stop.chance;
  for (const { chance, layout, hadWhim } of line.toReversed()) {
    bout.miss += (chance - stop.chance) ** 2 / line.length;
    if (!hadWhim) bout.judged.push(judgedAs(sure(layout), target));
    target = hadWhim ? chance : TRACE * target + (1 - TRACE) * chance;
  }
  return bout;
}

function resume(rules: Ruleset, position: Position, luck: number): Session {
  const session = playOn(rules, position, Random.cheap(luck));
  keepLuck(session.duel, position.deck);
  return session;
}

function judgedAs(layout: Layout, chance: number): Judged {
  return { ...layout, chances: [chance, 1 - chance] };
}
