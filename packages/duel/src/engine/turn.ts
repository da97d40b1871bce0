import type { Seat } from "@taoyuan/protocol";
import { PHASES, type Phase } from "@taoyuan/protocol/duel";
import { makeCard } from "./card.ts";
import { LENT, loseSkills, turnOver } from "./changes.ts";
import { makeDiscard } from "./discarding.ts";
import type { Duel } from "./duel.ts";
import { type Flow, NOTHING, sure } from "./flow.ts";
import { adjusted, fire } from "./hooks.ts";
import { type NextTurn, settle } from "./mode.ts";
import { clearTable, draw, relocate } from "./moves.ts";
import { playPhase } from "./play-phase.ts";
import { hpOf } from "./player.ts";
import type { Player } from "./state.ts";

const NORMAL_DRAW = 2;

/** What each phase does besides skills, and the mark that skips it. */
const PHASE_RULES: Record<Phase, { skip: string; run?(duel: Duel, player: Player): Flow }> = {
  prepare: { skip: "skip_prepare" },
  judgement: { skip: "skip_judgement", run: judgementPhase },
  draw: { skip: "skip_draw", run: drawPhase },
  play: { skip: "skip_play", run: playPhase },
  discard: { skip: "skip_discard", run: discardPhase },
  finish: { skip: "skip_finish" },
};

const AFTER_PLAY = PHASES.slice(PHASES.indexOf("play") + 1);

/** The phase won't happen this turn. */
export function skipPhase(duel: Duel, player: Player, phase: Phase): void {
  duel.mark(player, PHASE_RULES[phase].skip);
}

export function handLimit(player: Player): number {
  return adjusted(player, "handLimit", hpOf(player), null);
}

/** It joins the queue, which is served after this turn and before the next ordinary one. */
export function grantTurn(duel: Duel, player: Player): void {
  duel.extraTurns.push(player);
  duel.log?.tell({ type: "turn_granted", seat: player.seat });
}

/** What happens once these players have their opening hands. */
export function* startGame(duel: Duel, players: Player[]): Flow {
  for (const player of players) yield* fire(duel, player, "gameStart", null);
}

/** Thrown through the rules to drop all that is under way. `playTurns` catches it. */
class Abandonment {
  readonly sequel: () => NextTurn;

  constructor(sequel: () => NextTurn) {
    this.sequel = sequel;
  }
}

/** Stops all that is resolving and ends the turn, with no further step. Then `sequel` runs, and says who goes next. */
export function abandonTurn(sequel: () => NextTurn): never {
  throw new Abandonment(sequel);
}

/** Plays until the game ends: from the start of the current turn, or from within its play phase. */
export function* playTurns(duel: Duel, from: "start" | "play"): Flow {
  let abandoned: Abandonment | null = null;
  for (let resumed = from === "play"; ; resumed = false) {
    try {
      if (abandoned) yield* startAfresh(duel, abandoned);
      abandoned = null;
      yield* takeTurn(duel, duel.at(duel.turn), resumed);
      yield* moveOn(duel);
    } catch (thrown) {
      if (!(thrown instanceof Abandonment)) throw thrown;
      abandoned = thrown;
    }
  }
}

/** To the first extra turn that is due, or else to the next ordinary one. */
function* moveOn(duel: Duel): Flow {
  duel.extraTurns = duel.extraTurns.filter(({ alive }) => alive);
  const extra = duel.extraTurns.shift();
  if (extra) {
    duel.extraAfter ??= duel.turn;
    duel.turn = extra.seat;
    return;
  }
  duel.turn = duel.extraAfter ?? duel.turn;
  duel.extraAfter = undefined;
  const next = (duel.mode.nextTurn ?? nextSeat)(duel);
  passTurn(duel, "seat" in next ? next : yield* next);
}

function* startAfresh(duel: Duel, { sequel }: Abandonment): Flow {
  duel.log?.tell({ type: "turn_abandoned" });
  Object.assign(duel, { phase: null, isInExtraPhase: false, extraTurns: [], extraAfter: undefined });
  duel.resolving.length = 0;
  for (const player of duel.players) player.plight = null;
  clearTable(duel, duel.table);
  yield* endTurnEffects(duel);
  passTurn(duel, sequel());
}

function* takeTurn(duel: Duel, player: Player, resumed: boolean): Flow {
  const { seat } = player;
  duel.log?.tell({
    type: "turn_began",
    seat,
    round: duel.round,
    extra: duel.extraAfter === undefined ? undefined : true,
  });
  if (player.faceDown && !resumed) {
    turnOver(duel, player);
    duel.log?.tell({ type: "turn_missed", seat });
    return;
  }
  if (resumed) {
    enterPhase(duel, "play");
    yield* playPhase(duel, player);
    yield* endPhase(duel, player, "play");
  } else {
    duel.endEffectsOf(player);
    yield* fire(duel, player, "turnBegun", null);
  }
  yield* runPhases(duel, player, resumed ? AFTER_PLAY : PHASES);

  duel.phase = null;
  yield* fire(duel, player, "turnEnding", null);
  yield* endTurnEffects(duel);
  yield* fire(duel, player, "turnEnded", null);
  yield* settle(duel);
}

