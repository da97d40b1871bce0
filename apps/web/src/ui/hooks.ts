import type { Text } from "@taoyuan/protocol";
import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";
import { useT } from "./i18n.ts";
import { strings } from "./strings.ts";
import { showError } from "./toast.tsx";

/** The latest value, for effects that shouldn't restart when it changes. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const ref = useRef(value);
  useLayoutEffect(() => {
    ref.current = value;
  });
  return ref;
}

/** Wraps what a button does: it runs once at a time, and a failure becomes a toast. Returns `[run, busy]`. */
export function useAction<Arguments extends unknown[]>(
  action: (...values: Arguments) => unknown,
): [run: (...values: Arguments) => void, busy: boolean] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const run = async (...values: Arguments): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await action(...values);
    } catch (error) {
      showError(error);
    }
    running.current = false;
    setBusy(false);
  };
  return [run, busy];
}

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const list = matchMedia(query);
      list.addEventListener("change", listener);
      return () => list.removeEventListener("change", listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** Renders again at this interval; null stops it. */
export function useTick(milliseconds: number | null): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (milliseconds === null) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

/** Names the tab while the component is shown. Null leaves the title as it is. */
export function useTitle(title: Text | string | null): void {
  const t = useT();
  const full = title === null ? null : `${typeof title === "string" ? title : t(title)} · ${t(strings.brand)}`;
  useEffect(() => {
    if (full === null) return;
    const before = document.title;
    document.title = full;
    return () => {
      document.title = before;
    };
  }, [full]);
}
