import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser resolves this name to loopback, yet treats it as any plain-http address on a local network. */
export const LAN_HOST = "hall.test";

export function findChromium(): string | null {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync) ?? null;
}