/** Ends all that lasts for this turn. */
function* endTurnEffects(duel: Duel): Flow {
  for (const player of duel.players) {
    const lent = Object.keys(player.marks).filter((mark) => mark.startsWith(LENT));
    if (lent.length > 0)
      yield* loseSkills(
        duel,
        player,
        lent.map((mark) => mark.slice(LENT.length)),
      );
    dropMarks(duel, player, (mark) => !duel.rules.lasting.has(mark));
  }
}

function* runPhases(duel: Duel, player: Player, phases: readonly Phase[]): Flow {
  for (const phase of phases) {
    const { skip } = PHASE_RULES[phase];
    if (!player.marks[skip]) yield* fire(duel, player, "phaseComing", phase);
    yield* settle(duel);
    if (!player.alive) return;
    if (player.marks[skip]) duel.log?.tell({ type: "phase_skipped", seat: player.seat, phase });
    else yield* runPhase(duel, player, phase);
  }
}

function* runPhase(duel: Duel, player: Player, phase: Phase): Flow {
  const { run } = PHASE_RULES[phase];
  enterPhase(duel, phase);
  yield* fire(duel, player, "phaseBegun", phase);
  yield* settle(duel);
  if (run && player.alive) yield* run(duel, player);
  yield* endPhase(duel, player, phase);
  yield* settle(duel);
}

function endPhase(duel: Duel, player: Player, phase: Phase): Flow {
  return player.alive ? fire(duel, player, "phaseEnded", phase) : NOTHING;
}

/** It has limits of its own, and shares all that is for the turn. */
export function* extraPlayPhase(duel: Duel, player: Player): Flow {
  const { phase, isInExtraPhase } = duel;
  duel.isInExtraPhase = true;
  yield* runPhase(duel, player, "play");
  Object.assign(duel, { phase, isInExtraPhase });
  const { kinds, skills, lasting } = duel.rules;
  const isForPhase = (mark: string): boolean => {
    const { action, supplies, summons } = skills.get(mark.replace(/_\d$/, "")) ?? {};
    return Boolean(kinds.get(mark)?.limitPerPhase || ((action || supplies || summons) && !lasting.has(mark)));
  };
  dropMarks(duel, player, isForPhase);
}

function enterPhase(duel: Duel, phase: Phase): void {
  duel.phase = phase;
  if (duel.shedding.length > 0) duel.shedding = [];
  duel.log?.tell({ type: "phase_began", phase });
  duel.onPhase?.(phase);
}

function* judgementPhase(duel: Duel, player: Player): Flow {
  for (const trick of player.judgement.toReversed()) {
    if (!player.judgement.includes(trick)) continue;
    const card = makeCard(duel, sure(duel.rules.kinds.get(trick.as)), [trick.card]);
    relocate(duel, { cards: card.parts, from: player, to: "table", reason: "resolve" });
    yield* sure(card.rule.due)(duel, player, card);
    clearTable(duel, card.parts);
    yield* settle(duel);
  }
}

function* drawPhase(duel: Duel, player: Player): Flow {
  const isFirstTurn = duel.round === 1 && player.seat === duel.first && duel.extraAfter === undefined;
  const penalised = duel.mode.firstTurnPenalty && isFirstTurn;
  const drawing = { count: penalised ? NORMAL_DRAW - 1 : NORMAL_DRAW, replaced: false };
  yield* fire(duel, player, "drawing", drawing);
  if (drawing.replaced) return;
  draw(duel, player, drawing.count);
  yield* fire(duel, player, "drawn", null);
}

function* discardPhase(duel: Duel, player: Player): Flow {
  const count = player.hand.length - handLimit(player);
  if (count > 0) yield* makeDiscard(duel, player, player.hand, count, { kind: "discard" });
}

/** The next living player round the table. A round begins with the first player's place. */
export function nextSeat(duel: Duel): NextTurn {
  const { seat } = sure(duel.living(duel.turn + 1)[0]);
  const place = (other: Seat): number => (other - duel.first + duel.players.length) % duel.players.length;
  return { seat, newRound: place(seat) <= place(duel.turn) };
}

/** After the last round it draws the game. A mode calls it if it has things to do in the new round before a turn. */
export function beginRound(duel: Duel): void {
  if (duel.round === duel.lastRound) duel.end([], "round_limit");
  duel.round++;
}

function passTurn(duel: Duel, { seat, newRound }: NextTurn): void {
  if (newRound) beginRound(duel);
  duel.turn = seat;
}

function dropMarks(duel: Duel, player: Player, ends: (mark: string) => boolean): void {
  const marks = Object.entries(player.marks);
  const kept = marks.filter(([mark]) => !ends(mark));
  if (kept.length < marks.length) duel.setMarks(player, Object.fromEntries(kept));
}
