import { useEffect, useRef } from "react";

const GATHER_MS = 250;

/** A burst of news costs one request. */
export function useGathered(reload: () => void, extraMs = 0): () => void {
  const timer = useRef<number | undefined>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  return () => {
    timer.current ??= window.setTimeout(() => {
      timer.current = undefined;
      reload();
    }, GATHER_MS + extraMs);
  };
}
