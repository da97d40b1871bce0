import { answer, botDuel, dealer, expectTableFits, seat } from "./support/duel.ts";
import { test as base, expect, expectAccessible } from "./support/index.ts";

// Bots that take their time, so that a game which ends soon has been skipped.
const test = base.extend({ settings: [{ BOT_PACE: "300" }, { scope: "worker" }] });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");

/** Reloads, and gives the `match.pace` requests that the page sends from then on. */
async function watchPace(page) {
  const sent = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type, speed, skip } = JSON.parse(payload);
      if (type === "match.pace") sent.push(skip ? "skip" : speed);
    }),
  );
  await page.reload();
  return sent;
}

/** Huang Gai spends his last health, and nobody has a card to save him with. */
async function fall(page) {
  await page.locator('[data-skill="kurou"]').click();
  await answer(page, "confirm").click();
}

test("a player sets the bots' speed, and hands the seat over and takes it back in a second tab", async ({
  hall,
  open,
}) => {
  test.slow();
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "zhang_fei", hand: deal("slash") },
    { hero: "lu_bu", hand: [] },
  ];
  const page = await open({ as: ann, path: await botDuel(ann, { setup: { seats } }) });
  const story = page.getByRole("region", { name: "Log" });
  await expect(answer(page, "pass")).toBeVisible();

  const paces = await watchPace(page);
  await button(page, "Preferences").click();
  await page.getByRole("radio", { name: "Slow" }).check();
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect.poll(() => paces).toEqual(["normal", "slow"]);
  await expect.poll(async () => (await ann.api.call("GET /me/details")).botSpeed).toBe("slow");
  await hall.restart();
  await expect.poll(() => paces, { timeout: 30_000 }).toEqual(["normal", "slow", "slow"]);

  await button(page, "Auto-play").dblclick();
  await expect(seat(page, 0)).toContainText("Auto-play");
  await expect(page.locator("[data-answer]")).toHaveCount(0);
  await expect(story).toContainText("Zhang Fei uses Slash");
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, "Take over").dblclick();
  await expect(story).toContainText(new RegExp(`${ann.name} hands the seat to a bot.*${ann.name} is back`));
  await expect(button(page, "Auto-play")).toBeEnabled();

  await second.goto("/settings");
  await expect(second.getByRole("radio", { name: "Slow" })).toBeChecked();
  await second.getByRole("radio", { name: "Fast" }).check();
  await expect.poll(async () => (await ann.api.call("GET /me/details")).botSpeed).toBe("fast");
});

test("the dead skip to the end or leave, and the result tells the story, after a reload and in the replay", async ({
  hall,
  open,
}) => {
  test.slow();
  const ann = await hall.register();
  const roles = { huang_gai: "rebel", zhang_fei: "lord", lu_bu: "renegade", gan_ning: "loyalist" };
  const seats = Object.entries(roles).map(([hero, role], at) => ({ hero, role, hp: at ? 2 : 1, hand: [] }));
  const options = { mode: "identity", setup: { seats } };
  const page = await open({ as: ann, phone: true, path: await botDuel(ann, options) });
  await fall(page);
  await expect(button(page, "Leave")).toBeVisible();
  await expectTableFits(page);
  await expectAccessible(page);
  await button(page, "Skip to end").tap();
  await expect(page.locator("[data-verdict]")).toHaveText(/^Goal met for (Lord, Loyalist|Rebel|Renegade): /, {
    timeout: 60_000,
  });
  const falls = page.getByRole("region", { name: "How it went" });
  await expect(falls).toContainText(/^Round 1 Huang Gai \(Rebel\) fell by losing health.* fell to /);
  await expect(dialog(page).getByRole("listitem").filter({ hasText: ann.name })).toContainText(
    "Damage 0 Taken 0 Healed 0 Kills 0",
  );
  await expect(dialog(page)).toContainText(/Damage [1-9]/);
  await expect(dialog(page).locator('[tabindex="0"]'), "a keyboard can scroll it").toHaveCount(1);
  await expectAccessible(page);
  const summary = page.locator("[data-verdict]").locator("..");
  const told = await summary.textContent();
  await page.reload();
  await expect(summary).toHaveText(told);
  await page.getByRole("link", { name: "Replay" }).tap();
  await expect(page.getByRole("slider")).toBeVisible();
  await button(page, "Menu").tap();
  await button(page, "Results").tap();
  await expect(summary).toHaveText(told);

  const path = await botDuel(ann, options);
  await page.goto(path);
  await fall(page);
  await expect(button(page, "Leave")).toBeVisible();
  await button(page, "Menu").tap();
  await expect(button(page, "Resign")).toHaveCount(0);
  await button(dialog(page), "Leave").tap();
  await expect(page).toHaveURL("/");
  const ending = async () => (await ann.api.call("GET /matches/:id", { params: { id: path.split("/").pop() } })).result;
  await expect.poll(ending, { timeout: 60_000 }).toMatchObject({ reason: "victory" });
});

test("at Hulao Pass a fallen ally may skip the wait, but is not out of the game", async ({ hall, open }) => {
  const ann = await hall.register();
  const seats = ["huang_gai", "zhang_fei", "gan_ning", "hulao_lu_bu_1"].map((hero) => ({ hero, hand: [] }));
  seats[0].hp = 1;
  const page = await open({ as: ann, path: await botDuel(ann, { mode: "hulao", seats: 1, setup: { seats } }) });
  await fall(page);
  await expect(button(page, "Skip the wait")).toBeVisible();
  await expect(button(page, "Resign")).toBeVisible();
  await expect(button(page, "Leave")).toHaveCount(0);
});

test("one whose hero fell while they were away can still say that they are back", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "gan_ning", hp: 1, hand: deal("slash") },
    { hero: "zhang_fei", hand: deal("arrows") },
    ...["lu_bu", "xu_chu"].map((hero) => ({ hero, hand: [] })),
  ];
  const setup = { seats, deck: deal("dodge", "dodge"), openHands: true };
  const page = await open({ as: ann, path: await botDuel(ann, { mode: "team", turnSeconds: 5, setup }) });
  await expect(button(page, "Leave").first()).toBeVisible({ timeout: 60_000 });
  await button(page, "I'm back").click();
  await expect(button(page, "Skip to end")).toBeVisible();
});
