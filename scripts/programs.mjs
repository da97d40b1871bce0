import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is on the PATH or in one of the other folders. */
export function findProgram(names, otherFolders = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...otherFolders];
  const files = names.map((name) => (process.platform === "win32" ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find((path) => existsSync(path));
}

/** Debian keeps Postgres's own programs off the PATH, in a folder for each version. */
export function findInitdb() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  return findProgram(
    ["initdb"],
    versions.map((version) => join(debian, version, "bin")),
  );
}

export const findRedis = () => findProgram(["valkey-server", "redis-server"]);

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome", "Google Chrome"];
  const folders = ["/Applications/Google Chrome.app/Contents/MacOS", "C:\\Program Files\\Google\\Chrome\\Application"];
  return process.env.CHROMIUM || findProgram(names, folders);
}

/** WebKitGTK's driver, which knows where its browser is, and a screen for it. */
export function findWebKit() {
  const [driver, xvfb] = [findProgram(["WebKitWebDriver"]), findProgram(["Xvfb"])];
  return driver && xvfb ? { driver, xvfb } : undefined;
}

export function findFirefox() {
  const binary = findProgram(["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS"]);
  const driver = findProgram(["geckodriver"]);
  return driver && binary ? { driver, binary } : undefined;
}
