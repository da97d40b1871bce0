import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";
import { laziest } from "./support/rated.ts";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Resigns a duel as soon as it earns something, which is once each seat has had a turn. */
async function playUntilItCounts(sockets, match) {
  for (;;) {
    const positions = await Promise.all(sockets.map((socket) => socket.request("match.sync", { match })));
    if (positions[0].result) return;
    if (positions[0].events.filter(({ type }) => type === "turn_began").length > 2) break;
    for (const [index, { prompt }] of positions.entries()) {
      if (prompt) await sockets[index].request("match.act", { match, action: laziest(prompt) });
    }
    if (!positions.some(({ prompt }) => prompt)) await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await sockets.at(-1).request("match.resign", { match });
}

test("a first duel reaches level 2, which unlocks four heroes", async ({ hall, open }) => {
  const ann = await hall.guest();
  const page = await open({ as: ann, path: "/collection", phone: true });
  await expect(page.getByText("Rated games always use the whole pool")).toBeVisible();
  await expect(page.getByRole("list", { name: "Owned: 12 of 108" }).getByRole("button")).toHaveCount(12);
  const next = page.getByRole("button", { name: /Level 2 or 40 coins$/ });
  await expect(next).toHaveCount(4);
  await expectFitsPhone(page);
  await next.first().tap();
  const name = await page.getByRole("dialog").getByRole("heading").textContent();
  await expect(button(page, "40 coins short")).toBeDisabled();
  await expectAccessible(page);

  const socket = await ann.connect();
  const options = { mode: "single", turnSeconds: 0, collection: true };
  const { match } = await socket.request("match.start", { game: "duel", options, bots: "easy" });
  await playUntilItCounts([socket], match);

  await expect(page.getByRole("dialog", { name }).getByText("Owned")).toBeVisible();
  await button(page, "Close").tap();
  await expect(page.getByRole("list", { name: "Owned: 16 of 108" }).getByRole("button", { name })).toBeVisible();
  await expect(page.getByText("Level 2", { exact: true })).toBeVisible();
});

test("coins buy a card back, which is then used, and the ledger shows it", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const sockets = [await ann.connect(), await bob.connect()];
  const { table } = await sockets[0].request("table.create", { game: "duel", options: { mode: "single" } });
  await sockets[1].request("table.sit", { table: table.id });
  while ((await ann.api.call("GET /me")).coins < 100) {
    await playUntilItCounts(sockets, (await sockets[0].request("table.start", { table: table.id })).match);
    await sockets[1].request("table.rematch", { table: table.id, agree: true });
  }

  const page = await open({ as: ann, path: "/collection/backs" });
  const jade = page.getByRole("listitem", { name: "Jade" });
  await button(jade, "Buy for 100 coins").click();
  await expect(page.getByRole("dialog")).toContainText("It costs 100 coins, which leaves you 0.");
  await button(page, "Buy").click();
  await button(jade, "Use").click();
  await expect(jade).toContainText("In use");
  expect(await ann.api.call("GET /me")).toMatchObject({ coins: 0, cardBack: "jade" });
  await expect(button(page.getByRole("listitem", { name: "Porcelain" }), "200 coins short")).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Ledger" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText(/Bought the Jade card back.*−100$/);
  await expect(page.getByRole("row").nth(2)).toContainText(/Finished a game\+30\+20$/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Finished a game" }).first().click();
  await expect(page.getByText(`${bob.name} resigned`).first()).toBeVisible();
});

test("a visitor looks through every hero and card by keyboard", async ({ hall, open }) => {
  const { kinds, heroes } = await (await hall.guest()).api.call("GET /duel/catalog");
  const page = await open({ path: "/collection", language: "zh" });
  const tiles = page.getByRole("tabpanel").getByRole("button");
  await expect(tiles).toHaveCount(heroes.length);
  await page.getByRole("radio", { name: "全部" }).press("ArrowRight");
  await expect(tiles).toHaveCount(heroes.filter(({ kingdom }) => kingdom === "wei").length);
  await page.getByRole("button", { name: "曹操" }).press("Enter");
  await expect(page.getByRole("dialog")).toContainText("奸雄");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "曹操" })).toBeFocused();

  await page.getByRole("tab", { name: "武将" }).press("ArrowRight");
  await expect(tiles).toHaveCount(kinds.length);
  await expectAccessible(page);
  await tiles.first().press("Enter");
  await expect(page.getByRole("dialog")).toContainText(kinds[0].text.zh);
});
