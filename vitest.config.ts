import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "packages", include: ["packages/*/src/**/*.test.ts"], isolate: false, testTimeout: 120_000 } },
      { test: { name: "web", include: ["apps/web/src/**/*.test.ts"], isolate: false } },
      {
        test: {
          name: "server",
          include: ["apps/server/src/**/*.test.ts"],
          globalSetup: "apps/server/src/testing/global-setup.ts",
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000, interval: 20 } },
        },
      },
    ],
  },
});
