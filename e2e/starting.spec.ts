import { answer, expectTableFits } from "./support/duel.ts";
import { test as base, expect, expectAccessible, expectFitsPhone } from "./support/index.ts";

// A hall of its own, whose lobby no other test has filled.
const test = base.extend({ settings: [{}, { scope: "worker" }] });

const button = (within, name) => within.getByRole("button", { name, exact: true });
const radio = (within, name) => within.getByRole("radio", { name, exact: true });

async function check(page) {
  await expectAccessible(page);
  await expectFitsPhone(page);
}
const idIn = (page) => new URL(page.url()).pathname.split("/").pop();

test("one dialog starts eight seats with a chosen role and any hero, and the choice is kept", async ({
  hall,
  open,
}) => {
  const ann = await hall.guest();
  const socket = await ann.connect();
  const page = await open({ as: ann, phone: true });
  await button(page, "Bot game options").tap();
  await expect(page.getByRole("switch", { name: "Free choice of hero" })).not.toBeChecked();
  await expect(page.getByRole("radiogroup", { name: "My role" })).toHaveCount(0);
  for (const name of ["Hidden roles", "8", "Lord", "Easy"]) await radio(page, name).tap();
  await page.getByRole("switch", { name: "Free choice of hero" }).tap();
  await check(page);
  await button(page, "Start").dblclick();

  const heroes = page.locator('[data-pick="card"]');
  await expect(page.getByText("Your role: Lord")).toBeVisible();
  expect(await heroes.count()).toBeGreaterThan(30);
  expect((await ann.connect()).greeting.running).toHaveLength(1);
  await expectTableFits(page);
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("xhd");
  await expect(heroes).toHaveText([/Xiahou Dun/]);
  await heroes.tap();
  await expectTableFits(page);
  await check(page);
  await answer(page, "confirm").tap();
  await expect(page.locator("[data-seat]")).toHaveCount(8);

  // By chance, one game in eight would make Ann the lord.
  for (const again of [() => button(page.getByRole("dialog"), "Play again").tap(), fromTheLobby]) {
    const match = idIn(page);
    await socket.request("match.resign", { match });
    await again();
    await expect(page).toHaveURL(new RegExp(`/match/(?!${match})`));
    await expect(page.getByText("Your role: Lord")).toBeVisible();
    const { info } = await socket.request("match.sync", { match: idIn(page) });
    expect(info.options).toMatchObject({ mode: "identity", seats: 8, freeChoice: true, collection: false });
    expect(info.players.filter(({ bot }) => bot === "easy")).toHaveLength(7);
  }
  async function fromTheLobby() {
    await page.goto("/");
    const play = page.getByRole("button", { name: /^Play a bot/ });
    await expect(play).toContainText("Easy · Hidden roles · 8 seats · Lord · free choice");
    await check(page);
    await play.tap();
  }
});

