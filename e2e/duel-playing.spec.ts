import { answer, botDuel, dealer, expectTableFits, hand, promptBar, seat, tableFor } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const card = (page, name) => hand(page).filter({ hasText: new RegExp(`^${name},`) });
const log = (page) => page.getByRole("log", { name: "Latest moves" });
const dialog = (page) => page.getByRole("dialog");
const aims = (page, seats) => page.locator(seats.map((at) => `[data-aim="${at}"]`).join());

async function expectSound(page) {
  await expectTableFits(page);
  await expectAccessible(page);
}

test("eight seats on a phone: names, distances and reasons, seen cards, the counter and a turn's count", async ({
  hall,
  open,
}) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const others = ["zhuge_liang", "lu_bu", "huang_gai", "zhang_fei", "gan_ning", "zhao_yun", "xu_chu"];
  const seats = [
    { hero: "guo_huai", hand: deal("slash", "fire_attack", "dodge") },
    ...others.map((hero) => ({ hero, hand: hero === "xu_chu" ? deal("axe") : [] })),
  ];
  const page = await open({ as: ann, phone: true, path: await botDuel(ann, { mode: "identity", setup: { seats } }) });
  await expect(seat(page, 3).getByText("Bot 4", { exact: true })).toBeVisible();
  await expect(seat(page, 3).getByText("Huang Gai", { exact: true })).toBeVisible();

  await card(page, "Slash").tap();
  await expect(aims(page, [1])).toHaveText("1 away Empty City");
  await expect(aims(page, [4])).toHaveText("4 away Too far");
  await expect(seat(page, 7)).toHaveAccessibleDescription(/1 away$/);
  await expectSound(page);
  await seat(page, 4).tap();
  await expect(dialog(page)).toContainText("Distance 4 They are beyond this card's reach");
  await button(page, "Close").tap();

  await card(page, "Fire Attack").tap();
  await expect(aims(page, [4])).toHaveText("4 away Lacks cards");
  await seat(page, 7).tap();
  await answer(page, "confirm").tap();
  await expect(log(page)).toContainText("Xu Chu shows Axe");
  await page.reload();
  await expect(seat(page, 7).locator("[data-seen]")).toHaveText("1");
  await expect(page.locator("[data-marks]")).toHaveText("Used 1");
  await expectSound(page);
  await seat(page, 7).tap();
  await expect(dialog(page)).toContainText(/Known to be in hand:.*Axe/);
  await button(page, "Close").tap();

  await page.getByRole("button", { name: /^Deck/ }).tap();
  await page.getByRole("tab", { name: "Card counter" }).tap();
  await expect(
    dialog(page)
      .getByRole("listitem")
      .filter({ hasText: /^(Slash|Peach|Fire Attack|Axe) \d/ }),
  ).toHaveText(["Slash 1/30", "Peach 0/12", "Fire Attack 1/3", "Axe 1/1"]);
  await expectFitsPhone(page);
  await expectAccessible(page);
});

test("a player swaps one hero with a double click, and redraws the opening hand", async ({ hall, open }) => {
  const ann = await hall.register();
  const options = { packs: ["standard"], swap: true, redraw: true };
  const page = await open({ as: ann, path: await botDuel(ann, options) });
  const heroes = page.locator('[data-pick="card"]');
  await expect(heroes).toHaveCount(3);
  const offered = await heroes.allTextContents();
  await heroes.first().click();
  await expectSound(page);
  await button(page, "Swap").dblclick();
  await expect(heroes.first()).not.toHaveText(offered[0]);
  await expect(heroes.last()).toHaveText(offered[2]);
  await expect(button(page, "Swap")).toHaveCount(0);
  await heroes.first().click();
  await answer(page, "confirm").click();
  await expect(hand(page)).toHaveCount(4);
  const dealt = await hand(page).allTextContents();
  await button(page, "Redraw").click();
  await expect(page.getByRole("region", { name: "Log" })).toContainText(
    /puts the opening hand back for another.*draws/,
  );
  expect((await hand(page).allTextContents()).slice(0, 4)).not.toEqual(dealt);
});

