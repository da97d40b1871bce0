import { useEffect } from "react";
import { useLatest } from "../../ui/index.ts";

/** Hears plain keys, in lower case, unless a field or a focused button needs them. `onKey` says if it used one. */
export function useKeys(onKey: (key: string) => boolean): void {
  const latest = useLatest(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      const taken = key === "Enter" || key === " " ? "input, textarea, button, a, summary" : "input, textarea";
      if (repeat || ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(taken))) return;
      if (latest.current(key.toLowerCase())) event.preventDefault();
    };
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, [latest]);
}
