import type { Archive } from "../matches/archive.ts";
import type { HostedGame, ResultListener } from "../matches/hosted-game.ts";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Exporters } from "../profiles/export.ts";
import type { Switches } from "../switches/switches.ts";

export interface GameServices {
  platform: Platform;
  archive: Archive;
  switches: Switches;
}

/** What one game adds to the server. */
export interface GameFeature<Key extends keyof Handlers> {
  hosted?: HostedGame;
  handlers: Pick<Handlers, Key>;
  /** Hears of every game's results. */
  onResult?: ResultListener;
  exporters?: Exporters;
}
