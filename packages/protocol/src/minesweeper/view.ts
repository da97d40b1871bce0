import type { Seat } from "../basics.ts";
import { type BoardSettings, neighboursOf } from "./board.ts";
import type { Advice, Event, Fate, Mode } from "./events.ts";

/** A cell in a view is one of these, or its number from 0 to 8. */
export const COVERED = -1;
export const FLAG = -2;

export interface Sweeper {
  opened: number;
  /** Null while the seat sweeps. */
  fate: Fate | null;
  finishedAt: number | null;
}

export interface View extends BoardSettings {
  seat: Seat | null;
  mode: Mode;
  day: string | null;
  /** The viewer's own board, row by row. A spectator has the lone player's, or only the opening of a race. */
  cells: number[];
  /** Where a board that is shared with others is first opened. */
  start: number | null;
  seats: Sweeper[];
  countdownUntil: number | null;
  beganAt: number | null;
  deadline: number | null;
  endedAt: number | null;
  hints: number;
  /** The last hint while it still applies; after a loss, the safe move that there was. */
  advice: Advice | null;
  exploded: number[];
  /** Known only at the end. */
  solution: { mines: number[]; threeBV: number } | null;
  /** Whether the run entered a hall of fame. */
  ranked: boolean;
}

export function emptyView(seat: Seat | null): View {
  return {
    seat,
    mode: "solo",
    day: null,
    width: 0,
    height: 0,
    mines: 0,
    noGuess: true,
    cells: [],
    start: null,
    seats: [],
    countdownUntil: null,
    beganAt: null,
    deadline: null,
    endedAt: null,
    hints: 0,
    advice: null,
    exploded: [],
    solution: null,
    ranked: false,
  };
}

/** The seat whose board the view shows. */
export function subjectOf({ seat, mode }: View): Seat | null {
  return mode === "race" ? seat : 0;
}

/** The mine counter. Too many flags take it below zero. */
export function minesLeft({ mines, cells }: Pick<View, "mines" | "cells">): number {
  return mines - cells.filter((value) => value === FLAG).length;
}

/** The cells that a chord on `cell` opens: none unless it is a number with as many flags around it. */
export function chordOf(board: Pick<View, "width" | "height" | "cells">, cell: number): number[] {
  const around = neighboursOf(board, cell);
  const flags = around.filter((each) => board.cells[each] === FLAG);
  return flags.length === board.cells[cell] ? around.filter((each) => board.cells[each] === COVERED) : [];
}

function advance(view: View, seat: Seat | null, count: number): Sweeper[] {
  return view.seats.map((each, index) => ((seat ?? index) === index ? { ...each, opened: each.opened + count } : each));
}

function open(view: View, { seat, cells: opened, numbers }: Extract<Event, { type: "opened" }>): View {
  const seats = advance(view, seat, opened.length);
  if (seat !== null && seat !== subjectOf(view)) return { ...view, seats };
  const cells = view.cells.slice();
  for (const [index, cell] of opened.entries()) cells[cell] = numbers[index] as number;
  const stands = view.advice?.kind === "safe" && !opened.includes(view.advice.cell);
  return { ...view, seats, cells, advice: stands ? view.advice : null };
}

function onOwnBoard(view: View, event: Extract<Event, { type: "flagged" | "hinted" | "exploded" | "reviewed" }>): View {
  switch (event.type) {
    case "flagged": {
      const cells = view.cells.slice();
      cells[event.cell] = event.on ? FLAG : COVERED;
      return { ...view, cells };
    }
    case "hinted":
      return { ...view, hints: view.hints + 1, advice: event.advice };
    case "exploded":
      return { ...view, exploded: event.cells, advice: null };
    case "reviewed":
      return { ...view, advice: event.advice };
  }
}

export function reduce(view: View, event: Event): View {
  switch (event.type) {
    case "started": {
      const { settings, mode, start, day } = event;
      const cells = new Array<number>(settings.width * settings.height).fill(COVERED);
      const seats = Array.from({ length: event.seats }, () => ({ opened: 0, fate: null, finishedAt: null }));
      return { ...view, ...settings, mode, start, day, cells, seats };
    }
    case "countdown":
      return { ...view, countdownUntil: event.until };
    case "began":
      return { ...view, countdownUntil: null, beganAt: event.at, deadline: event.deadline };
    case "opened":
      return open(view, event);
    case "advanced":
      return { ...view, seats: advance(view, event.seat, event.count) };
    case "finished": {
      const { seat, fate, at: finishedAt } = event;
      return {
        ...view,
        seats: view.seats.map((each, index) => (index === seat ? { ...each, fate, finishedAt } : each)),
      };
    }
    case "revealed":
      return { ...view, solution: { mines: event.mines, threeBV: event.threeBV } };
    case "ended":
      return { ...view, countdownUntil: null, endedAt: event.at, ranked: event.ranked };
    case "flagged":
    case "hinted":
    case "exploded":
    case "reviewed":
      // A finished match's record holds every racer's events.
      return event.seat === subjectOf(view) ? onOwnBoard(view, event) : view;
    default:
      // A newer hall may tell of more.
      event satisfies never;
      return view;
  }
}
