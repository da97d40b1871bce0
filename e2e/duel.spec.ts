import { readFileSync } from "node:fs";
import { answer, botDuel, dealer, expectTableFits, hand, playToTheEnd, promptBar, seat } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, PASSWORD, settled, test } from "./support/index.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const log = (page) => page.getByRole("region", { name: "Log", exact: true });

async function register(page, name) {
  await button(page, "Log in").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("tab", { name: "Register" }).click();
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(dialog, "Register").click();
  await expect(dialog).toBeHidden();
}

async function say(page, text) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

test("two people register, chat, sit, choose heroes, duel to the end and see the standings change", async ({
  hall,
  open,
}) => {
  // Between people, each pass with nothing to play waits as a person would.
  test.setTimeout(300_000);
  const names = [hall.uniqueName("关羽"), hall.uniqueName("Zhang")];
  const pages = [await open(), await open()];
  const [host, guest] = pages;
  await register(host, names[0]);
  await register(guest, names[1]);
  await say(host, `来一局, ${names[1]}?`);
  await expect(guest.getByRole("log")).toContainText(`来一局, ${names[1]}?`);

  await host.getByRole("button", { name: "New table" }).click();
  await button(host, "Create table").click();
  await guest
    .getByRole("article")
    .filter({ hasText: names[0] })
    .getByRole("button", { name: /^Sit at table/ })
    .click();
  await button(host, "Start game").click();
  for (const page of pages) {
    await expect(promptBar(page)).toContainText("Choose your hero");
    await expect(page.locator('[data-pick="card"] img')).toHaveCount(3);
    await expect(page).toHaveTitle(/Your move/);
  }
  await say(guest, "Good luck");
  await expect(host.getByRole("complementary")).toContainText("Good luck");

  await Promise.all([playToTheEnd(host), playToTheEnd(guest, "mouse", "yields")]);
  const outcomes = await Promise.all(pages.map((page) => page.getByRole("dialog").getByRole("heading").textContent()));
  expect([...outcomes].sort()).toEqual(["Defeat", "Victory"]);
  for (const [at, page] of pages.entries()) {
    const won = outcomes[at] === "Victory";
    const own = page.getByRole("dialog").getByRole("listitem").filter({ hasText: names[at] });
    await expect(own).toContainText(won ? /\d{4} \+\d+/ : /\d{4} −\d+/);
    await page.goto("/standings");
    await expect(page.getByRole("row").filter({ hasText: names[at] })).toContainText(won ? "1 / 0 / 0" : "0 / 1 / 0");
  }
});

test("a reload and a second tab show the same position, and either can play on", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "zhang_fei", hand: deal("slash", "slash", "dodge", "axe") },
    { hero: "huang_gai", hp: 3, hand: [] },
  ];
  const first = await open({ as: ann, path: await botDuel(ann, { setup: { seats } }) });
  const slash = async (page) => {
    await hand(page).first().click();
    await expect(seat(page, 1)).toHaveAttribute("aria-pressed", "true");
    await answer(page, "confirm").click();
  };
  await slash(first);
  await expect(seat(first, 1)).toHaveAccessibleName(/health 2 of 4/);
  await expect(answer(first, "pass")).toBeEnabled();
  const before = await first.getByRole("main").ariaSnapshot();

  await first.reload();
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const page of [first, second]) await expect.poll(() => page.getByRole("main").ariaSnapshot()).toBe(before);

  await slash(second);
  await expect(seat(first, 1)).toHaveAccessibleName(/health 1 of 4/);
  await expect(hand(first)).toHaveCount(2);
});

test("one person and seven bots finish a game of hidden roles", async ({ hall, open }) => {
  test.setTimeout(300_000);
  const ann = await hall.register();
  const page = await open({ as: ann, path: await botDuel(ann, { mode: "identity", seats: 8 }) });
  await expect(page.getByText("Your role:")).toBeVisible();
  await playToTheEnd(page, "mouse", "yields");
  const rows = page.getByRole("dialog").getByRole("listitem");
  for (const [role, count] of Object.entries({ Lord: 1, Loyalist: 2, Rebel: 4, Renegade: 1 }))
    await expect(rows.filter({ has: page.getByText(role, { exact: true }) })).toHaveCount(count);
  await expectAccessible(page);
});

