import { answer, botDuel, dealer, expectTableFits, hand, promptBar, seat, tableFor } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const card = (page, name) => hand(page).filter({ hasText: new RegExp(`^${name},`) });
const tray = (page) => page.locator('[data-zone="table"] button');
const log = (page) => page.getByRole("log", { name: "Latest moves" });

const SCREENS = [
  [360, 640],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1024, 600],
  [1280, 760],
];
const HEROES = [
  "wolong",
  "yan_liang_wen_chou",
  "sun_shangxiang",
  "cao_cao",
  "zhen_ji",
  "lu_bu",
  "zhang_jiao",
  "guan_yu",
];
const TWENTY = `slash slash fire_slash thunder_slash dodge peach wine dismantle arrows nullify snatch borrowed_sword
  iron_chain harvest supply_shortage windfall duel kylin_bow barbarians indulgence`.split(/\s+/);

test("tables of two to eight fit every screen, with twenty cards in hand", async ({ hall, open }) => {
  test.slow();
  for (const [mode, count, language] of [
    ["single", 2, "en"],
    ["team", 4, "zh"],
    ["identity", 6, "zh"],
    ["identity", 8, "en"],
  ]) {
    const ann = await hall.register();
    const deal = await dealer(ann);
    const seats = HEROES.slice(0, count).map((hero) => ({ hero, hand: deal("slash", "dodge") }));
    Object.assign(seats[0], { hand: deal(...TWENTY), equipment: deal("serpent_spear", "chitu") });
    Object.assign(seats[1], {
      equipment: deal("double_swords", "eight_trigrams", "zhuahuang", "dayuan"),
      judgement: deal("lightning", "indulgence"),
    });
    const page = await open({ as: ann, language, path: await botDuel(ann, { mode, setup: { seats } }) });
    await expect(hand(page)).toHaveCount(20);
    await hand(page).nth(TWENTY.indexOf("iron_chain")).click();
    await page.mouse.move(0, 0);
    for (const [width, height] of SCREENS) {
      await test.step(`${count} seats at ${width}×${height}`, async () => {
        await page.setViewportSize({ width, height });
        await expectTableFits(page);
        await expectFitsPhone(page);
        await expect(hand(page).last()).toBeInViewport({ ratio: 1 });
      });
    }
    if (count === 8) await expectAccessible(page);
    await page.close();
  }
});

test("cards say why they can't be used, skills convert them, and the bot gives advice", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "guan_yu", hand: deal("dismantle spade", "nullify club", "slash spade"), equipment: deal("chitu") },
    { hero: "huang_gai", hp: 1, hand: [], equipment: deal("renwang_shield") },
  ];
  const page = await open({ as: ann, path: await botDuel(ann, { setup: { seats } }) });
  await expect(card(page, "Nullify")).toHaveAttribute("aria-disabled", "true");
  await card(page, "Nullify").hover();
  await expect(page.getByRole("tooltip")).toContainText(/Cancels a trick.*only answers another card/);
  await button(page, "Sort").click();
  await expect(hand(page)).toHaveText([/^Slash/, /^Dismantle/, /^Nullify/]);

  await button(page, "What would the bot do?").click();
  await expect(answer(page, "confirm")).toBeEnabled();
  await expect(page.locator('[data-zone="hand"] [aria-pressed="true"]')).toHaveCount(1);
  await answer(page, "cancel").click();

  await button(page, "Saint of War").click();
  await card(page, "Red Hare").click();
  await expect(promptBar(page)).toContainText("Saint of War: Use Slash on Huang Gai");
  await answer(page, "confirm").click();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("Victory");
});

