import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, expectAccessible, expectFitsPhone, PASSWORD, test } from "./support/index.ts";

const BIN = fileURLToPath(new URL("../bin/taoyuan.js", import.meta.url));
const BOT_GAME = { game: "duel", options: { mode: "single", turnSeconds: 0 }, bots: "easy" };

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const tab = (page, name) => page.getByRole("tab", { name }).click();
const agree = (page, question, action) => button(page.getByRole("dialog", { name: question }), action).click();

function shell(hall, ...words) {
  const { DATABASE_URL, ...inherited } = process.env;
  const env = { ...inherited, DATA_DIR: hall.dataDir };
  return promisify(execFile)(process.execPath, [BIN, "admin", ...words], { env });
}

test("the link printed at start-up makes the first admin, once", async ({ hall, open }) => {
  const [usual, host] = [await hall.admin(), await hall.guest("Host")];
  const links = () => hall.output.match(/\/admin#[\w-]+/g);
  const { length: printed } = links();
  const page = await open({ as: usual, path: "/admin" });
  await expect(page.getByRole("list", { name: "Players online" })).toContainText(usual.name);
  expect((await shell(hall, "revoke", usual.name)).stdout).toBe(`${usual.name} is no longer an admin.\n`);

  try {
    await expect(page.getByRole("heading", { name: "Admins only" })).toBeVisible();
    await hall.restart();
    await expect.poll(links).toHaveLength(printed + 1);
    const link = links()[printed];
    const hosts = await open({ as: host, path: link });
    await button(hosts, "Become admin").click();
    await hosts.getByLabel("New password").fill(PASSWORD);
    await hosts.keyboard.press("Enter");
    await expect(hosts.getByRole("list", { name: "Players online" })).toContainText(host.name);
    await expect(hosts).toHaveURL("/admin");
    await expectAccessible(hosts);

    await page.goto(link);
    await button(page, "Become admin").click();
    await expect(page.getByText("The link has expired or was used")).toBeVisible();
  } finally {
    await shell(hall, "grant", usual.name);
  }
  await expect(page.getByRole("heading", { name: "Console" })).toBeVisible();
});

test("the host stops the service, pauses its games, and starts it again", async ({ hall, open }) => {
  const ann = await hall.register();
  const socket = await ann.connect();
  const { match } = await socket.request("match.start", BOT_GAME);
  const paused = async () => (await socket.request("match.sync", { match })).status.paused;
  const player = await open({ as: ann, path: "/standings" });
  const page = await open({ as: await hall.admin(), path: "/admin", phone: true });
  await expect(page.getByRole("list", { name: "Games" })).toContainText(ann.name);
  await expectFitsPhone(page);

  await button(page, "Stop the service").tap();
  await agree(page, "Stop the service?", "Stop the service");
  await expect(player.getByRole("alert")).toContainText("running games can finish");
  await expect(socket.request("match.start", BOT_GAME)).rejects.toMatchObject({ code: "no_new_games" });
  expect(await paused()).toBe(false);

  await button(page, "Pause games").tap();
  await agree(page, "Pause every game?", "Pause games");
  await expect(player.getByRole("alert")).toContainText("paused the hall");
  expect(await paused()).toBe(true);

  await page.getByRole("textbox", { name: "Announcement" }).fill("Back at <b>nine</b>");
  await button(page, "Announce").tap();
  await expect(player.getByText("Back at <b>nine</b>")).toBeVisible();
  await button(page, "Take down").tap();
  await expect(player.getByText("Back at")).toHaveCount(0);

  await button(page, "Start the service").tap();
  await expect(player.getByRole("alert")).toHaveCount(0);
  expect(await paused()).toBe(false);
  await socket.request("match.resign", { match });
  await socket.request("match.resign", await socket.request("match.start", BOT_GAME));

  await tab(page, "Log");
  await page.getByRole("radio", { name: "Admins' actions" }).tap();
  await expect(page.getByRole("list", { name: "Log" }).getByRole("listitem")).toContainText([
    "started the service.",
    "took the announcement down.",
    "announced “Back at <b>nine</b>”.",
    "stopped the service and paused all games.",
    "stopped the service, letting games finish.",
  ]);
  await expectAccessible(page);
});

test("the host works through a report: deletes, mutes, renames, resets, kicks and bans", async ({ hall, open }) => {
  const [ann, rude] = [await hall.register(), await hall.register("Rude")];
  const socket = await rude.connect();
  const speak = () => socket.request("chat.send", { channel: "lobby", text: "You all play like turnips" });
  const { message } = await speak();
  await (await ann.connect()).request("chat.report", { message: message.id, reason: "unkind" });
  const page = await open({ as: await hall.admin(), path: "/admin" });

  await tab(page, "Reports 1");
  const report = page.getByRole("list", { name: "Reports" });
  await expect(report).toContainText(new RegExp(`like turnips.*Reported by ${ann.name}.*unkind`));
  await button(report, "Delete").click();
  await agree(page, /Delete this message/, "Delete message");
  await expect(report).toContainText("Deleted");
  expect((await socket.request("chat.history", { channel: "lobby" })).messages).not.toContainEqual(message);

  await button(report, `Moderate ${rude.name}`).click();
  await button(page, "Mute").click();
  await expect(page.getByText("Muted until")).toBeVisible();
  await expect(speak()).rejects.toMatchObject({ code: "muted" });
  await expectAccessible(page);

  const rename = async (name) => {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.keyboard.press("Enter");
    await agree(page, /^Rename/, "Rename");
  };
  await rename(ann.name);
  await expect(page.getByRole("alert")).toHaveText("That name is taken");
  const name = hall.uniqueName("Kind");
  await rename(name);
  const dialog = page.getByRole("dialog", { name, exact: true });

  await button(dialog, "Kick").click();
  await agree(page, "Kick this person?", "Kick");
  await expect.poll(() => socket.state).toBe("kicked");
  await button(dialog, "Ban").click();
  await agree(page, "Ban this person?", "Cancel");
  await rude.api.call("GET /me");
  await button(dialog, "Ban").click();
  await agree(page, "Ban this person?", "Ban");
  await expect(dialog.getByText("Banned")).toBeVisible();
  await expect(rude.api.call("GET /me")).rejects.toMatchObject({ code: "banned" });
  await button(dialog, "Lift the ban").click();
  await expect(dialog.getByText("Banned")).toHaveCount(0);

  await button(dialog, "Make a password-reset link").click();
  const link = new URL(await dialog.getByLabel("Password-reset link").inputValue());
  expect(link.origin + link.pathname).toBe(`${hall.url}/reset`);
  const body = { code: link.hash.slice(1), password: "a fresh start" };
  expect((await ann.api.call("POST /auth/reset", { body })).user).toEqual({ id: rude.id, name });

  await page.keyboard.press("Escape");
  await button(report, "Done").click();
  await expect(page.getByText("No report is waiting")).toBeVisible();
  await tab(page, "Accounts");
  await page.getByRole("searchbox").fill(name.toLowerCase());
  await expect(page.getByRole("list", { name: "Accounts" }).getByRole("listitem")).toHaveText([/Muted until/]);
});

test("each switch changes what the hall allows", async ({ hall, open }) => {
  const admin = await hall.admin();
  const before = await admin.api.call("GET /admin/settings");
  const socket = await (await hall.register()).connect();
  const speak = (text, channel = "lobby") => socket.request("chat.send", { channel, text });
  const refused = (attempt, code) => expect(attempt).rejects.toMatchObject({ code });
  const page = await open({ as: admin, path: "/admin/switches", phone: true });
  const switchOff = async (name) => {
    await page.getByRole("switch", { name, exact: true }).tap();
    await expect(page.getByRole("switch", { name, exact: true })).not.toBeChecked();
  };

  try {
    await page.getByRole("textbox", { name: "Blocked words" }).fill("x".repeat(31));
    await expect(page.getByRole("alert")).toContainText("over 30 characters");
    await page.getByRole("textbox", { name: "Blocked words" }).fill("turnip，萝卜\n\n old boot ,turnip");
    await button(page, "Save words").tap();
    await expect(page.getByRole("textbox", { name: "Blocked words" })).toHaveValue("turnip\n萝卜\nold boot");
    await refused(speak("A TURNIP"), "blocked_word");

    await switchOff("Direct messages");
    await refused(speak("hello", `user:${admin.id}`), "switched_off");
    await switchOff("Chat");
    await refused(speak("hello"), "switched_off");
    await switchOff("Card duel");
    await refused(socket.request("match.start", BOT_GAME), "switched_off");
    await switchOff("Guests");
    await refused(hall.guest(), "switched_off");

    await page.getByRole("radio", { name: "By code" }).tap();
    await page.getByLabel("Invitation code").fill("peach");
    await button(page, "Save code").tap();
    await expect(page.getByText("Newcomers must type it")).toBeVisible();
    await refused(hall.register(), "invitation_needed");
    await expectFitsPhone(page);
    await expectAccessible(page);
    await page.getByRole("radio", { name: "Closed" }).tap();
    await expect(page.getByRole("radio", { name: "Closed" })).toBeChecked();
    await refused(hall.register(), "registration_closed");
  } finally {
    await admin.api.call("PATCH /admin/settings", { body: before });
  }
});
