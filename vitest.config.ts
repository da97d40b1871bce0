import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These take minutes, and run once: several nodes, the installed package, outside packs, and whole games of each mode. */
const SYSTEM = [
  "apps/server/src/system/*.test.ts",
  "apps/cli/src/pack/*.test.ts",
  "apps/server/src/games/duel/{packs,guarded,modes}.test.ts",
];

const withHalls = {
  isolate: false, // compiling the database anew for each file would take longer than most tests
  env: { TZ: "Asia/Kathmandu" }, // so that whatever leans on the machine's zone shows
  globalSetup: "apps/server/src/testing/global-setup.ts",
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
};

export default defineConfig({
  test: {
    // Tests of the server spend much of their time waiting, and each holds a database in memory.
    maxWorkers: Math.min(4, Math.max(2, availableParallelism())),
    projects: [
      { test: { name: "packages", include: ["packages/*/src/**/*.test.ts"], isolate: false, testTimeout: 120_000 } },
      { test: { name: "web", include: ["apps/web/src/**/*.test.ts"], isolate: false, testTimeout: 60_000 } },
      { test: { name: "server", include: ["apps/{server,cli}/src/**/*.test.ts"], exclude: SYSTEM, ...withHalls } },
      { test: { name: "system", include: SYSTEM, ...withHalls } },
    ],
  },
});
