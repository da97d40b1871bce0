import { limits } from "@taoyuan/protocol";
import type { ResultListener } from "../matches/hosted-game.ts";
import { SECOND } from "../platform/calendar.ts";
import type { Platform } from "../platform/platform.ts";
import { gapFor } from "../platform/socket/crowds.ts";
import { LOBBY } from "../platform/socket/hub.ts";
import { duelStandings } from "./duel-standings.ts";

const CHANGED = "standings:changed";
const GAP_MS = { forEachFollower: 10, longest: 30 * SECOND };

/** Keeps the lobby's top of the standings up to date: one read and one push, however many results and followers. */
export function followLeaders({ db, bus, hub, chores }: Platform): ResultListener {
  let stale = false;
  let sent = "";
  let readAt = Number.NEGATIVE_INFINITY;
  const outdate = (): void => {
    stale = true;
  };
  bus.subscribe(CHANGED, outdate);
  bus.onGap(outdate);
  chores.every(SECOND, "tell the lobby its leaders", async () => {
    const followers = hub.followersHere(LOBBY);
    if (!stale || !followers || performance.now() - readAt < gapFor(followers, GAP_MS)) return;
    stale = false;
    readAt = performance.now();
    const entries = (await duelStandings(db, { week: null, among: null }, 1, null)).entries.slice(
      0,
      limits.lobbyLeaders,
    );
    if (sent === JSON.stringify(entries)) return;
    sent = JSON.stringify(entries);
    await hub.pushHere(LOBBY, { type: "lobby.leaders", entries });
  });
  return async (_, { rated, ladder }) => (rated && !ladder ? () => bus.publish(CHANGED, null) : undefined);
}
