import { type BrowserContext, test as base, type ConsoleMessage, expect, type Page } from "@playwright/test";
import { Hall, LAN_HOST, type Person } from "./hall.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export interface Visit {
  /** Logged in as this person; a visitor, if absent. */
  as?: Person;
  path?: string;
  /** 360 × 640, by touch. */
  phone?: boolean;
  /** The browser's language. English, if absent. */
  language?: "zh" | "en";
  /** What the device prefers. Dark, if absent. */
  prefers?: "light" | "dark";
  /** By a plain-http name, where the browser withholds the clipboard and `crypto.subtle`. */
  lan?: boolean;
}

interface Fixtures {
  /** Opens the hall on a device of its own. */
  open(visit?: Visit): Promise<Page>;
  /** Console errors that this test causes on purpose. Any other fails it, as does a request to another host. */
  expectedErrors: RegExp[];
  /** What the hall deals from: the test's title, after `E2E_SEED` if that is set. */
  seed: string;
}

interface WorkerFixtures {
  /** More of the hall's environment. A file whose tests need some extends `test`, and gets a hall of its own. */
  settings: Record<string, string>;
  hall: Hall;
}

/** Chromium logs each refusal by the API, and each try to reach a hall that a test has cut off. Neither is the page's. */
function isNetworkNoise(message: ConsoleMessage): boolean {
  const refused = /status of (4\d\d|503)/.test(message.text()) && message.location().url.includes("/api/v1/");
  return (
    refused ||
    /net::ERR_(CONNECTION_|INTERNET_DISCONNECTED|EMPTY_RESPONSE)|^WebSocket connection to/.test(message.text())
  );
}

function watch(context: BrowserContext, origin: string, faults: string[]): void {
  context.on("console", (message) => {
    if (message.type() === "error" && !isNetworkNoise(message))
      faults.push(`${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) => faults.push(error.error().stack ?? String(error.error())));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && url.origin !== origin) faults.push(`A request went to ${url}`);
  });
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  settings: [{}, { scope: "worker", option: true }],

  hall: [
    async ({ settings }, use) => {
      const hall = new Hall(settings);
      try {
        await hall.start();
        await use(hall);
      } finally {
        await hall.dispose();
      }
    },
    { scope: "worker", timeout: 120_000 },
  ],

  seed: [
    async ({ hall }, use, info) => {
      const seed = [process.env.E2E_SEED, info.title].filter(Boolean).join(" ");
      hall.seed(seed);
      await use(seed);
      if (info.status !== info.expectedStatus) console.error(`The hall's seed was ${JSON.stringify(seed)}.`);
    },
    { auto: true },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  expectedErrors: ({}, use) => use([]),

  open: async ({ browser, hall, expectedErrors }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async ({ as, path = "/", phone, language = "en", prefers = "dark", lan } = {}) => {
      const origin = lan ? hall.url.replace("127.0.0.1", LAN_HOST) : hall.url;
      const localStorage = as ? [{ name: "taoyuan.token", value: JSON.stringify(as.token) }] : [];
      const context = await browser.newContext({
        baseURL: origin,
        locale: language === "zh" ? "zh-CN" : "en-GB",
        colorScheme: prefers,
        storageState: as && { cookies: [], origins: [{ origin, localStorage }] },
        ...(phone && PHONE),
      });
      contexts.push(context);
      watch(context, origin, faults);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    hall.closeSockets();
    await hall.start(); // a test may have left it dead
    expect(faults.filter((fault) => !expectedErrors.some((pattern) => pattern.test(fault)))).toEqual([]);
  },
});
