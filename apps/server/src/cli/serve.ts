import { firstAdminPath } from "../admin/roles.ts";
import { openHall } from "../hall.ts";
import { readConfig } from "../platform/config.ts";
import { banner, ownUrl } from "./banner.ts";
import { runErrand } from "./errands.ts";
import { openSideDoor } from "./side-door.ts";
import { tuneV8 } from "./v8-settings.ts";

/** All that was acknowledged is committed, so a shutdown that hangs can safely be cut short. */
const SHUTDOWN_PATIENCE_MS = 8000;

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const config = readConfig(lan ? { ...process.env, HOST: "0.0.0.0" } : process.env);
  tuneV8();
  const { platform, port, close } = await openHall(config);
  const closeSideDoor = config.DATABASE_URL
    ? null
    : await openSideDoor(config.DATA_DIR, (errand) => runErrand(platform, errand, ownUrl(config, port)));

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
  // One request's oversight must not end everyone's games.
  process.on("unhandledRejection", (err) => platform.log.error({ err }, "a rejection was not handled"));

  console.log(banner(config, port, await firstAdminPath(platform.db)));
}