test("a whole duel by touch on a phone, in Chinese, over plain http", async ({ hall, open }) => {
  test.slow();
  const ann = await hall.register();
  const page = await open({ as: ann, path: await botDuel(ann, {}), phone: true, language: "zh", lan: true });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(promptBar(page)).toContainText("请选择你的武将");
  await expectTableFits(page);
  await expectAccessible(page);
  await playToTheEnd(page, "touch");
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText(/胜利|败北/);
  await expectFitsPhone(page);

  const ended = page.url();
  await button(page, "再来一局").tap();
  await expect(promptBar(page)).toContainText("请选择你的武将");
  expect(page.url()).not.toBe(ended);
});

test("a whole duel by keyboard alone", async ({ hall, open }) => {
  test.slow();
  const ann = await hall.register();
  const page = await open({ as: ann, path: await botDuel(ann, {}) });
  await playToTheEnd(page, "keyboard");
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText(/Victory|Defeat/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("log", { name: "Latest moves" })).toContainText(/Game over\. .+ wins/);
});

test("Enter confirms the next question too, while the focus is still on the last target", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "ma_chao", hand: deal("slash") },
    { hero: "huang_gai", hand: [] },
  ];
  const page = await open({ as: ann, path: await botDuel(ann, { setup: { seats } }) });
  await hand(page).first().click();
  await seat(page, 1).focus();
  await page.keyboard.press("Enter");
  await expect(promptBar(page)).toHaveAttribute("data-kind", "skill");
  await expect(seat(page, 1)).toBeFocused();
  await settled(page);
  await page.keyboard.press("Enter");
  await expect(seat(page, 1)).toHaveAccessibleName(/health 3 of 4/);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the queue leads to a duel, and the duel to a replay that anyone can check", async ({ hall, open }) => {
  const people = [await hall.register(), await hall.register()];
  const pages = [await open({ as: people[0] }), await open({ as: people[1] })];
  for (const page of pages) await page.getByRole("button", { name: /^Ranked duel/ }).click();
  for (const page of pages) {
    await page.locator('[data-pick="card"]').first().click();
    await answer(page, "confirm").click();
  }
  const [ann, bob] = pages;
  await expect(log(ann)).toContainText("Round 1");
  const held = await hand(ann).first().getAttribute("data-card");

  const watcher = await open({ path: new URL(ann.url()).pathname });
  await expect(seat(watcher, 1)).toBeVisible();
  await expect(watcher.locator(`[data-card="${held}"]`)).toHaveCount(0);

  await button(bob, "Resign").click();
  await button(bob.getByRole("dialog"), "Resign").click();
  await ann.getByRole("link", { name: "Replay" }).click();
  await expect(ann).toHaveURL(/\/replay\//);

  const page = await open({ path: new URL(ann.url()).pathname, lan: true });
  await expect(button(page, "✓ Seed checked")).toBeVisible();
  await expect(page.locator("[data-card]")).toHaveCount(8);
  await button(page, "View as").click();
  await button(page, people[1].name).click();
  await expect(page.locator("[data-card]")).toHaveCount(4);
  await expect(page.locator(`[data-card="${held}"]`)).toHaveCount(0);
  await expectAccessible(page);

  const progress = page.getByRole("slider", { name: "Progress" });
  await button(page, "Step forward").click();
  await expect(progress).toHaveValue("1");
  await button(page, "Speed 1×").click();
  await button(page, "Play").click();
  await expect(log(page)).toContainText(`Game over. ${people[1].name} resigned`);
  await progress.fill("0");
  await expect(log(page)).not.toContainText("Game over");

  const downloading = page.waitForEvent("download");
  await button(page, "Download").click();
  const record = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
  expect(record).toEqual(await people[0].api.call("GET /matches/:id", { params: { id: record.id } }));

  await page.route(`**/matches/${record.id}`, (route) => route.fulfill({ json: { ...record, seed: "00".repeat(32) } }));
  await page.reload();
  await expect(button(page, "× Seed mismatch")).toBeVisible();
});