test("on a phone: a long press, another's cards, Harvest, a recast and a standing order", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "huang_yueying", hand: deal("snatch", "harvest", "iron_chain") },
    { hero: "huang_gai", hand: deal("dodge"), equipment: deal("axe") },
  ];
  const deck = deal("dodge", "dodge", "peach", "wine", "dodge");
  const page = await open({ as: ann, phone: true, path: await botDuel(ann, { setup: { seats, deck } }) });
  await expect(answer(page, "pass")).toBeVisible();
  const { x, y } = await card(page, "Snatch").boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  await expect(page.getByRole("tooltip")).toContainText("Snatch");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(answer(page, "confirm")).toBeDisabled();

  await card(page, "Snatch").tap();
  await answer(page, "confirm").tap();
  await button(page, "Always use this skill").tap();
  await expect(tray(page)).toHaveText([/^A hand card, at random/, /^Axe/]);
  await expectAccessible(page);
  await tray(page).last().tap();
  await answer(page, "confirm").tap();
  await expect(card(page, "Axe")).toBeVisible();

  await card(page, "Harvest").tap();
  await answer(page, "confirm").tap();
  await expect(tray(page)).toHaveText([/^Peach/, /^Wine/]);
  await tray(page).first().tap();
  await answer(page, "confirm").tap();
  await expect(promptBar(page)).toContainText("Your play phase");

  await card(page, "Iron Chain").tap();
  await button(page, "Recast").tap();
  await expect(hand(page)).toHaveText([/^Dodge/, /^Axe/, /^Dodge/, /^Peach/, /^Dodge/]);
  await button(page, "Log").tap();
  await expect(page.getByRole("dialog")).toContainText("Huang Yueying recasts Iron Chain");
  await button(page, "Close").tap();

  await page.getByRole("button", { name: /Discards 3$/ }).tap();
  const discards = page.getByRole("dialog", { name: "Discard pile" }).getByRole("listitem");
  await expect(discards).toContainText(["Iron Chain", "Harvest", "Snatch"]);
  await expectAccessible(page);
});

test("on a phone, talk shows as a bubble and an unread count, and a pause stops play", async ({ hall, open }) => {
  const people = [await hall.register(), await hall.register()];
  const deal = await dealer(people[0]);
  const seats = ["guan_yu", "cao_cao"].map((hero) => ({ hero, hand: deal("slash") }));
  const { path, start } = await tableFor(people, { turnSeconds: 120, setup: { seats } });
  await start();
  const page = await open({ as: people[0], path, phone: true });
  await expect(answer(page, "pass")).toBeVisible();

  const channel = `table:${path.split("/").pop()}`;
  await (await people[1].connect()).request("chat.send", { channel, text: "Your move" });
  await expect(page.locator('[data-said="Your move"]')).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Chat")).toHaveText("1");
  await button(page, "Chat").tap();
  await expect(page.getByRole("dialog")).toContainText("Your move");
  await button(page, "Close").tap();
  await expect(button(page, "Chat")).toHaveText("");

  const { api } = await hall.admin();
  await api.call("PATCH /admin/settings", { body: { service: "paused" } });
  try {
    await expect(page.getByText("Paused. Play will go on from here")).toBeVisible();
    await expect(answer(page, "pass")).toHaveCount(0);
  } finally {
    await api.call("PATCH /admin/settings", { body: { service: "open" } });
  }
  await expect(answer(page, "pass")).toBeVisible();
});

test("notices of an absence and a draw hide nothing, on a phone either way up or on a desktop", async ({
  hall,
  open,
}) => {
  const people = [await hall.register(), await hall.register()];
  const deal = await dealer(people[0]);
  const seats = ["guan_yu", "cao_cao"].map((hero) => ({ hero, hand: deal("slash") }));
  const { path, start, guest } = await tableFor(people, { turnSeconds: 120, setup: { seats } });
  const { match } = await start();
  const page = await open({ as: people[0], path, phone: true });
  const notices = page.locator("[data-notices]");
  await guest.request("match.draw", { match });
  await expect(notices).toContainText("offers a draw");
  guest.close();
  await expect(notices).toContainText("is away and forfeits");

  // So that they are held to the same rule as the table's own parts.
  await notices.evaluate((element) => element.setAttribute("data-box", ""));
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1280, 760],
  ]) {
    await page.setViewportSize({ width, height });
    await expectTableFits(page);
    await expect(seat(page, 1)).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Decline").tap();
  await expect(notices).not.toContainText("offers a draw");
});

