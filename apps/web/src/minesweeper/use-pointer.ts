import { type DOMAttributes, type MouseEvent, type TouchEvent, useEffect, useRef, useState } from "react";
import { useLatest } from "../ui/index.ts";
import type { Zoom } from "./use-zoom.ts";

const LONG_PRESS_MS = 350;
/** A finger that moves further than this is panning. */
const SLOP_PX = 10;
/** A touch so soon after the board moved only stops it. */
const GLIDE_MS = 80;
const BUTTON = { left: 0, middle: 1, right: 2 };
const LEFT_AND_RIGHT = 3;

export interface Gestures {
  /** A click or a tap. */
  primary(cell: number): void;
  /** A right click or a long press. */
  secondary(cell: number): void;
  /** The middle button, or both. It never opens the cell itself. */
  around(cell: number): void;
}

type Finger = { cell: number; x: number; y: number; timer: ReturnType<typeof setTimeout> };
type Pointer = { pressed: number | null; handlers: DOMAttributes<HTMLElement>; onScroll(): void };

function cellAt({ target }: { target: EventTarget }): number | null {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-cell]")?.dataset.cell : undefined;
  return cell === undefined ? null : Number(cell);
}

function spread({ touches }: TouchEvent): number {
  const [one, other] = [touches[0], touches[1]];
  return one && other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
}

/** Mouse and touch on the board. Panning is the browser's own scrolling; two fingers zoom. */
export function usePointer(gestures: Gestures, zoom: Zoom): Pointer {
  const latest = useLatest(gestures);
  const [pressed, setPressed] = useState<number | null>(null);
  const button = useRef<"primary" | "around" | null>(null);
  const finger = useRef<Finger | null>(null);
  const pinch = useRef<{ spread: number; side: number } | null>(null);
  const scrolledAt = useRef(0);
  useEffect(() => () => clearTimeout(finger.current?.timer), []);

  function release(): void {
    clearTimeout(finger.current?.timer);
    finger.current = null;
    button.current = null;
    setPressed(null);
  }

  function onMouseDown(event: MouseEvent): void {
    const cell = cellAt(event);
    if (cell === null || event.button > BUTTON.right) return;
    if (event.button === BUTTON.middle) event.preventDefault(); // or the browser starts to scroll
    if (event.button === BUTTON.middle || event.buttons === LEFT_AND_RIGHT) button.current = "around";
    else if (event.button === BUTTON.left && !event.ctrlKey) button.current = "primary";
    else gestures.secondary(cell);
    if (button.current) setPressed(cell);
  }

  function onMouseUp(event: MouseEvent): void {
    const cell = cellAt(event);
    if (cell !== null && button.current) gestures[button.current](cell);
    release();
  }

  function onTouchStart(event: TouchEvent): void {
    release();
    const [cell, touch] = [cellAt(event), event.touches[0]];
    pinch.current = event.touches.length > 1 ? { spread: spread(event), side: zoom.side } : null;
    if (cell === null || !touch || pinch.current || performance.now() - scrolledAt.current < GLIDE_MS) return;
    const timer = setTimeout(() => {
      release();
      navigator.vibrate?.(15);
      latest.current.secondary(cell);
    }, LONG_PRESS_MS);
    finger.current = { cell, x: touch.clientX, y: touch.clientY, timer };
    setPressed(cell);
  }

  function onTouchMove(event: TouchEvent): void {
    const [down, touch] = [finger.current, event.touches[0]];
    if (down && touch && Math.hypot(touch.clientX - down.x, touch.clientY - down.y) > SLOP_PX) release();
    if (pinch.current?.spread && spread(event))
      zoom.setSide((pinch.current.side * spread(event)) / pinch.current.spread);
  }

  function onTouchEnd(event: TouchEvent): void {
    if (event.cancelable) event.preventDefault(); // or the browser follows it with a mouse click
    if (finger.current) gestures.primary(finger.current.cell);
    release();
  }

  return {
    pressed,
    handlers: {
      ...{ onMouseDown, onMouseUp, onTouchStart, onTouchMove, onTouchEnd },
      onMouseOver: (event) => button.current && setPressed(cellAt(event)),
      onMouseLeave: release,
      onTouchCancel: release,
      onContextMenu: (event) => event.preventDefault(),
    },
    onScroll() {
      if (pinch.current === null) scrolledAt.current = performance.now();
    },
  };
}
