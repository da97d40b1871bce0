// The match of the lesson or puzzle in hand. It outlasts a reload, and is resigned once the player has gone elsewhere.
import { useEffect } from "react";
import { connection, session, useSession } from "../../session/index.ts";
import { createSavedStore } from "../../ui/index.ts";

/** `path` is the page that shows it, and `board` the lesson's or puzzle's id. */
export const openMatch = createSavedStore<{ path: string; board: string; match: string } | null>("duel.practice", null);

export const isRunning = (match: string): boolean => session.get().running.some(({ id }) => id === match);

/** It may have just ended by itself. If the hall is out of reach, `Sweeper` tries again. */
export async function abandon(match: string): Promise<void> {
  if (isRunning(match)) await connection.request("match.resign", { match }).catch(() => {});
}

/** Resigns what a closed tab or a lost connection left running, so that the lobby doesn't offer to return to it. */
export function Sweeper(): null {
  const online = useSession().state === "online";
  useEffect(() => {
    const open = openMatch.get();
    if (online && open && open.path !== location.pathname && !document.hidden) void abandon(open.match);
  }, [online]);
  return null;
}
