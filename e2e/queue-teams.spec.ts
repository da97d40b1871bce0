import { answer, playToTheEnd, promptBar } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

async function queueFor(page, mode) {
  await page.getByRole("button", { name: "Ranked options" }).click();
  await page.getByRole("radio", { name: mode }).click();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  const queue = page.getByRole("region", { name: "Ranked queue" });
  await expect(queue).toContainText(mode);
  return queue;
}

/** Queues by a socket, and never bids. */
async function meekPlayer(person) {
  const socket = await person.connect();
  socket.on("match.update", ({ match, prompt }) => {
    if (prompt?.about?.ask === "bid")
      void socket.request("match.act", { match, action: { prompt: prompt.id, option: "pass" } });
  });
  const started = new Promise((resolve) => socket.on("match.started", ({ match }) => resolve(match)));
  await socket.request("queue.join", { game: "duel", options: { mode: "landlord" } });
  return { resign: async () => socket.request("match.resign", { match: await started }) };
}

test("three who queue for landlord play a rated game, which shows on its own ladder", async ({ hall, open }) => {
  const [ann, bob, cat] = [await hall.register("Ann"), await hall.register("Bob"), await hall.register("Cat")];
  const page = await open({ as: ann });
  await queueFor(page, "Landlord");
  const peasants = [await meekPlayer(bob), await meekPlayer(cat)];

  await expect(page.getByRole("heading", { level: 1 })).toContainText("Rated · Landlord");
  await page.getByRole("button", { name: "Bid 3" }).click();
  await page.locator('[data-pick="card"]').first().click();
  await answer(page, "confirm").click();
  await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Auto-play" })).toHaveCount(0);
  await page.getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("dialog")).toContainText("you are rated as losing");
  await page.getByRole("button", { name: "Cancel" }).click();

  // Their stand-ins beat a landlord who never fights, but those who walked out lose all the same.
  for (const peasant of peasants) await peasant.resign();
  await playToTheEnd(page, "mouse", "yields");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /1449 −51.*Peasant.*Winner/,
    /1449 −51.*Peasant.*Winner/,
    /1449 −51.*Landlord/,
  ]);

  await page.getByRole("dialog").getByRole("button", { name: "Back to table" }).click();
  await expect(page.getByRole("list", { name: "Seats" }).getByRole("listitem")).toHaveText([/1449/, /1449/, /1449/]);
  await page.getByRole("button", { name: "Table options" }).click();
  await page.getByRole("radio", { name: "Two against two" }).check();
  await page.getByRole("button", { name: "Save" }).click();
  const first = page.getByRole("listitem", { name: "Seat 1" });
  await expect(first).toContainText("Team A");
  await expect(first).not.toContainText("1449");

  await page.goto(`/users/${ann.id}`);
  const figure = page.locator("dl > div").filter({ hasText: "Landlord" });
  await expect(figure).toContainText("1449");
  await expect(page.getByRole("list", { name: "Match history" })).toContainText(/Rated.*Landlord.*−51/);
  await page.goto(`/users/${bob.id}`);
  await expect(page.getByRole("list", { name: "Match history" })).toContainText(/Lost.*−51/);
  await figure.getByRole("link").click();
  await expect(page.getByRole("radio", { name: "Landlord" })).toBeChecked();
  const own = page.getByRole("row").filter({ hasText: ann.name });
  await expect(own).toContainText(/0 \/ 1 \/ 0.*1449/);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "One on one" }).click();
  await expect(own).toBeHidden();
});

test("someone alone in the queue is offered bots, and gets an unrated game", async ({ hall, open }) => {
  const page = await open({ as: await hall.register("Ann"), phone: true });
  const queue = await queueFor(page, "Two against two");
  const fill = queue.getByRole("button", { name: "Fill with bots" });
  await expect(fill).toBeVisible({ timeout: 40_000 }); // the hall waits 20 seconds for people
  await expectFitsPhone(page);
  await fill.tap();

  await expect(promptBar(page)).toContainText("Choose your hero");
  await expect(queue).toBeHidden();
  await expect(page.locator("[data-board]").getByRole("listitem").filter({ hasText: "Bot" })).toHaveCount(3);
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("button", { name: "Resign" }).tap();
  await page.getByRole("button", { name: "Resign" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Back to table" }).tap();
  await expect(page.getByText("Unrated: a bot plays")).toBeVisible();
});

test("a table for teams says who sits with whom, and is rated only while the game would count", async ({
  hall,
  open,
}) => {
  const [host, guest] = [await hall.register("Ann"), await hall.guest()];
  const socket = await host.connect();
  const { table } = await socket.request("table.create", { game: "duel", options: { mode: "team" } });
  const page = await open({ as: host, path: `/table/${table.id}` });
  const seats = page.getByRole("list", { name: "Seats" }).getByRole("listitem");
  const rated = page.getByText("Rated", { exact: true });
  const configure = (options) => socket.request("table.configure", { table: table.id, options });
  await expect(seats).toHaveText([/Team A/, /Team B/, /Team B/, /Team A/]);
  await expect(rated).toBeVisible();

  await (await guest.connect()).request("table.sit", { table: table.id });
  await expect(page.getByText("Unrated: a guest plays")).toBeVisible();
  await configure({ mode: "landlord", freeChoice: true });
  await expect(page.getByText("Unrated mode")).toBeVisible();
  await expect(rated).toBeHidden();

  await configure({ mode: "squad" });
  await expect(seats).toHaveText(
    ["Cool", "Warm"].flatMap((side) => ["Vanguard", "Leader", "Vanguard"].map((role) => RegExp(`${side} · ${role}`))),
  );
  await configure({ mode: "squad", commanders: true });
  await expect(seats).toHaveText([/^Cool(?! ·)/, /^Warm(?! ·)/]);
});