test("a remembered choice that the hall refuses opens the dialog, mended", async ({ hall, open }) => {
  const ann = await hall.register();
  const { heroes } = await ann.api.call("GET /duel/catalog");
  const page = await open({ as: ann });
  const stale = {
    mode: "identity",
    seats: 6,
    packs: ["gone"],
    banned: ["nobody", ...heroes.slice(2).map(({ id }) => id)],
  };
  await page.evaluate((choice) => localStorage.setItem("taoyuan.botChoice", JSON.stringify(choice)), stale);
  await page.reload();
  await page.getByRole("button", { name: /^Play a bot/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Your last choice no longer works");
  await expect(radio(page, "6")).toBeChecked();
  await expectAccessible(page);
  await button(page, "Start").click();
  await expect(page.getByText("Add a pack or lift some bans")).toBeVisible();
  await button(page, "Lift all bans").click();
  await button(page, "Start").click();
  await expect(page).toHaveURL(/\/match\//);
  await page.goto("/");
  await page.getByRole("button", { name: /^Play a bot/ }).click();
  await expect(page).toHaveURL(/\/match\//);
});

test("a host names a table, keeps its options and bans as a set, and fills it with bots", async ({ hall, open }) => {
  const ann = await hall.register();
  const name = "<b>周五</b> night";
  const page = await open({ as: ann, phone: true });
  const toggle = (label) => page.getByRole("switch", { name: label, exact: true });
  await page.getByRole("button", { name: "New table" }).tap();
  await page.getByText("Heroes and more").tap();
  await expect(toggle("Rated")).toBeVisible();
  await toggle("Redraw").tap();
  await expect(toggle("Rated")).toHaveCount(0);
  for (const label of ["Hidden roles", "8"]) await radio(page, label).tap();
  await expect(toggle("Hero swap")).not.toBeChecked();
  await toggle("Hero swap").tap();
  const bans = page.getByRole("group", { name: /^Banned heroes/ });
  await page.getByRole("searchbox").fill("lv bu");
  await expect(bans.getByRole("button")).toHaveText(["Lü Bu"]);
  await button(bans, "Lü Bu").tap();
  await page.getByRole("searchbox").fill("");
  await check(page);
  await button(page, "Show only banned").tap();
  await expect(bans.getByRole("button")).toHaveText(["Lü Bu"]);
  await page.getByLabel("Keep these options as a set").fill("Fridays");
  await button(page, "Keep").tap();
  await expect(page.getByLabel("Saved sets")).toHaveValue("Fridays");
  await page.getByLabel("Name of the table").fill(name);
  await check(page);
  await button(page, "Create table").tap();

  await expect(page.getByText(name)).toBeVisible();
  await expect(page.getByText("8 seats · 30 s · redraw · hero swap")).toBeVisible();
  await expect(page.getByText(/^Unrated/)).toBeVisible();
  await check(page);
  await button(page, "Fill with bots").dblclick({ delay: 60 });
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(7);
  await expect(button(page, "Start game")).toBeEnabled();
  await expect(button(page, "Start game")).toBeInViewport();

  await button(page, "Leave").tap();

  // The set is on the account, and serves against bots too.
  const other = await open({ as: ann });
  await button(other, "Bot game options").click();
  await other.getByLabel("Saved sets").selectOption("Fridays");
  await expect(radio(other, "8")).toBeChecked();
  await expectAccessible(other);
  await button(other, "Delete").click();
  await button(other.getByRole("dialog", { name: /^Delete the set/ }), "Delete").click();
  await expect(other.getByLabel("Saved sets")).toHaveCount(0);
  await button(other, "Start").click();
  await expect(other).toHaveURL(/\/match\//);
  const { options } = await ann.api.call("GET /matches/:id", { params: { id: idIn(other) } });
  expect(options).toMatchObject({ seats: 8, banned: ["lu_bu"], redraw: true, swap: true, turnSeconds: 0 });
});

test("a table's name shows in the lobby as text, its host changes it, and an admin clears it", async ({
  hall,
  open,
}) => {
  const ann = await hall.register();
  const name = "<i>Ann's</i>";
  const { table } = await (await ann.connect()).request("table.create", { game: "duel", options: {}, name });
  const page = await open({ as: ann, path: `/table/${table.id}`, phone: true });
  const lobby = await open({ phone: true });
  await expect(lobby.getByRole("heading", { name })).toBeVisible();
  await button(page, "Table options").tap();
  await page.getByLabel("Name of the table").fill("W".repeat(24));
  await button(page, "Save").tap();
  await lobby.getByRole("heading", { name: "W".repeat(24) }).scrollIntoViewIfNeeded();
  await check(lobby);
  await expectFitsPhone(page);
  const admin = await open({ as: await hall.admin(), path: "/admin", phone: true });
  await button(admin, "Clear name").scrollIntoViewIfNeeded();
  await check(admin);
  await button(admin, "Clear name").tap();
  await expect(lobby.getByText("WWW")).toHaveCount(0);
  await expect(page.getByText("WWW")).toHaveCount(0);
});

test("a stranger is challenged from their profile, after their game, unless they allow only friends", async ({
  hall,
  open,
}) => {
  const bob = await hall.register();
  const socket = await bob.connect();
  const { match } = await socket.request("match.start", { game: "minesweeper", options: {} });
  const bobs = await open({ as: bob, path: `/match/${match}`, phone: true });
  await expect(bobs.getByRole("grid")).toBeVisible();

  const page = await open({ path: `/users/${bob.id}`, phone: true });
  await expect(button(page, "Challenge")).toBeVisible();
  await check(page);
  await button(page, "Challenge").tap();
  const name = hall.uniqueName();
  await page.getByLabel("Name").fill(name);
  await button(page, "Start playing").tap();
  await button(page, `Challenge ${bob.name}`).tap();
  await expect(page.getByText(`Waiting for ${bob.name} to answer`)).toBeVisible();
  await bobs.getByRole("gridcell").first().tap(); // a round trip, behind the challenge on the same socket
  await expect.poll(async () => (await socket.request("match.sync", { match })).seq).toBeGreaterThan(1);
  await expect(bobs.getByText("challenges you")).toHaveCount(0);

  await socket.request("match.resign", { match });
  await expect(bobs.getByRole("region", { name: "Challenges" })).toContainText(new RegExp(`${name}.*Not a friend yet`));
  await expectAccessible(bobs);
  await button(bobs, "Decline").tap();
  await bobs.goto("/settings");
  await radio(bobs.getByRole("radiogroup", { name: "Who may challenge me" }), "Friends only").tap();
  await expect(bobs.getByText("Saved")).toBeVisible();
  await check(bobs);
  await page.goto(`/users/${bob.id}`);
  await expect(page.getByText("Takes challenges from friends only")).toBeVisible();
  await expect(button(page, "Challenge")).toHaveCount(0);
});
