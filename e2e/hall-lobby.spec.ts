import { gzipSync } from "node:zlib";
import type { WebSocketRoute } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, PASSWORD, test } from "./support/index.ts";

test("the hall follows the browser's language, and remembers a switch", async ({ open }) => {
  const page = await open({ language: "zh" });
  await expect(page.getByRole("heading", { name: "牌桌" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page).toHaveTitle("大厅 · 桃园");
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Tables" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the hall's screens fit a phone and pass axe", async ({ open }) => {
  const page = await open({ phone: true, lan: true });
  const check = async (sign) => {
    await expect(sign).toBeVisible();
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await expectFitsPhone(page);
    await expectAccessible(page);
  };
  await check(page.getByRole("button", { name: "Start the tutorial" }));
  await page.getByRole("button", { name: "Menu" }).tap();
  await check(page.getByRole("dialog"));
  await page.getByRole("dialog").getByRole("link", { name: "Standings" }).tap();
  await check(page.getByRole("heading", { name: "Tiers" }));
  await page.goto("/about");
  await check(page.getByText("CC BY 3.0").first());
  await page.goto("/no/such/page");
  await check(page.getByRole("heading", { name: "An empty fort" }));
});

test("chat is live, shows markup as text, waits for an IME, and obeys the host", async ({ hall, open }) => {
  const [admin, ann, bob] = [await hall.admin(), await hall.register(), await hall.register()];
  const [speaker, reader] = [await open({ as: ann }), await open({ as: bob })];
  const draft = speaker.getByRole("textbox", { name: "Message" });
  const text = `<b>你好</b> ${ann.name}`;

  await draft.fill("nihao");
  await draft.dispatchEvent("keydown", { key: "Enter", isComposing: true, bubbles: true });
  await draft.dispatchEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true });
  await expect(draft).toHaveValue("nihao");
  await draft.fill("x".repeat(301));
  await expect(speaker.getByRole("alert")).toHaveText("A message has at most 300 characters");
  await draft.fill(text);
  await draft.press("Enter");
  await expect(reader.getByRole("log")).toContainText(text);
  await expect(reader.getByRole("log")).not.toContainText("nihao");
  await expectAccessible(reader);

  await reader.getByRole("button", { name: `Options for ${ann.name}'s message` }).click();
  await reader.getByRole("button", { name: "Report" }).click();
  await reader.getByLabel("Reason (optional)").fill("rude");
  await reader.getByRole("button", { name: "Report" }).click();
  await expect(reader.getByText("Reported to the host")).toBeVisible();
  const report = (await admin.api.call("GET /admin/reports")).reports.find(({ by }) => by.id === bob.id);
  expect(report).toMatchObject({ reason: "rude", message: { text } });
  await admin.api.call("DELETE /admin/messages/:id", { params: { id: report.message.id } });
  await expect(reader.getByRole("log")).not.toContainText(text);
});

test("a first message stays when it overtakes an empty history, and goes if deleted while away", async ({
  hall,
  open,
}) => {
  const [admin, ann] = [await hall.admin(), await hall.register()];
  const speaker = await ann.connect();
  const page = await open({ path: "/about" });
  let said: { id: number } | undefined;
  let toPage: WebSocketRoute;
  // Tests share the lobby, so its history is emptied here. The first one is held back until a message has passed it.
  await page.routeWebSocket(/\/ws$/, (socket) => {
    toPage = socket;
    let held: string | undefined;
    socket.connectToServer().onMessage(async (text) => {
      const frame = JSON.parse(String(text));
      if (frame.chat && !said) {
        held = JSON.stringify({ ...frame, chat: [] });
        said = (await speaker.request("chat.send", { channel: "lobby", text: "the very first" })).message;
        return;
      }
      if (frame.type === "chat.deleted") return;
      socket.send(frame.chat ? JSON.stringify({ ...frame, chat: [] }) : text);
      if (frame.type === "chat.message" && held) socket.send(held);
    });
  });
  await page.goto("/");
  await expect(page.getByRole("log")).toContainText("the very first");

  await admin.api.call("DELETE /admin/messages/:id", { params: { id: said.id } });
  await toPage.close();
  await expect(page.getByText("Nobody has spoken yet")).toBeVisible();
});

test("an announcement and a stop show at once", async ({ hall, open }) => {
  const { api } = await hall.admin();
  const page = await open();
  await expect(page.getByText(/\d+ online/)).toBeVisible();
  try {
    await api.call("PATCH /admin/settings", { body: { service: "draining", announcement: "Back at nine" } });
    await expect(page.getByText("Back at nine")).toBeVisible();
    await expect(page.getByRole("alert")).toContainText("no new ones start");
    await expect(page.getByRole("button", { name: "Play a bot" })).toBeDisabled();
  } finally {
    await api.call("PATCH /admin/settings", { body: { service: "open", announcement: "" } });
  }
  await expect(page.getByRole("button", { name: "Play a bot" })).toBeEnabled();
});

test("a visitor gets from one click and a name to a duel with a bot, and can find it again", async ({ hall, open }) => {
  const page = await open();
  await page.getByRole("button", { name: "Play a bot" }).click();
  await page.getByLabel("Name").fill(hall.uniqueName());
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
  const duel = page.url();
  expect(duel).toContain("/match/");
  await page.goto("/");
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(page).toHaveURL(duel);
});

test("a guest sets a password to queue, and keeps waiting through a crash of the hall", async ({ hall, open }) => {
  const [guest, rival] = [await hall.guest(), await hall.register()];
  await (await rival.connect()).request("chat.send", { channel: "lobby", text: "said before the crash" });
  const page = await open({ as: guest });
  const queue = page.getByRole("region", { name: "Ranked queue" });
  await page.getByRole("button", { name: "Ranked duel" }).click();
  await page.getByLabel("New password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await queue.getByRole("button", { name: "Cancel" }).click();
  await expect(queue).toBeHidden();
  await page.getByRole("button", { name: "Ranked duel" }).click();
  await expect(queue).toBeVisible();

  await hall.kill();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await hall.start();
  await expect(page.getByText("Connection lost")).toBeHidden();
  await expect(page.getByRole("log")).toContainText("said before the crash");

  await (await rival.connect()).request("queue.join", { game: "duel", options: { mode: "single" } });
  await expect(page).toHaveURL(/\/table\//);
  await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
  await expect(queue).toBeHidden();
});

test("a screen whose script is gone after an upgrade offers a reload", async ({ open, expectedErrors }) => {
  expectedErrors.push(/about-page/);
  const page = await open();
  await page.route("**/assets/about-page-*.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.getByRole("link", { name: "About Taoyuan" }).click();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByText("This is an independent project")).toBeVisible();
});

test("someone alone in the queue can take the bot that is offered", async ({ hall, open }) => {
  const page = await open({ as: await hall.register(), path: "/about" });
  // The hall makes the offer after 20 seconds. This passes everything on, and lets the test make it sooner.
  let toPage: WebSocketRoute;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer();
    toPage = socket;
  });
  await page.goto("/");
  await page.getByRole("button", { name: "Ranked options" }).click();
  await page.getByRole("radio", { name: "Three heroes" }).click();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  const queue = page.getByRole("region", { name: "Ranked queue" });
  await expect(queue).toBeVisible();
  toPage.send(JSON.stringify({ type: "queue.update", place: { mode: "kof", since: Date.now(), alone: true } }));
  await queue.getByRole("button", { name: "Play a bot instead" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Three heroes");
  await expect(queue).toBeHidden();
});

test("a player's lobby, with all that the features load behind it, is within its weight", async ({ hall, open }) => {
  const page = await open({ as: await hall.register(), language: "zh" });
  await expect(page.getByRole("textbox", { name: "消息" })).toBeVisible();
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = await Promise.all(
    loaded.filter((url) => url.endsWith(".js")).map(async (url) => (await fetch(url)).text()),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThanOrEqual(150_000);
  expect(loaded.filter((url) => url.endsWith(".woff2"))).toHaveLength(1);
});