test("one names a suit, and then orders the stars", async ({ hall, open }) => {
  const people = [await hall.register(), await hall.register()];
  const deal = await dealer(people[0]);
  const seats = [
    { hero: "zhou_yu", hand: deal("dodge heart") },
    { hero: "zhuge_liang", hand: [] },
  ];
  const setup = { seats, deck: deal("axe", "wine", "duel") };
  const { path, start } = await tableFor(people, { turnSeconds: 120, setup });
  await start();
  const [zhou, zhuge] = [await open({ as: people[0], path }), await open({ as: people[1], path })];
  await button(zhou, "Sow Discord").click();
  await answer(zhou, "confirm").click();
  await expect(zhuge.locator('[data-pick="branch"]')).toHaveCount(4);
  await zhuge.getByRole("button", { name: /Spade/ }).click();
  await expect(log(zhuge)).toContainText("Zhuge Liang takes 1 damage");

  // With nothing left to use, Zhou Yu's page ends his turn.
  await expect(promptBar(zhuge)).toContainText("Stargazing");
  await answer(zhuge, "confirm").click();
  await tray(zhuge).filter({ hasText: "Wine" }).click();
  await answer(zhuge, "confirm").click();
  await expect(hand(zhuge)).toHaveText([/^Dodge/, /^Wine/, /^Duel/]);
  await expect(log(zhou)).toContainText("Zhuge Liang puts 1 on top and 1 at the bottom");
  await expect(log(zhou)).not.toContainText(/Axe|Wine/);
});

const FOUR = ["zhang_fei", "huang_gai", "lu_bu", "zhao_yun"];

test("a bot stands in after a timeout, until the player is back", async ({ hall, open }) => {
  const people = [await hall.register(), await hall.register()];
  const deal = await dealer(people[0]);
  const seats = FOUR.map((hero) => ({ hero, hand: deal("iron_chain") }));
  const { path, start } = await tableFor(people, { mode: "identity", turnSeconds: 5, setup: { seats } });
  const page = await open({ as: people[0], path });
  await expect(button(page, "Start game")).toBeVisible();
  await start();
  await button(page, "I'm back").click();
  await expect(page.getByRole("complementary")).toContainText(`${people[0].name} is back`);
});

test("a guess at a role survives a reload, and stays on its device", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = FOUR.map((hero) => ({ hero, hand: deal("iron_chain") }));
  const path = await botDuel(ann, { mode: "identity", setup: { seats } });
  const page = await open({ as: ann, path });
  await seat(page, 2).click();
  await page.getByRole("radio", { name: "Rebel" }).click();
  await page.reload();
  await expect(seat(page, 2)).toContainText("Rebel?");
  const elsewhere = await open({ as: ann, path });
  await expect(seat(elsewhere, 2)).toContainText("Lü Bu");
  await expect(seat(elsewhere, 2)).not.toContainText("Rebel");
});

test("the duel's home, rules and table options fit a phone and pass axe", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: "/duel", phone: true });
  const check = async (sign) => {
    await expect(sign).toBeVisible();
    await expectFitsPhone(page);
    await expectAccessible(page);
  };
  await check(page.getByRole("heading", { name: "Hidden roles" }));
  await page.getByRole("link", { name: "Rules" }).tap();
  await check(page.getByRole("heading", { name: "A turn" }));
  await page.getByRole("tab", { name: "Heroes" }).tap();
  const { heroes, packs } = await ann.api.call("GET /duel/catalog");
  await expect(page.getByRole("tabpanel").getByRole("listitem")).toHaveCount(heroes.length);
  await page.getByRole("searchbox").fill("观星");
  await expect(page.getByRole("tabpanel").getByRole("listitem")).toHaveText([
    /Zhuge Liang.*Stargazing/,
    /Jiang Wei.*Stargazing/,
  ]);

  await page.goto("/");
  await page.getByRole("button", { name: "New table" }).tap();
  await page.getByRole("radio", { name: "Hidden roles" }).tap();
  await page.getByRole("radio", { name: "7" }).tap();
  await page.getByText("Heroes and more").tap();
  await button(page, "Forest").tap();
  await button(page, "Lü Bu").tap();
  await check(page.getByText("Banned heroes (1)"));
  await button(page, "Create table").tap();
  await expect(page).toHaveURL(/\/table\//);
  const { table } = await (await ann.connect()).request("table.watch", { table: page.url().split("/").pop() });
  expect(table.options).toMatchObject({
    mode: "identity",
    seats: 7,
    packs: packs.flatMap(({ id, byDefault }) => (byDefault && id !== "forest" ? id : [])),
    banned: ["lu_bu"],
  });
});
