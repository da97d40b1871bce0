import { useRef, useState } from "react";
import { playSound, useTitle } from "../../ui/index.ts";
import { duelName } from "../names.ts";
import { strings } from "../strings.ts";

/** Someone who has only just answered is still looking, and needs no chime. */
const STILL_LOOKING_MS = 2000;

/** Says by the tab's title and a sound that it's the player's move. Returns what to tell when that changes. */
export function useAttention(): (needed: boolean) => void {
  const [needed, setNeeded] = useState(false);
  const answeredAt = useRef(Number.NEGATIVE_INFINITY);
  useTitle(needed ? strings.yourMove : duelName);
  return (now) => {
    setNeeded(now);
    if (!now) answeredAt.current = performance.now();
    else if (document.hidden || performance.now() - answeredAt.current > STILL_LOOKING_MS) playSound("turn");
  };
}
