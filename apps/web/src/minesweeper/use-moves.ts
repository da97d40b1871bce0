import { Refusal } from "@taoyuan/protocol";
import { type Action, COVERED, chordOf, FLAG, type View } from "@taoyuan/protocol/minesweeper";
import { useMemo, useRef, useState } from "react";
import { type PressGuard, playSound, showError, usePressGuard } from "../ui/index.ts";
import { PRESSED } from "./marks.ts";
import type { SweepPosition } from "./types.ts";

export interface Moves {
  /** The board as it will be once the moves on their way have arrived, as far as the client can tell. */
  cells: number[];
  /** Opens a covered cell, or the rest around a number. */
  dig(cell: number): void;
  toggleFlag(cell: number): void;
  hint(): void;
  /** For the element around the board. */
  guard: PressGuard;
}

type Unnumbered<Each> = Each extends unknown ? Omit<Each, "n"> : never;

function foresee(view: View, actions: Action[]): number[] {
  const cells = view.cells.slice();
  for (const action of actions) {
    if (action.type === "hint") continue;
    const cell = action.y * view.width + action.x;
    if (action.type === "chord") for (const each of chordOf({ ...view, cells }, cell)) cells[each] = PRESSED;
    else if ((cells[cell] as number) >= 0) continue;
    else if (action.type === "open") cells[cell] = PRESSED;
    else cells[cell] = action.on ? FLAG : COVERED;
  }
  return cells;
}

/** A quick player's click can land on a cell that the click before has just opened, or after the last mine. */
const wasOvertaken = (error: unknown): boolean =>
  error instanceof Refusal && (error.code === "illegal_action" || error.code === "stale_prompt");

/** Sends each move at once, without waiting for the one before, and shows it meanwhile. */
export function useMoves({ view, prompt }: SweepPosition, act: (action: Action) => Promise<void>): Moves {
  const [sent, setSent] = useState<Action[]>([]);
  const counter = useRef(0);
  const next = prompt?.n ?? Number.POSITIVE_INFINITY;
  const cells = useMemo(
    () =>
      foresee(
        view,
        sent.filter(({ n }) => n >= next),
      ),
    [view, sent, next],
  );
  const at = (cell: number): { x: number; y: number } => ({ x: cell % view.width, y: Math.floor(cell / view.width) });
  // The board takes the place of a button or a countdown, and a number that of the cell that was just pressed.
  const boardGuard = usePressGuard(prompt ? "board" : null);
  const [lastOpened, setLastOpened] = useState<number | null>(null);
  const numberGuard = usePressGuard(lastOpened);

  function send(move: Unnumbered<Action>): void {
    if (!prompt || !boardGuard.allows()) return;
    const action = { ...move, n: Math.max(counter.current, next) };
    counter.current = action.n + 1;
    setSent((earlier) => [...earlier.filter(({ n }) => n >= next), action]);
    act(action).catch((error: unknown) => {
      setSent((all) => all.filter((each) => each !== action));
      if (!wasOvertaken(error)) showError(error);
    });
  }

  return {
    cells,
    guard: boardGuard,
    dig(cell) {
      if (cells[cell] === COVERED) {
        setLastOpened(cell);
        send({ type: "open", ...at(cell) });
      } else if ((cells[cell] as number) > 0 && chordOf({ ...view, cells }, cell).length > 0) {
        if (cell !== lastOpened || numberGuard.allows()) send({ type: "chord", ...at(cell) });
      }
    },
    toggleFlag(cell) {
      if (!prompt || (cells[cell] !== COVERED && cells[cell] !== FLAG)) return;
      playSound("card");
      send({ type: "flag", ...at(cell), on: cells[cell] === COVERED });
    },
    hint: () => send({ type: "hint" }),
  };
}
