import type { Chance } from "@taoyuan/server/platform/chance";
import { readConfig } from "@taoyuan/server/platform/config";
import { tuneV8 } from "./v8-settings.ts";

export async function serve({ lan }: { lan?: boolean }, chance?: Chance): Promise<void> {
  const config = readConfig(lan ? { ...process.env, HOST: "0.0.0.0" } : process.env);
  tuneV8(config.DATABASE_URL ? "time" : "memory");
  await (await import("./run-hall.ts")).runHall(config, chance);
}
