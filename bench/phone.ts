// The web client on a slow phone: four times slower than this machine, at 1 Mbit/s with round trips of 300 ms.
//   npm run bench phone
import { type Browser, chromium, type Page } from "@playwright/test";
import { WebSocket } from "ws";
import { Api, Connection } from "../packages/client/src/index.ts";
import { findChromium } from "../scripts/programs.mjs";
import { quantile, round } from "./load/drive.ts";
import { newStorage, PASSWORD, startHall } from "./load/hall.ts";

const SCREEN = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const LINK = { offline: false, latency: 300, downloadThroughput: 125_000, uploadThroughput: 125_000 };
const [VISITS, TAPS] = [5, 20];
const HEROES = ["guan_yu", "cao_cao", "sun_quan", "zhang_fei", "lu_bu", "zhao_yun", "gan_ning", "xu_chu"];
const ROLES = ["lord", "rebel", "loyalist", "rebel", "renegade", "rebel", "loyalist", "rebel"];

const storage = await newStorage("embedded");
const hall = await startHall(storage);
const api = new Api(hall.url);
const { token } = await api.call("POST /auth/register", { body: { name: "刘备", password: PASSWORD } });
const host = new Connection({ url: hall.url, token, WebSocket });

/** With nothing in its cache. */
async function newPhone(browser: Browser, localStorage: { name: string; value: string }[] = []): Promise<Page> {
  const storageState = { cookies: [], origins: [{ origin: hall.url, localStorage }] };
  const context = await browser.newContext({
    ...SCREEN,
    bypassCSP: true,
    baseURL: hall.url,
    locale: "zh-CN",
    storageState,
  });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", LINK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** From following the link to the frame that has the host in their seat. */
async function openInvitation(browser: Browser, table: string): Promise<number> {
  const page = await newPhone(browser);
  await page.goto(`/table/${table}`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    `document.querySelector("main")?.textContent.includes("刘备") && performance.now()`,
  );
  const ms = Number(await shown.jsonValue());
  await page.context().close();
  return ms;
}

/** From the finger's lifting to the frame after the one that shows the card picked, or put back. */
async function tapCards(browser: Browser): Promise<number[]> {
  const { cards } = await api.call("GET /duel/catalog");
  const hand = ["slash", "duel", "dismantle", "indulgence", "dodge", "peach"].map(
    (name) => cards.find((card) => card.name === name)?.id,
  );
  const seats = HEROES.map((hero, seat) => ({ hero, role: ROLES[seat], hand: seat ? [] : hand }));
  const options = { mode: "identity", seats: HEROES.length, turnSeconds: 0, setup: { seats } };
  const { match } = await host.request("match.start", { game: "duel", options, bots: "normal" });
  const page = await newPhone(browser, [{ name: "taoyuan.token", value: JSON.stringify(token) }]);
  await page.goto(`/match/${match}`, { waitUntil: "networkidle" });
  const card = page.locator('[data-pick="card"]').first();
  await card.waitFor();
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) {
    await page.waitForTimeout(700);
    const answered = page.evaluate(`new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
      const onFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      new MutationObserver((_, observer) => observer.disconnect() ?? onFrame())
        .observe(document.body, { subtree: true, attributeFilter: ["aria-pressed"] });
    }, { once: true, capture: true }))`);
    await card.tap();
    times.push(Number(await answered));
  }
  return times;
}

const summary = (times: number[]): object => ({
  "median ms": round(quantile(times, 0.5)),
  "longest ms": round(Math.max(...times)),
});

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--no-proxy-server"] });
const { table } = await host.request("table.create", { game: "duel", options: { mode: "single" }, private: true });
const visits = [];
for (let visit = 0; visit < VISITS; visit++) visits.push(await openInvitation(browser, table.id));
console.table({ "an invitation": summary(visits), "a tap, at eight seats": summary(await tapCards(browser)) });
await browser.close();
await hall.stop();
storage.remove();
process.exit(0);
