import { test as base, expect, expectAccessible, expectFitsPhone, makeItCount } from "./support/index.ts";

// A hall of its own, where nobody has a rating yet and no hero a record.
const test = base.extend({ settings: [{}, { scope: "worker" }] });

const button = (within, name) => within.getByRole("button", { name, exact: true });
const radio = (within, name) => within.getByRole("radio", { name, exact: true });

async function check(page) {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

/** A rated game that the second person resigns. */
async function playOne(people, terms = {}) {
  const sockets = [await people[0].connect(), await people[1].connect()];
  const { table } = await sockets[0].request("table.create", { game: "duel", options: {}, rated: true, ...terms });
  await sockets[1].request("table.sit", { table: table.id });
  const { match } = await sockets[0].request("table.start", { table: table.id });
  await makeItCount(sockets, match);
  await sockets[1].request("match.resign", { match });
  return match;
}

test("the lobby's standings follow a result, and the hero's page counts it", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const page = await open({ phone: true });
  await expect(page.getByText("Nobody yet")).toBeVisible();
  await playOne([ann, bob]);
  await page.locator("ol").getByRole("link", { name: ann.name }).tap();

  const [{ hero }] = (await ann.api.call("GET /users/:id", { params: { id: ann.id } })).heroes;
  await page.getByRole("list", { name: "Favourite heroes" }).getByRole("link").tap();
  await expect(page).toHaveURL(`/duel/heroes/${hero}`);
  await page.reload();
  await expect(page.getByRole("table", { name: "In this hall" }).getByRole("cell").nth(1)).toHaveText(
    "Won 1 of 1Too few to tell",
  );
  await check(page);

  const withPeople = { games: 40, wins: 25, draws: 1 };
  const json = { modes: [{ mode: "identity", withPeople, amongBots: { games: 19, wins: 19, draws: 0 } }] };
  await page.route("**/api/v1/duel/heroes/*", (route) => route.fulfill({ json }));
  await page.goto("/duel/heroes/jiang_wei");
  await expect(page.getByRole("cell")).toHaveText([
    "Hidden roles",
    "Won 25 of 40, drew 163% won",
    "Won 19 of 19Too few to tell",
  ]);
  await expect(page.getByText("Skills that can be gained")).toBeVisible();
  await check(page);
  await page.goto("/duel/heroes/nobody");
  await expect(page.getByText("No such hero")).toBeVisible();
});

test("a private game's replay is shared by a link to one step, until a player stops it", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const path = `/replay/${await playOne([ann, bob], { private: true })}`;
  const visitor = await open({ path, lan: true });
  await expect(visitor.getByText("It may be private")).toBeVisible();

  const page = await open({ as: ann, path, phone: true, lan: true });
  for (const _ of [2, 3]) await button(page, "Step forward").tap();
  await expect(page).toHaveURL(/step=3$/);
  await button(page, "Menu").tap();
  await button(page, "Share").tap();
  await expect(page.getByRole("dialog")).toContainText("every player's hand");
  await expectAccessible(page);
  await button(page, "Make a link").dblclick({ delay: 60 });
  await page.getByRole("switch", { name: "Open at step 3" }).tap();
  await check(page);
  const link = await page.getByLabel("Link to the replay").inputValue();

  await visitor.goto(link);
  await expect(visitor.getByRole("slider")).toHaveAttribute("aria-valuetext", /^Step 3 of/);
  await button(visitor, "View as").click();
  await button(visitor, bob.name).click();
  await expect(visitor.getByRole("heading", { name: bob.name })).toBeVisible();
  await button(visitor, "Share").click();
  await expect(visitor.getByLabel("Link to the replay")).toHaveValue(link.replace("&step=3", ""));
  await expect(button(visitor, "Stop sharing")).toHaveCount(0);
  await expectAccessible(visitor);

  const bobs = await open({ as: bob, path: link.slice(link.indexOf("/replay")) });
  await button(bobs, "Share").click();
  await button(bobs, "Stop sharing").click();
  await button(bobs.getByRole("dialog", { name: "Stop sharing this replay?" }), "Stop sharing").click();
  await expect(button(bobs, "Make a link")).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByText("no longer shared")).toBeVisible();
  await bobs.reload();
  await expect(bobs.getByRole("slider")).toBeVisible();
});

test("heroes are found by pinyin, and searches and tabs outlast a reload and the way back", async ({ hall, open }) => {
  const page = await open({ as: await hall.guest(), phone: true, language: "zh" });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const tab = (name) => page.getByRole("tab", { name, exact: true });
  await page.goto("/duel");
  await page.getByRole("link", { name: "规则", exact: true }).tap();
  await tab("武将").tap();
  const found = page.getByRole("tabpanel").getByRole("listitem");
  await page.getByRole("searchbox").fill("观星");
  await expect(found.first()).toContainText("观星");
  expect(fetched.filter((url) => url.includes("pinyin"))).toEqual([]);
  await page.getByRole("searchbox").fill("zgl");
  await expect(found).toHaveText([/诸葛亮/, /诸葛亮/, /诸葛亮/]);
  expect(fetched.filter((url) => url.includes("pinyin"))).toHaveLength(1);
  await check(page);
  await page.getByRole("link", { name: /卧龙诸葛亮.*战绩/ }).tap();
  await expect(page.getByRole("heading", { name: "本大厅战绩" })).toBeVisible();
  await check(page);
  await page.goBack();
  await page.reload();
  await expect(found).toHaveCount(3);

  // Far down the whole list, the way back leads to the same place.
  await page.getByRole("searchbox").fill("");
  const link = page.locator('a[href$="/lu_bu"]');
  await link.tap();
  await expect(page.getByRole("heading", { name: "吕布", level: 1 })).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveURL("/duel");

  await page.goto("/collection");
  await radio(page, "群").tap();
  await page.getByRole("searchbox").fill("lubu");
  await page.reload();
  await expect(found).toHaveText([/吕布/]);
  await check(page);
  await found.tap();
  await page.getByRole("link", { name: "细则与战绩" }).tap();
  await expect(page).toHaveURL("/duel/heroes/lu_bu");

  for (const [path, control] of [
    ["/friends", tab("黑名单")],
    ["/wordlists", page.getByRole("tab").last()],
    ["/standings", radio(page, "本周")],
  ]) {
    await page.goto(path);
    await control.tap();
    await page.reload();
    await expect(control.and(page.locator('[aria-selected="true"], :checked'))).toBeVisible();
  }
});
