// The order of turns: command passes between the sides, and each leader names who acts.
import type { Seat } from "@taoyuan/protocol";
import { askMust } from "../../engine/ask.ts";
import type { Duel } from "../../engine/duel.ts";
import { type Flow, sure } from "../../engine/flow.ts";
import type { Weigh } from "../../engine/hints.ts";
import type { NextTurn } from "../../engine/mode.ts";
import { somePlayers } from "../../engine/offers.ts";
import type { Player } from "../../engine/state.ts";
import { beginRound } from "../../engine/turn.ts";
import { COOL, leaderSeat, membersOf, teamOf } from "./sides.ts";

export const ACTED = "acted";

function yetToAct(duel: Duel, side: number): Player[] {
  return membersOf(duel, side).filter(({ marks }) => !marks[ACTED]);
}

export function* nameWhoActs(duel: Duel, side: number): Flow<Seat> {
  const offers = [{ targets: somePlayers(yetToAct(duel, side)) }];
  const { targets } = yield* askMust(duel, duel.at(leaderSeat(side)), { kind: "mode", about: { ask: "next" }, offers });
  return sure(targets[0]).seat;
}

/** A side has at most two commands in a round, so who has acted is all that there is to remember. */
export function* nextTurn(duel: Duel): Flow<NextTurn> {
  const last = duel.at(duel.turn);
  const side = teamOf(last.seat);
  if (last.alive) duel.mark(last, ACTED);
  const partner = last.role === "vanguard" && yetToAct(duel, side).find(({ role }) => role === "vanguard");
  if (partner) return { seat: partner.seat, newRound: false };

  const commanding = [1 - side, side].find((each) => yetToAct(duel, each).length > 0);
  if (commanding === undefined) {
    beginRound(duel);
    for (const player of duel.players) duel.unmark(player, ACTED);
  }
  return { seat: yield* nameWhoActs(duel, commanding ?? COOL), newRound: false };
}

/** Vanguards strike first, unless the leader is in danger. Whoever can't do much yet waits, as friends may free them. */
export const weighNext: Weigh = (mind, option) =>
  mind.aim(option, ({ role, hp, hand, judgement, faceDown }) => {
    const urge = role === "vanguard" ? 2 : hp <= 2 ? 3 : 0;
    return urge + 0.2 * hand.length + (hp <= 1 ? 1 : 0) - 3 * judgement.length - (faceDown ? 3 : 0);
  });