test("habits outlast a reload, cover a whole trick, and can be undone", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "huang_yueying", hand: deal("arrows", "barbarians", "nullify") },
    ...["huang_gai", "lu_bu", "zhang_fei"].map((hero) => ({ hero, hand: [] })),
  ];
  const setup = { seats, deck: deal("slash", "slash") };
  const page = await open({ as: ann, path: await botDuel(ann, { mode: "identity", setup }) });
  await hand(page).first().click();
  await answer(page, "confirm").click();
  await button(page, "Always use this skill").click();
  await button(page, "Don't ask again for this trick").click();
  await page.reload();
  await expect(seat(page, 3)).toHaveAccessibleName(/health 3 of 4/);
  await expect(promptBar(page)).toContainText("Your play phase");

  await button(page, "Preferences").click();
  const always = page.getByRole("switch", { name: /^Always use .* in this game/ });
  await expect(always).toBeChecked();
  await always.click();
  await button(page, "Close").click();
  await hand(page).first().click();
  await answer(page, "confirm").click();
  await expect(button(page, "Always use this skill")).toBeVisible();
  await answer(page, "pass").click();
  await expect(button(page, "Don't ask again for this trick")).toBeVisible();
});

test("phrases and eggs reach a player and a watcher, who sees the sides by name and can hide them", async ({
  hall,
  open,
}) => {
  const people = [await hall.register(), await hall.register()];
  const deal = await dealer(people[0]);
  const seats = ["guan_yu", "cao_cao", "lu_bu", "gan_ning"].map((hero) => ({ hero, hand: deal("slash") }));
  const { path, start, guest } = await tableFor(people, { mode: "team", turnSeconds: 120, setup: { seats } });
  const { match } = await start();
  const page = await open({ as: people[0], path, phone: true, language: "zh" });
  const watcher = await open({ path });
  await expect(seat(watcher, 0)).toContainText("Team A");
  await expect(watcher.locator("[data-seat]").filter({ hasText: "Team B" })).toHaveCount(2);
  await expect(button(watcher, "Call out")).toHaveCount(0);

  await button(page, "菜单").tap();
  await button(page, "喊话").tap();
  await expectFitsPhone(page);
  await expectAccessible(page);
  await button(page, "好牌，佩服！").tap();
  await expect(watcher.locator('[data-said="Well played!"]')).toBeInViewport({ ratio: 1 });
  await seat(page, 1).tap();
  await button(page, "扔鸡蛋").tap();
  await expect(watcher.locator('[data-gesture="egg"]')).toHaveText(
    `${people[0].name} throws an egg at ${people[1].name}`,
  );
  await expectSound(watcher);

  await button(watcher, "Preferences").click();
  await watcher.getByRole("switch", { name: "Show phrases, flowers and eggs" }).click();
  await guest.request("chat.gesture", { match, gesture: "flower", at: 0 });
  await expect(page.locator('[data-gesture="flower"] svg')).toBeInViewport({ ratio: 1 });
  expect(await watcher.locator("[data-gesture]").count()).toBe(0);
});

test("on a phone on its side, choosing whom to answer for leaves the card in play whole", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "gan_ning", hand: deal("arrows", "nullify") },
    { hero: "sun_shangxiang", hand: deal("nullify") },
    { hero: "zhang_fei", hand: deal("nullify") },
    { hero: "hulao_lu_bu_1", hand: [] },
  ];
  const page = await open({
    as: ann,
    phone: true,
    path: await botDuel(ann, { mode: "hulao", seats: 1, commanders: true, setup: { seats } }),
  });
  await page.setViewportSize({ width: 640, height: 360 });
  await hand(page).first().tap();
  await answer(page, "confirm").tap();
  await expect(page.getByRole("group", { name: "Answer for" }).getByRole("button")).toHaveCount(3);
  await expect(page.locator('[data-zone="table"] [data-card]')).toBeInViewport({ ratio: 1 });
  await expectTableFits(page);
  await expectFitsPhone(page);
});
