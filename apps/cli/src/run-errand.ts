import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readConfig } from "@taoyuan/server/platform/config";
import { httpUrl } from "@taoyuan/server/platform/network";
import { StartupError } from "@taoyuan/server/platform/startup-error";
import { DRAFT } from "@taoyuan/server/upkeep/backup-format";
import type { Errand } from "./errand.ts";
import { HallStopped, knock } from "./side-door.ts";
import { tuneV8 } from "./v8-settings.ts";

/** Has the errand done, whether or not the hall is running, and prints how it went. */
export async function send(errand: Errand): Promise<void> {
  const config = readConfig(process.env);
  const byHall = config.DATABASE_URL
    ? null
    : await knock(config.DATA_DIR, errand).catch((error) => {
        if (error instanceof HallStopped && errand.kind === "backup") rmSync(errand.file + DRAFT, { force: true });
        throw error;
      });
  if (byHall !== null) return console.log(byHall);
  if (!config.DATABASE_URL && !existsSync(join(config.DATA_DIR, "pg"))) {
    throw new StartupError(
      `There is no hall in ${config.DATA_DIR}. Set DATA_DIR or DATABASE_URL as the hall has them.`,
    );
  }
  tuneV8("memory");
  // Loaded only now: beside a running hall, a small server has no room for them.
  const { openPlatform } = await import("@taoyuan/server/platform/platform");
  const { runErrand } = await import("./errands.ts");
  const platform = await openPlatform(config, "visit");
  // So that an interrupted backup removes its unfinished file.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => platform.chores.stop());
  try {
    console.log(await runErrand(platform, errand, config.PUBLIC_URL ?? httpUrl("localhost", config.PORT)));
  } finally {
    await platform.close();
  }
}
