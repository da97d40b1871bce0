import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const SINGLE = { game: "duel", options: { mode: "single" } };

async function seatTwo(hall, plan = {}) {
  const [host, other] = [await hall.register(), await hall.register()];
  const [hosts, others] = [await host.connect(), await other.connect()];
  const table = (await hosts.request("table.create", { ...SINGLE, ...plan })).table.id;
  await others.request("table.sit", { table });
  return { host, other, hosts, others, table, path: `/table/${table}` };
}

test("new options wait for the other player's consent, which can be taken back", async ({ hall, open }) => {
  const { host, other, hosts, table, path } = await seatTwo(hall);
  const [desk, phone] = [await open({ as: host, path }), await open({ as: other, path, phone: true, language: "zh" })];
  await expect(button(desk, "Start game")).toBeEnabled();
  await hosts.request("table.configure", { table, options: { mode: "single", turnSeconds: 15, responseSeconds: 3 } });
  await expect(desk.getByText(`Waiting for ${other.name} to be ready`)).toBeVisible();
  await expect(button(desk, "Start game")).toHaveCount(0);
  await expect(phone.getByText("15 秒 · 响应 3 秒")).toBeVisible();
  await expectFitsPhone(phone);

  await button(phone, "准备").tap();
  await expect(button(desk, "Start game")).toBeEnabled();
  await button(phone, "取消").tap();
  await button(desk, "Ready").click();
  await expect(button(desk, "Waiting for the others…")).toBeVisible();
  await button(phone, "准备").tap();
  await expect(button(desk, "Resign")).toBeVisible();
});

test("the end screen says why nothing was won, and what the next game would be", async ({ hall, open }) => {
  const { other, hosts, table, path } = await seatTwo(hall);
  const { match } = await hosts.request("table.start", { table });
  const page = await open({ as: other, path, phone: true });
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Single duel");
  await hosts.request("match.resign", { match });
  await expect(page.getByText("It ended before each side had had a turn")).toBeVisible();
  await expect(page.getByText("Next game:")).toHaveCount(0);
  await hosts.request("table.configure", { table, options: { mode: "single", turnSeconds: 15 } });
  await expect(page.getByText(/Next game: .*15 s/)).toBeVisible();
  await expectAccessible(page);
});

test("an unrated game at the table doesn't take a player out of one with a bot", async ({ hall, open }) => {
  const { other, hosts, others, table, path } = await seatTwo(hall, { rated: false });
  const { match } = await others.request("match.start", { game: "duel", options: { turnSeconds: 0 }, bots: "easy" });
  const page = await open({ as: other, path: `/match/${match}` });
  await expect(button(page, "Resign")).toBeVisible();
  await hosts.request("table.start", { table });
  await expect(page.getByText("The game at your table has begun")).toBeVisible();
  await expect(page).toHaveURL(`/match/${match}`);
  await button(page, "Back to table").click();
  await expect(page).toHaveURL(path);
});

test("a table with a guest says why it isn't rated, in the room and in the lobby", async ({ hall, open }) => {
  const guest = await hall.guest();
  const { table } = await (await guest.connect()).request("table.create", SINGLE);
  const page = await open({ path: `/table/${table.id}` });
  await expect(page.getByText("Unrated: a guest plays")).toBeVisible();
  await page.goto("/");
  const card = page.getByRole("article", { name: `Table ${table.number}`, exact: true });
  await expect(card).toContainText("Unrated: a guest plays");
  await expect(card.getByText("Rated", { exact: true })).toHaveCount(0);
});

test("a place in the queue shows after a reload and in a second tab, and one Cancel ends it in both", async ({
  hall,
  open,
}) => {
  const person = await hall.register();
  const page = await open({ as: person });
  const queue = (tab) => tab.getByRole("region", { name: "Ranked queue" });
  await page.getByRole("button", { name: "Ranked options" }).click();
  await button(page, "Start").click();
  await expect(queue(page)).toBeVisible();
  await page.reload();
  await expect(queue(page)).toBeVisible();
  const second = await open({ as: person, path: "/about" });
  await button(queue(second), "Cancel").click();
  await expect(queue(page)).toBeHidden();
});

test("logging out ends the token and frees the seat, even if the hall is down just then", async ({ hall, open }) => {
  const { other, hosts, table, path } = await seatTwo(hall);
  const page = await open({ as: other, path });
  await page.getByRole("button", { name: /Menu/ }).click();
  await expect(page.getByText("Level 1")).toBeVisible();
  await hall.kill();
  await button(page, "Log out").click();
  await hall.start();
  await expect.poll(async () => (await hosts.request("table.watch", { table })).table.seats[1]).toBeNull();
  await expect(other.api.call("GET /me")).rejects.toMatchObject({ code: "unauthorized" });
});

test("saving a round's options keeps its word list, whatever this device chose last", async ({ hall, open }) => {
  const teacher = await hall.register();
  const file = new Blob(["peach,桃\nplum,李\npear,梨\napricot,杏\n"]);
  const { id: bank } = await teacher.api.call("POST /wordlists", { query: { name: "fruit.csv" }, file });
  const options = { challenge: "live", bank, form: "word_meaning", hostPlays: true, questions: 4 };
  const { table } = await (await teacher.connect()).request("table.create", { game: "quiz", options });
  const page = await open({ as: teacher, path: `/table/${table.id}` });
  await button(page, "Table options").click();
  await expect(page.getByText("This table's word list")).toBeVisible();
  await page.getByLabel(/Seconds/).fill("60");
  await button(page, "Save").click();
  await expect(page.getByText("4 × 60 s")).toBeVisible();
  await button(page, "Start game").click();
  await expect(page.getByRole("heading", { name: /^(peach|plum|pear|apricot)$/ })).toBeVisible();
});
