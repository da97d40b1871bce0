import type { Seat } from "@taoyuan/protocol";
import { PHASES, type Phase } from "@taoyuan/protocol/duel";
import { askMust } from "./ask.ts";
import type { Duel } from "./duel.ts";
import { type Flow, sure } from "./flow.ts";
import { adjusted, fire } from "./hooks.ts";
import { clearTable, discard, draw, relocate } from "./moves.ts";
import { someCards } from "./offers.ts";
import { playPhase } from "./play-phase.ts";
import type { Player } from "./state.ts";
import { makeCard } from "./ways.ts";

const LAST_ROUND = 50;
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
  return adjusted(player, "handLimit", player.hp, null);
}

/** Plays until the game ends: from the start of the current turn, or from within its play phase. */
export function* playTurns(duel: Duel, from: "start" | "play"): Flow {
  for (let resumed = from === "play"; ; resumed = false) {
    const player = duel.at(duel.turn);
    duel.log?.tell({ type: "turn_began", seat: player.seat, round: duel.round });
    if (resumed) {
      enterPhase(duel, "play");
      yield* playPhase(duel, player);
    }
    yield* runPhases(duel, player, resumed ? AFTER_PLAY : PHASES);
    endTurn(duel);
  }
}

function* runPhases(duel: Duel, player: Player, phases: readonly Phase[]): Flow {
  for (const phase of phases) {
    const { skip, run } = PHASE_RULES[phase];
    if (!player.marks[skip]) yield* fire(player, "phaseComing", phase);
    duel.modeRules.settle?.(duel);
    if (!player.alive) return;
    if (player.marks[skip]) {
      duel.log?.tell({ type: "phase_skipped", seat: player.seat, phase });
      continue;
    }
    enterPhase(duel, phase);
    yield* fire(player, "phaseBegun", phase);
    duel.modeRules.settle?.(duel);
    if (run && player.alive) yield* run(duel, player);
    duel.modeRules.settle?.(duel);
  }
}

function enterPhase(duel: Duel, phase: Phase): void {
  duel.phase = phase;
  duel.log?.tell({ type: "phase_began", phase });
}

function* judgementPhase(duel: Duel, player: Player): Flow {
  for (const trick of player.judgement.toReversed()) {
    if (!player.judgement.includes(trick)) continue;
    const card = makeCard(duel, sure(duel.content.rules.get(trick.as)), [trick.card]);
    relocate(duel, { cards: card.parts, from: player, to: "table", reason: "resolve" });
    yield* sure(card.rule.due)(duel, player, card);
    clearTable(duel, card.parts);
    duel.modeRules.settle?.(duel);
  }
}

function* drawPhase(duel: Duel, player: Player): Flow {
  const penalised = duel.modeRules.firstTurnPenalty && duel.round === 1 && player.seat === duel.first;
  const drawing = { count: penalised ? NORMAL_DRAW - 1 : NORMAL_DRAW, replaced: false };
  yield* fire(player, "drawing", drawing);
  if (!drawing.replaced && drawing.count > 0) draw(duel, player, drawing.count);
}

function* discardPhase(duel: Duel, player: Player): Flow {
  const count = player.hand.length - handLimit(player);
  if (count <= 0) return;
  const offers = [{ cards: someCards(player.hand, count) }];
  const { cards } = yield* askMust(duel, player, { kind: "discard", about: { count }, offers });
  yield* discard(duel, player, cards);
}

function endTurn(duel: Duel): void {
  for (const player of duel.players) expireMarks(duel, player);
  duel.phase = null;
  const next = sure(duel.living(duel.turn + 1)[0]).seat;
  const place = (seat: Seat): number => (seat - duel.first + duel.players.length) % duel.players.length;
  if (place(next) <= place(duel.turn)) {
    if (duel.round === LAST_ROUND) duel.end([], "round_limit");
    duel.round++;
  }
  duel.turn = next;
}

/** Only the marks of spent limited skills outlast a turn. */
function expireMarks(duel: Duel, player: Player): void {
  const marks = Object.keys(player.marks);
  const lasting = marks.filter((mark) => player.hero.skills.some(({ id, limited }) => limited && id === mark));
  if (lasting.length < marks.length) duel.setMarks(player, Object.fromEntries(lasting.map((mark) => [mark, 1])));
}
