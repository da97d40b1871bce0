import type { BotSpeed, Details } from "@taoyuan/protocol";
import { useEffect, useState } from "react";
import { api, connection, useApi, useChanges, useSession } from "../../session/index.ts";
import { showError } from "../../ui/index.ts";

export interface Pace {
  /** Null until the account's setting has loaded. */
  speed: BotSpeed | null;
  setSpeed(speed: BotSpeed): void;
  skipping: boolean;
  setSkipping(skipping: boolean): void;
}

/** Keeps the match told how fast its bots should move, while the viewer is `playing`. Only the `dead` can skip. */
export function usePace(match: string, playing: boolean, dead: boolean, round: number): Pace {
  const online = useSession().state === "online";
  const details = useApi(playing ? "GET /me/details" : null);
  const [unsaved, change] = useChanges<Details>(async (body) => {
    details.set(await api.call("PATCH /me/details", { body }));
  });
  const speed = unsaved.botSpeed ?? details.data?.botSpeed ?? null;
  const [wished, setSkipping] = useState(false);
  // One who comes back to life has not asked to skip their next death.
  if (wished && !dead) setSkipping(false);
  const skip = wished && dead && playing;

  // A rebuilt match has forgotten the wish, and a second tab may have replaced it.
  const renewal = skip || speed !== "normal" ? round : 0;

  // biome-ignore lint/correctness/useExhaustiveDependencies: each `renewal` sends it again
  useEffect(() => {
    if (!online || !playing || (speed === null && !skip)) return;
    // The match may have just ended, and a lost connection brings this round again.
    connection.request("match.pace", { match, speed: speed ?? "normal", skip }).catch(() => {});
  }, [match, online, playing, speed, skip, renewal]);

  return { speed, setSpeed: (botSpeed) => change({ botSpeed }).catch(showError), skipping: skip, setSkipping };
}
