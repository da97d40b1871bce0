import { existsSync } from "node:fs";
import { join } from "node:path";
import { readConfig } from "../platform/config.ts";
import { httpUrl } from "../platform/network.ts";
import { openPlatform } from "../platform/platform.ts";
import { StartupError } from "../platform/startup-error.ts";
import { type Errand, runErrand } from "./errands.ts";
import { knock } from "./side-door.ts";

/** Has the errand done, whether or not the hall is running, and prints how it went. */
export async function send(errand: Errand): Promise<void> {
  const config = readConfig(process.env);
  const byHall = config.DATABASE_URL ? null : await knock(config.DATA_DIR, errand);
  if (byHall !== null) return console.log(byHall);
  if (!config.DATABASE_URL && !existsSync(join(config.DATA_DIR, "pg"))) {
    throw new StartupError(
      `There is no hall in ${config.DATA_DIR}. Set DATA_DIR or DATABASE_URL as the hall has them.`,
    );
  }
  const platform = await openPlatform(config, "visit");
  try {
    console.log(await runErrand(platform, errand, config.PUBLIC_URL ?? httpUrl("localhost", config.PORT)));
  } finally {
    await platform.close();
  }
}
