import { defineConfig } from "@playwright/test";
import { findChromium } from "../scripts/programs.mjs";
import { LAN_HOST } from "./support/hall.ts";

/** For `npm test -- --systems`: other browsers, outside packs, whole games of the larger modes, and crowds. */
const SYSTEMS = /(other-browsers|packs|pack-data|modes-\w+|queue-teams|classes|tournaments)\.spec\.ts$/;

export default defineConfig({
  testDir: ".",
  projects: [
    { name: "chromium", testIgnore: SYSTEMS },
    { name: "systems", testMatch: SYSTEMS },
  ],
  outputDir: "../test-results",
  // Each worker runs a hall and a browser of its own.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 760 },
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu", // without one, emulating it costs more than drawing in software
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ],
    },
  },
});
