import { COVERED, FLAG, neighboursOf, type View } from "@taoyuan/protocol/minesweeper";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { cx, useT } from "../ui/index.ts";
import styles from "./board.module.css";
import { CellRow, cellId } from "./cells.tsx";
import { Edges } from "./edges.tsx";
import { marksOf, PRESSED } from "./marks.ts";
import { strings } from "./strings.ts";
import type { Moves } from "./use-moves.ts";
import { usePointer } from "./use-pointer.ts";
import type { Zoom } from "./use-zoom.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-50, 0],
  End: [50, 0],
  PageUp: [0, -50],
  PageDown: [0, 50],
};
/** Thousands of cells fading at once would stutter. */
const MOST_CELLS_ANIMATED = 480;

type BoardProps = {
  view: View;
  moves: Moves;
  zoom: Zoom;
  /** Whether the viewer may move now. */
  active: boolean;
  /** Whether a tap flags and a long press opens. */
  flagging: boolean;
  /** Where the view and the keyboard's cursor begin. */
  firstCell: number;
  /** By lower-case key. */
  shortcuts: Record<string, (() => void) | undefined>;
};

/** Holding a number down shows the cells that it speaks of. */
function withPress(view: View, cells: number[], pressed: number | null): number[] {
  if (pressed === null) return cells;
  const down = (cells[pressed] as number) > 0 ? neighboursOf(view, pressed) : [pressed];
  return cells.map((value, cell) => (value === COVERED && down.includes(cell) ? PRESSED : value));
}

function bringIntoView(cell: number, where: ScrollLogicalPosition): void {
  document.getElementById(cellId(cell))?.scrollIntoView({ block: where, inline: where });
}

export function Board({ view, moves, zoom, active, flagging, firstCell, shortcuts }: BoardProps): ReactNode {
  const t = useT();
  const { width, height, advice } = view;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(firstCell);
  const [byKeys, setByKeys] = useState(false);

  const isOpen = (cell: number): boolean => (moves.cells[cell] as number) >= 0;
  const pointAt = (move: (cell: number) => void) => (cell: number) => {
    setCursor(cell);
    setByKeys(false);
    move(cell);
  };
  // There is nothing to flag on an untouched board, and a number is never flagged.
  const tapFlags = (cell: number): boolean =>
    flagging && !isOpen(cell) && (view.beganAt !== null || moves.cells[cell] === FLAG);
  const { pressed, handlers, onScroll } = usePointer(
    {
      primary: pointAt((cell) => (tapFlags(cell) ? moves.toggleFlag(cell) : moves.dig(cell))),
      secondary: pointAt((cell) => (flagging ? moves.dig(cell) : moves.toggleFlag(cell))),
      around: pointAt((cell) => isOpen(cell) && moves.dig(cell)),
    },
    zoom,
  );

  const safeCell = advice?.kind === "safe" ? advice.cell : null;
  const [opening] = useState(firstCell);
  useEffect(() => {
    grid.current?.focus({ preventScroll: true });
    // A frame later, when the cells have their size.
    const frame = requestAnimationFrame(() => bringIntoView(opening, "center"));
    return () => cancelAnimationFrame(frame);
  }, [opening]);
  // Before the hint is painted, so that an Enter right after it can't land on the old cell.
  useLayoutEffect(() => {
    if (safeCell === null) return;
    grid.current?.focus({ preventScroll: true });
    setCursor(safeCell);
    const frame = requestAnimationFrame(() => bringIntoView(safeCell, "center"));
    return () => cancelAnimationFrame(frame);
  }, [safeCell]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const dig = (): void => moves.dig(cursor);
    const keys: BoardProps["shortcuts"] = { " ": dig, enter: dig, f: () => moves.toggleFlag(cursor), ...shortcuts };
    const command = keys[event.key.toLowerCase()];
    if (!step && !command) return;
    event.preventDefault();
    setByKeys(true);
    if (!step) return void (event.repeat || command?.());
    const x = Math.min(width - 1, Math.max(0, (cursor % width) + step[0]));
    const y = Math.min(height - 1, Math.max(0, Math.floor(cursor / width) + step[1]));
    setCursor(y * width + x);
    bringIntoView(y * width + x, "nearest");
  }

  const marks = marksOf(view, withPress(view, moves.cells, active && !flagging ? pressed : null));
  const firsts = Array.from({ length: height }, (_, y) => y * width);
  return (
    <>
      <div ref={zoom.viewport} className={styles.viewport} onScroll={onScroll}>
        {/* biome-ignore lint/a11y/useSemanticElements: a table's layout is too slow for 2,500 cells */}
        <div
          ref={grid}
          role="grid"
          tabIndex={0}
          aria-label={t(strings.board)}
          aria-readonly={!active}
          aria-activedescendant={cellId(cursor)}
          className={cx(
            styles.board,
            active && styles.active,
            byKeys && styles.byKeys,
            marks.length <= MOST_CELLS_ANIMATED && styles.animated,
            view.exploded.length > 0 && styles.shaken,
          )}
          style={{ "--side": `${zoom.side}px` } as CSSProperties}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => key === "Tab" && setByKeys(true)}
          {...handlers}
        >
          {firsts.map((first) => (
            <CellRow
              key={first}
              first={first}
              marks={marks.slice(first, first + width)}
              cursor={cursor >= first && cursor < first + width ? cursor : null}
            />
          ))}
        </div>
      </div>
      <Edges zoom={zoom} />
    </>
  );
}
