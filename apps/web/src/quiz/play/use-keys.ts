import { pressesControl, useShortcuts } from "../../ui/index.ts";

/** Gives keys in lower case. One that is held down counts once, or it would answer the next question too. */
export function useKeys(onKey: (key: string) => boolean): void {
  useShortcuts((event) => !event.repeat && !pressesControl(event) && onKey(event.key.toLowerCase()));
}
