import { firstAdminPath } from "@taoyuan/server/admin/roles";
import { openHall } from "@taoyuan/server/hall";
import type { Chance } from "@taoyuan/server/platform/chance";
import type { Config } from "@taoyuan/server/platform/config";
import { banner, ownUrl } from "./banner.ts";
import { runErrand } from "./errands.ts";
import { openSideDoor } from "./side-door.ts";

/** All that was acknowledged is committed, so a shutdown that hangs can safely be cut short. */
const SHUTDOWN_PATIENCE_MS = 8000;

export async function runHall(config: Config, chance?: Chance): Promise<void> {
  const { platform, port, close } = await openHall(config, chance);
  const closeSideDoor = config.DATABASE_URL
    ? null
    : await openSideDoor(config.DATA_DIR, (errand) => {
        const done = runErrand(platform, errand, ownUrl(config, port));
        // A stop waits for chores, so a backup has the time to remove its unfinished file.
        void platform.chores.run("an errand", () => Promise.allSettled([done]));
        return done;
      });

  let closing = false;
  async function shutDown(): Promise<void> {
    if (closing) return;
    closing = true;
    setTimeout(() => process.exit(1), SHUTDOWN_PATIENCE_MS);
    closeSideDoor?.();
    await close();
    process.exit(0);
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, shutDown);
  // A log on a full disk must not end the hall.
  process.stderr.on("error", () => {});
  // One request's oversight must not end everyone's games.
  process.on("unhandledRejection", (err) => platform.log.error({ err }, "a rejection was not handled"));

  console.log(banner(config, port, await firstAdminPath(platform.db)));
}
