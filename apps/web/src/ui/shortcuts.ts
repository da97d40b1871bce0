import { useEffect } from "react";
import { useLatest } from "./hooks.ts";

const isWithin = ({ target }: KeyboardEvent, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Whether the browser takes this key to press the focused button or link. */
export function pressesControl(event: KeyboardEvent): boolean {
  return (event.key === "Enter" || event.key === " ") && isWithin(event, "button, a, summary");
}

/** Hears plain keys, unless a field, a dialog or a scrolling log has the focus. `onKey` says if it used one. */
export function useShortcuts(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useLatest(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (isWithin(event, "input, textarea, select, [aria-modal], [data-log]")) return;
      if (latest.current(event)) event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [latest]);
}
