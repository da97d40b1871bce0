import { expect, expectAccessible, expectFitsPhone, PASSWORD, test } from "./support/index.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const set = async (hall, body) => (await hall.admin()).api.call("PATCH /admin/settings", { body });
const moderate = async (hall, deed, { id }, body) =>
  (await hall.admin()).api.call(`POST /admin/users/:id/${deed}`, { params: { id }, body });

test.afterEach(async ({ hall }) => {
  await hall.start();
  const usual = { service: "open", registration: "open", announcement: "", blockedWords: [], gamesOff: [] };
  await set(hall, { ...usual, guests: true, directMessages: true });
});

test("messages written in an outage wait, through a reload, and are said once and in order", async ({ hall, open }) => {
  const [writer, reader] = [await hall.register(), await hall.register()];
  const page = await open({ as: writer, path: `/friends/${reader.id}`, phone: true });
  const draft = page.getByRole("textbox", { name: "Message" });
  await expect(page.getByText("Nobody has spoken yet")).toBeVisible();
  await hall.kill();
  for (const text of ["first", "second"]) {
    await draft.fill(text);
    await draft.press("Enter");
  }
  await draft.fill("still typing");
  await expect(page.getByRole("list", { name: "Unsent messages" }).getByRole("listitem")).toHaveText([
    /first/,
    /second/,
  ]);
  await page.goto("about:blank");
  await hall.start();
  await page.goto(`/friends/${reader.id}`);
  await expect(page.getByRole("log")).toContainText(/first.*second/);
  const { messages } = await (await reader.connect()).request("chat.history", { channel: `user:${writer.id}` });
  expect(messages.map(({ text }) => text)).toEqual(["first", "second"]);
});

test("a refused message stays, with the reason, until it is sent again", async ({ hall, open }) => {
  await set(hall, { blockedWords: ["turnip"] });
  const page = await open({ as: await hall.register() });
  await page.getByRole("textbox", { name: "Message" }).fill("turnip soup");
  await page.keyboard.press("Enter");
  const unsent = page.getByRole("list", { name: "Unsent messages" });
  await expect(unsent).toContainText(/turnip soup.*not allowed here/);
  await expectAccessible(page);
  await set(hall, { blockedWords: [] });
  await button(unsent, "Retry").click();
  await expect(page.getByRole("log")).toContainText("turnip soup");
  await expect(unsent).toHaveCount(0);
});

test("switches turned quickly on a slow link are all saved", async ({ hall, open }) => {
  const admin = await hall.admin();
  const page = await open({ as: admin, path: "/admin/switches" });
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/admin/settings", async (route) => {
    if (route.request().method() === "PATCH") await held;
    await route.continue();
  });
  for (const name of ["Guests", "Direct messages", "Minesweeper", "Quiz"]) {
    const toggle = page.getByRole("switch", { name: new RegExp(`^${name}`) });
    await toggle.click();
    await expect(toggle).not.toBeChecked();
  }
  release();
  await expect
    .poll(() => admin.api.call("GET /admin/settings"))
    .toMatchObject({ guests: false, directMessages: false, gamesOff: ["minesweeper", "quiz"] });
});

for (const phone of [false, true]) {
  test(`a player in a duel sees the announcement and the closing notice${phone ? ", on a phone" : ""}`, async ({
    hall,
    open,
  }) => {
    const person = await hall.register();
    const plan = {
      game: "duel",
      options: {
        turnSeconds: 0,
        setup: {
          seats: [
            { hero: "guan_yu", hand: [] },
            { hero: "cao_cao", hand: [] },
          ],
        },
      },
    };
    const { match } = await (await person.connect()).request("match.start", { ...plan, bots: "easy" });
    const page = await open({ as: person, path: `/match/${match}`, phone });
    await set(hall, {
      service: "draining",
      announcement: "The hall moves to a new machine at nine tonight. ".repeat(4).trim(),
    });
    const announcement = page.getByRole("status").filter({ hasText: "moves to a new machine" });
    await expect(announcement).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("The hall is closing")).toBeInViewport();
    await expectAccessible(page);
    await button(announcement, "Close").click();
    await expect(announcement).toHaveCount(0);
  });
}

test("a muted player is told until when, and a banned guest gets back in once the ban is lifted", async ({
  hall,
  open,
}) => {
  const guest = await hall.guest();
  const page = await open({ as: guest });
  await expect(page.getByRole("textbox", { name: "Message" })).toBeVisible();
  await moderate(hall, "mute", guest, { minutes: 30 });
  await expect(page.getByRole("main").getByText(/An admin has muted you until .*\d\d:\d\d/)).toBeVisible();
  await moderate(hall, "mute", guest, { minutes: 0 });
  await expect(page.getByRole("textbox", { name: "Message" })).toBeVisible();

  await moderate(hall, "ban", guest, { banned: true });
  const notice = page.getByRole("dialog", { name: "This account is banned" });
  await expect(notice).toContainText("until an admin lifts it");
  await page.reload();
  await expect(notice).toBeVisible();
  await moderate(hall, "ban", guest, { banned: false });
  await button(notice, "Check again").click();
  await expect(page.getByRole("button", { name: new RegExp(guest.name) })).toBeVisible();
  await expect(notice).toHaveCount(0);
});

test("a hall that closes its doors shows a visitor only the way in", async ({ hall, open }) => {
  const member = await hall.register();
  await (await member.connect()).request("chat.send", { channel: "lobby", text: "between ourselves" });
  const page = await open({ phone: true, path: `/users/${member.id}` });
  await expect(page.getByRole("heading", { name: member.name })).toBeVisible();
  await set(hall, { registration: "closed" });
  await expect(page.getByRole("heading", { name: "This hall is for its members" })).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "This hall is for its members" })).toBeVisible();
  await expectFitsPhone(page);
  await expectAccessible(page);

  await button(page.getByRole("main"), "Log in").tap();
  await page.getByLabel("Name").fill(member.name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("between ourselves");
});
