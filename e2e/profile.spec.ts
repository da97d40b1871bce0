import { readFile } from "node:fs/promises";
import { expect, expectAccessible, expectFitsPhone, makeItCount, PASSWORD, test } from "./support/index.ts";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Rated duels that count, each resigned by the player whose index is given. */
async function playRated(people, losers) {
  const sockets = await Promise.all(people.map((person) => person.connect()));
  const plan = { game: "duel", options: { mode: "single" }, rated: true };
  const { table } = await sockets[0].request("table.create", plan);
  await sockets[1].request("table.sit", { table: table.id });
  const matches = [];
  for (const loser of losers) {
    await sockets[1].request("table.rematch", { table: table.id });
    const { match } = await sockets[0].request("table.start", { table: table.id });
    await makeItCount(sockets, match);
    await sockets[loser].request("match.resign", { match });
    matches.push(match);
  }
  return matches;
}

test("a profile shows the record, a chart that the keyboard can read, heroes and replays", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const matches = await playRated([ann, bob], [1, 1, 0]);
  const { ratings, heroes } = await ann.api.call("GET /users/:id", { params: { id: ann.id } });
  const page = await open({ path: `/users/${ann.id}`, phone: true });

  await expect(page.getByRole("heading", { name: ann.name })).toBeVisible();
  await expect(page.getByText("2 won 1 lost 0 drawn")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: /XP to level/ })).toBeVisible();
  const chart = `Rating over 3 games, from 1500 to ${ratings[2].rating}`;
  await expect(page.getByRole("img", { name: chart })).toBeVisible();
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByRole("figure").locator("figcaption")).toContainText(String(ratings[1].rating));
  await page.getByRole("slider").press("Home");
  await expect(page.getByRole("figure").locator("figcaption")).toHaveText("1500 At the start");
  await expect(page.getByRole("list", { name: "Favourite heroes" }).locator("img")).toHaveCount(heroes.length);

  const latest = page.getByRole("list", { name: "Match history" }).getByRole("link").first();
  await expect(latest).toContainText(new RegExp(`^Lost.*vs ${bob.name}.*−${ratings[1].rating - ratings[2].rating}`));
  await expect(latest).toHaveAttribute("href", `/replay/${matches[2]}`);
  await expectFitsPhone(page);
  await expectAccessible(page);

  await button(page, "Add friend").tap();
  await page.getByLabel("Name").fill(hall.uniqueName());
  await button(page, "Start playing").tap();
  await expect(button(page, "Withdraw")).toBeVisible();
  expect((await ann.api.call("GET /friends")).incoming).toHaveLength(1);

  await page.goto("/users/nobody");
  await expect(page.getByRole("heading", { name: "No such player" })).toBeVisible();
});

test("a long history comes in pages", async ({ hall, open }) => {
  const ann = await hall.guest();
  const socket = await ann.connect();
  for (let game = 0; game < 21; game++) {
    const { match } = await socket.request("match.start", { game: "duel", options: { turnSeconds: 0 }, bots: "easy" });
    await socket.request("match.resign", { match });
  }
  const page = await open({ as: ann, path: `/users/${ann.id}` });
  const games = page.getByRole("list", { name: "Match history" }).getByRole("link");
  await expect(games).toHaveCount(20);
  await button(page, "Next").press("Enter");
  await expect(games).toHaveText([/^Lost.*vs Easy bot.*Casual/]);
  await expect(button(page, "Next")).toBeDisabled();
});

test("details are saved as people type them, and a refusal stands at its own field", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: "/settings", phone: true, language: "zh" });
  await page.getByLabel("生日").fill("1990年1月2日");
  await page.getByLabel("邮箱").fill("ann at home");
  await page.getByLabel("电话").fill("+86 138 0013 8000");
  await page.getByLabel("性别").selectOption("female");
  await button(page, "保存资料").tap();
  await expect(page.getByLabel("邮箱")).toHaveAccessibleDescription("邮箱应形如 name@example.com");
  await expect(page.getByLabel("邮箱")).toHaveValue("ann at home");
  await expect(page.getByLabel("生日")).toHaveValue("1990-01-02");
  await expect(page.getByLabel("电话")).toHaveValue("+8613800138000");
  await expectFitsPhone(page);
  await expectAccessible(page);

  await page.getByLabel("邮箱").fill("Ann@Example.COM");
  await page.getByLabel("电话").clear();
  await page.context().setOffline(true);
  await button(page, "保存资料").tap();
  await expect(page.getByText("暂时连不上")).toBeVisible();
  await page.context().setOffline(false);
  await button(page, "保存资料").tap();
  await expect(page.getByText("已保存")).toBeVisible();
  const friendsOnly = page.getByRole("radiogroup", { name: "谁可以给我发私信" }).getByLabel("仅好友");
  await friendsOnly.tap();
  await expect(friendsOnly).toBeChecked();
  expect(await ann.api.call("GET /me/details")).toEqual({
    birthday: "1990-01-02",
    gender: "female",
    phone: null,
    email: "Ann@example.com",
    directMessages: "friends",
    challenges: "anyone",
    botSpeed: "normal",
  });

  await page.context().setOffline(true);
  await page.getByRole("tab", { name: "经验与铜钱" }).tap();
  await expect(button(page, "再试一次")).toBeVisible();
  await page.context().setOffline(false);
  await expect(async () => {
    if (await button(page, "再试一次").isVisible()) await button(page, "再试一次").tap({ timeout: 1000 });
    await expect(page.getByText("打完一局就有经验和铜钱")).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("a guest adds a password and changes it: this device carries on, and another is out", async ({ hall, open }) => {
  const ann = await hall.guest();
  const page = await open({ as: ann, path: "/settings" });
  await button(page, "Set a password").click();
  await page.getByLabel("New password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await button(page, "Change password").click();

  const { token } = await ann.api.call("POST /auth/login", { body: { name: ann.name, password: PASSWORD } });
  const other = await open({ as: { ...ann, token }, path: "/settings" });
  await expect(button(other, "Change password")).toBeVisible();
  await page.getByLabel("Current password").fill("not the one");
  await page.getByLabel("New password").fill("a better one");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("That is not your current password");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await expect(other.getByText("Log in to see this page")).toBeVisible();

  await button(page, "Save details").click();
  await page.reload();
  await expect(button(page, "Change password")).toBeVisible();
  await ann.api.call("POST /auth/login", { body: { name: ann.name, password: "a better one" } });
});

test("one's data is a download, or text in WeChat; then the account is deleted", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  await playRated([ann, bob], [1]);
  const page = await open({ as: ann, path: "/settings", lan: true });
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  expect(JSON.parse(await readFile(await file.path(), "utf8"))).toMatchObject({
    format: 1,
    account: { id: ann.id, name: ann.name },
  });

  await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "MicroMessenger/8.0" }));
  await page.reload();
  await button(page, "Show as text").click();
  await expect(button(page, "Download my data")).toHaveCount(0);
  expect(JSON.parse(await page.getByRole("textbox", { name: "My data" }).inputValue())).toMatchObject({
    account: { id: ann.id },
  });
  await button(page, "Copy all").click();
  await expect(page.getByText("Copied")).toBeVisible();
  await page.keyboard.press("Escape");

  await button(page, "Delete account").click();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("alert")).toHaveText("That is not your current password");
  await page.getByLabel("Current password").fill(PASSWORD);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Your account is deleted")).toBeVisible();
  await expect(button(page.getByRole("banner"), "Log in")).toBeVisible();
  await page.goto(`/users/${bob.id}`);
  await expect(page.getByRole("list", { name: "Match history" })).toContainText("vs Deleted account");
});
