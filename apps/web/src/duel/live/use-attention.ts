import { useRef, useState } from "react";
import { playSound, useTitle } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import { duelName } from "../words/modes.ts";

/** Someone who has only just answered is still looking, and needs no chime. */
const STILL_LOOKING_MS = 2000;

/** Says by the tab's title and a sound that it's the player's move. Returns what to tell when that changes. */
export function useAttention(): (needed: boolean) => void {
  const [needed, setNeeded] = useState(false);
  const answeredAt = useRef(0);
  useTitle(needed ? strings.yourMove : duelName);
  return (now) => {
    setNeeded(now);
    if (!now) answeredAt.current = Date.now();
    else if (document.hidden || Date.now() - answeredAt.current > STILL_LOOKING_MS) playSound("turn");
  };
}
