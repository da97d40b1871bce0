import { type MouseEvent, useEffect, useLayoutEffect, useRef, useState } from "react";

/** Nobody reads something and answers it sooner than this. */
const REACTION_MS = 300;
/** The longest that systems wait for the second half of a double click. */
const DOUBLE_PRESS_MS = 500;
/** Presses that keep coming this fast, of one key or on one spot, are still the one burst. */
const BURST = { ms: 350, px: 24 };

type Source = { key: string; x: number; y: number };

/** The latest press: when it began, whether it repeats the one before, and whether a click may yet come of it. */
let press = { key: "", x: 0, y: 0, at: Number.NEGATIVE_INFINITY, repeats: false, open: false };

function begin({ timeStamp }: Event, source: Source): void {
  const repeats = source.key === press.key && Math.hypot(source.x - press.x, source.y - press.y) < BURST.px;
  press = { ...source, at: timeStamp, repeats, open: true };
}

function listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  globalThis.addEventListener?.(type, listener, true);
}

listen("pointerdown", (event) => begin(event, { key: "", x: event.clientX, y: event.clientY }));
listen("keydown", (event) => {
  if (event.repeat) press.open = true;
  else begin(event, { key: event.key, x: 0, y: 0 });
});
listen("keyup", ({ key }) => {
  if (key !== " ") press.open = false; // Space clicks as it comes up
});
listen("click", (event) => {
  // A screen reader's click is a press by itself.
  if (!press.open) begin(event, { key: "", x: event.clientX, y: event.clientY });
  press.open = false;
});

export interface PressGuard {
  /** Whether the press under way can have been meant for what is asked now. Ask before acting on a key. */
  allows(): boolean;
  /** For an element around the buttons that answer. It stops the clicks that `allows` would. */
  props: {
    "aria-disabled": true | undefined;
    "data-settling": true | undefined;
    onClickCapture(event: MouseEvent): void;
  };
}

/**
 * Keeps a press that was meant for one prompt from answering the next: the second half of a double tap, a key that is
 * held down, a finger that was already on its way. `asking` changes whenever the same press would mean something else.
 * Null lets every press through, for a player who has shown that they saw the prompt by picking or typing something.
 */
export function usePressGuard(asking: string | number | null): PressGuard {
  const opensAt = useRef(Number.NEGATIVE_INFINITY);
  const [settled, setSettled] = useState<typeof asking>(null);
  const settling = asking !== null && asking !== settled;

  useLayoutEffect(() => {
    const soonest = Math.max(performance.now() + REACTION_MS, press.at + DOUBLE_PRESS_MS);
    opensAt.current = asking === null ? Number.NEGATIVE_INFINITY : soonest;
    setSettled(null);
  }, [asking]);

  useEffect(() => {
    if (!settling) return;
    let timer: ReturnType<typeof setTimeout>;
    const look = (): void => {
      const wait = opensAt.current - performance.now();
      if (wait < 0) setSettled(asking);
      else timer = setTimeout(look, wait + 1);
    };
    look();
    return () => clearTimeout(timer);
  }, [settling, asking]);

  function allows(): boolean {
    if (press.at >= opensAt.current) return true;
    if (press.repeats) opensAt.current = Math.max(opensAt.current, press.at + BURST.ms);
    return false;
  }

  function onClickCapture(event: MouseEvent): void {
    if (allows()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const flag = settling || undefined;
  return { allows, props: { "aria-disabled": flag, "data-settling": flag, onClickCapture } };
}
