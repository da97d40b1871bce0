import { useEffect, useState } from "react";
import { useLatest } from "../../ui/index.ts";

/** Time to watch the last blow land. */
const PAUSE_MS = 1200;

/** Whether the results are in sight: at once for a match that was already over, and otherwise just after it ends. */
export function useEnding(ended: boolean, onEnd: () => void): [open: boolean, setOpen: (open: boolean) => void] {
  const [endedBefore] = useState(ended);
  const [open, setOpen] = useState(ended);
  const latest = useLatest(onEnd);
  useEffect(() => {
    if (!ended || endedBefore) return;
    const timer = setTimeout(() => {
      latest.current();
      setOpen(true);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [ended, endedBefore, latest]);
  return [open, setOpen];
}
