// Playwright drives only its own builds of WebKit and Firefox, so the system's are driven through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Builder, type WebDriver } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFirefox, findWebKit } from "../../scripts/programs.mjs";
import { test as base } from "./fixtures.ts";
import { startLanProxy } from "./lan-proxy.ts";

export type Engine = "WebKit" | "Firefox";
export const installed = { WebKit: findWebKit(), Firefox: findFirefox() };

interface Launch {
  driver: string;
  env: Record<string, string>;
  capabilities: Record<string, unknown>;
  stop?(): void;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function webKit(): Promise<Launch> {
  const { driver, xvfb } = installed.WebKit;
  const screen = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(screen.stdout, "data");
  return {
    driver,
    env: {
      DISPLAY: `:${String(number).trim()}`,
      GDK_BACKEND: "x11",
      // Without a GPU, emulating one costs more than drawing in software.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
    capabilities: { browserName: "MiniBrowser" },
    stop: () => screen.kill(),
  };
}

async function firefox(): Promise<Launch> {
  const { driver, binary } = installed.Firefox;
  const capabilities = { browserName: "firefox", "moz:firefoxOptions": { binary, args: ["-headless"] } };
  return { driver, env: {}, capabilities };
}

interface Fixtures {
  engine: Engine;
  /** The browser, at the hall's lobby by a plain-http name, with a profile that nobody has used. */
  driver: WebDriver;
}

export const test = base.extend<Fixtures>({
  engine: ["WebKit", { option: true }],

  driver: async ({ engine, hall }, use) => {
    const home = mkdtempSync(join(tmpdir(), "taoyuan-browser-"));
    const proxy = await startLanProxy(hall.url);
    const launch = await (engine === "WebKit" ? webKit() : firefox());
    const port = await findFreePort();
    const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...launch.env };
    const service = new DriverService(launch.driver, { port, args: [`--port=${port}`], env, loopback: true });
    let driver: WebDriver | undefined;
    try {
      driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(await service.start())
        .withCapabilities({
          ...launch.capabilities,
          proxy: { proxyType: "manual", httpProxy: proxy.address, sslProxy: proxy.address },
        })
        .build();
      await driver.get(proxy.origin);
      await use(driver);
    } finally {
      // A browser that hangs never answers, and ends with its driver or its screen.
      await Promise.race([driver?.quit().catch(() => {}), setTimeout(10_000, null, { ref: false })]);
      await service.kill();
      launch.stop?.();
      proxy.close();
      hall.closeSockets();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});
