import { expect, expectAccessible, expectFitsPhone, makeItCount, test } from "./support/index.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const seat = (page, number) => page.getByRole("listitem", { name: `Seat ${number}` });

async function openTable(host, fields = {}) {
  const socket = await host.connect();
  const { table } = await socket.request("table.create", { game: "duel", options: { mode: "single" }, ...fields });
  return { socket, table: table.id, number: table.number, path: `/table/${table.id}` };
}

/** Earlier tests may have left more tables than the lobby shows at first. */
async function showAllTables(page) {
  const showAll = page.getByRole("button", { name: /Show all/ });
  await expect(page.getByRole("article").first()).toBeVisible();
  if (await showAll.isVisible()) await showAll.click();
}

async function resign(page) {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
}

test("a visitor clicks a seat, gives a name, and sits down; the host's role passes on", async ({ hall, open }) => {
  const { socket, table, number } = await openTable(await hall.register());
  const name = hall.uniqueName();
  const page = await open({ phone: true });
  await showAllTables(page);
  await button(page, `Sit at table ${number}, seat 2`).tap();
  await page.getByLabel("Name").fill(name);
  await button(page, "Start playing").tap();
  await expect(seat(page, 2)).toContainText(name);
  await expect(page.getByText("Waiting for the host to start")).toBeVisible();
  await expect(page.getByText("This hall serves only this computer")).toBeVisible();
  await expect(page.getByLabel("Invitation link")).toHaveCount(0);

  await socket.request("table.leave", { table });
  await expect(seat(page, 2)).toContainText("Host");
  await expectFitsPhone(page);
  await expectAccessible(page);
  await button(page, "Leave").tap();
  await expect(page).toHaveURL("/");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "This table is gone" })).toBeVisible();
});

test("a host invites a friend over plain http, and runs the table", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const host = await open({ as: ann, lan: true });
  await host.getByRole("button", { name: "New table" }).click();
  await host.getByRole("switch", { name: "Private" }).click();
  await button(host, "Create table").click();
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(button(host, "Start game")).toBeDisabled();

  expect(await host.evaluate(() => [navigator.clipboard, crypto.subtle])).toEqual([undefined, undefined]);
  await button(host, "Copy link").click();
  const draft = host.getByRole("textbox", { name: "Message" });
  await draft.press("ControlOrMeta+v");
  await expect(draft).toHaveValue(host.url());

  await button(host, "Add a bot").click();
  await button(host, "Remove Normal bot").click();
  const friend = await open({ as: bob, path: new URL(host.url()).pathname, language: "zh" });
  await button(friend, "入座").click();
  await expect(button(host, "Start game")).toBeEnabled();
  await button(friend, "快捷短语").click();
  await button(friend, "请多指教！").click();
  await expect(host.getByRole("log")).toContainText("Good luck, have fun!");

  await button(host, "Table options").click();
  await host.getByRole("switch", { name: "Rated" }).click();
  await expectAccessible(host);
  await button(host, "Save").click();
  await expect(friend.getByText("休闲", { exact: true })).toBeVisible();

  await button(host, `Remove ${bob.name}`).click();
  await button(host, "Remove").click();
  await expect(friend.getByText("你已不在这张桌子的座位上")).toBeVisible();
  await button(friend, "入座").click();
  await expect(friend.getByText("桌主已请你离开这一桌")).toBeVisible();
  await button(host, "Let back those you removed (1)").click();
  await expect(button(host, "Let back those you removed (1)")).toHaveCount(0);
  await button(friend, "入座").click();
  await expect(seat(host, 2)).toContainText(bob.name);
});

test("a table stays together through a resignation, a rematch and a draw, and the standings change", async ({
  hall,
  open,
}) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const { path } = await openTable(ann);
  const [host, guest] = [await open({ as: ann, path }), await open({ as: bob, path })];
  await button(guest, "Sit down").click();
  await guest.getByRole("link", { name: "Lobby", exact: true }).click();
  await expect(guest.getByText("Your seat is waiting")).toBeVisible();
  await button(host, "Start game").click();
  await expect(guest).toHaveURL(path);

  const sockets = [await ann.connect(), await bob.connect()];
  await makeItCount(sockets, sockets[0].greeting.matches[0]);
  await resign(guest);
  await button(guest, "Play again").click();
  await expect(host.getByText(`${bob.name} would like to play again`)).toBeVisible();
  const again = new Promise((resolve) => sockets[0].on("match.started", resolve));
  await button(host, "Play again").click();
  await makeItCount(sockets, (await again).match);
  await button(host, "Offer draw").click();
  await expect(guest.getByText(`${ann.name} offers a draw`)).toBeVisible();
  await button(guest, "Accept").click();
  await button(host, "Back to table").last().click();
  await expect(seat(host, 2)).toContainText(bob.name);

  await host.getByRole("link", { name: "Standings" }).click();
  const own = host.getByRole("row").filter({ hasText: ann.name });
  await expect(own).toHaveAttribute("aria-current", "true");
  await expect(own).toContainText("1 / 0 / 1");
  await expect(own.getByTitle("provisional")).toBeVisible();
  await expect(own).not.toContainText(/Captain|Colonel/);
  await expectAccessible(host);
  await host.getByRole("radio", { name: "Friends" }).click();
  await expect(host.getByRole("rowheader")).toHaveText([ann.name]);
  await host.getByRole("radio", { name: "This week" }).click();
  await expect(own).toContainText(/\+\d+/);
});

test("a visitor watches a running game from the lobby, and sees it end", async ({ hall, open }) => {
  const { socket, table, number } = await openTable(await hall.register());
  await socket.request("table.addBot", { table, seat: 1, level: "easy" });
  const { match } = await socket.request("table.start", { table });
  const page = await open();
  await showAllTables(page);
  await page
    .getByRole("article", { name: `Table ${number}`, exact: true })
    .getByRole("link", { name: "Watch" })
    .click();
  await expect(page.getByRole("heading", { name: /Watching/ })).toBeVisible();
  await expect(button(page, "Resign")).toHaveCount(0);
  await socket.request("match.resign", { match });
  await expect(button(page, "Back to table").last()).toBeVisible();
  await expect(button(page, "Play again")).toHaveCount(0);
});

test("the hall says which options can be rated, and owned heroes make a casual table", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann });
  const rated = page.getByRole("switch", { name: /^Rated/ });
  await page.getByRole("button", { name: "New table" }).click();
  await expect(rated).toBeChecked();
  await page.getByRole("radio", { name: "Hidden roles" }).check();
  await expect(rated).toBeHidden();
  await page.getByRole("radio", { name: "Two against two" }).check();
  await expect(rated).toBeChecked();
  await page.getByRole("radio", { name: "Three heroes" }).check();
  await expect(rated).toBeChecked();
  await page.getByText("Heroes and more").click();
  await page.getByRole("switch", { name: "Owned heroes only" }).click();
  await expect(rated).toBeHidden();
  await page.getByRole("button", { name: "Create table" }).click();
  await expect(page).toHaveURL(/\/table\//);
  const { table } = await (await ann.connect()).request("table.watch", { table: page.url().split("/").pop() });
  expect(table).toMatchObject({ rated: false, unrated: "casual", options: { mode: "kof", collection: true } });
});
