// The matches of lessons and puzzles. Each outlasts a reload, and is resigned once the tab that holds it has let it go.
import { useEffect } from "react";
import { connection, session, useSession } from "../../session/index.ts";
import { createSavedStore } from "../../ui/index.ts";

/** `path` is the page that shows it, and `board` the lesson's or puzzle's id. `left` is set as that page is unloaded. */
type OpenMatch = { path: string; board: string; match: string; left: boolean };

/** Of all this device's tabs, oldest first. */
const openMatches = createSavedStore<OpenMatch[]>("duel.practices", []);

const isRunning = (match: string): boolean => session.get().running.some(({ id }) => id === match);

function note(open: OpenMatch): void {
  const others = openMatches.get().filter(({ match }) => match !== open.match && isRunning(match));
  openMatches.set([...others, open]);
}

/** It may have just ended by itself. */
export async function abandon(match: string): Promise<void> {
  if (isRunning(match)) await connection.request("match.resign", { match }).catch(() => {});
}

export interface Hold {
  match: string;
  /** Call it when the match is no longer shown. */
  release(): void;
}

/** Makes the match this tab's own. */
export function hold(open: Omit<OpenMatch, "left">): Hold {
  const stay = (): void => note({ ...open, left: false });
  const leave = (): void => note({ ...open, left: true });
  stay();
  addEventListener("pagehide", leave);
  addEventListener("pageshow", stay);
  return {
    match: open.match,
    release() {
      removeEventListener("pagehide", leave);
      removeEventListener("pageshow", stay);
      leave(); // if the hall is out of reach, `Sweeper` tries again
      void abandon(open.match);
    },
  };
}

/** This board's running match. One that another tab may still be showing is only borrowed, and so never resigned. */
export function resume(board: string): Hold | null {
  const open = openMatches
    .get()
    .filter((each) => each.board === board && isRunning(each.match))
    .pop();
  if (!open) return null;
  return open.left ? hold(open) : { match: open.match, release() {} };
}

/** Resigns what a closed tab or a lost connection left running, so that the lobby doesn't offer to return to it. */
export function Sweeper(): null {
  const online = useSession().state === "online";
  useEffect(() => {
    if (!online || document.hidden) return;
    for (const { left, path, match } of openMatches.get()) if (left && path !== location.pathname) void abandon(match);
  }, [online]);
  return null;
}
