import type { Locator, Page } from "@playwright/test";
import { LESSONS } from "@taoyuan/duel-lessons";
import { answer, botDuel, dealer, hand, promptBar, tableFor } from "./support/duel.ts";
import { expect, type Person, settled, test } from "./support/index.ts";

/** The gap of a slow double tap. */
const GAP_MS = 260;

const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });
const optionsOf = (page: Page): Locator => page.getByRole("group", { name: "Options" }).getByRole("button");

/** Presses on one spot, or of one key, stamped as a hand would make them however busy this machine is. */
async function burst(page: Page, what: Locator | string, times = 2): Promise<void> {
  const box = typeof what === "string" ? null : await what.boundingBox();
  await settled(page);
  const device = await page.context().newCDPSession(page);
  const began = Date.now();
  for (let count = 0; count < times; count++) {
    await page.waitForTimeout(Math.max(0, began + count * GAP_MS - Date.now()));
    const timestamp = (began + count * GAP_MS) / 1000;
    if (box) {
      const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left", clickCount: 1 } as const;
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await device.send("Input.dispatchMouseEvent", { type, timestamp, ...spot });
    } else {
      const key = what === "Enter" ? { key: what, text: "\r", windowsVirtualKeyCode: 13 } : { key: String(what) };
      for (const type of ["keyDown", "keyUp"] as const)
        await device.send("Input.dispatchKeyEvent", { type, timestamp, ...key });
    }
  }
  await settled(page);
}

/** What the hall has of the page's match, once all that the page has sent is in. */
async function stored(page: Page, person: Person) {
  await page.waitForTimeout(GAP_MS);
  const socket = await person.connect();
  return socket.request("match.sync", { match: socket.greeting.matches[0] });
}

async function start(person: Person, game: string, options: object): Promise<string> {
  return `/match/${(await (await person.connect()).request("match.start", { game, options })).match}`;
}

for (const [how, times] of [
  ["a double tap", 2],
  ["a triple tap", 3],
  ["Escape twice", 2],
] as const) {
  test(`${how} that declines Eight Trigrams leaves the Dodge to be played`, async ({ hall, open }) => {
    const ann = await hall.register();
    const deal = await dealer(ann);
    const seats = [
      { hero: "guan_yu", hp: 1, hand: deal("dodge"), equipment: deal("eight_trigrams") },
      { hero: "zhang_fei", hand: deal("slash") },
    ];
    const path = await botDuel(ann, { setup: { seats, deck: deal("dodge", "dodge") } });
    const page = await open({ as: ann, path, phone: how !== "Escape twice" });
    await answer(page, "pass").click();
    await expect(promptBar(page)).toContainText("Eight Trigrams");
    await burst(page, how === "Escape twice" ? "Escape" : answer(page, "pass"), times);
    expect(await stored(page, ann)).toMatchObject({ result: null, prompt: { kind: "respond" } });
    await expect(promptBar(page)).toHaveAttribute("data-kind", "respond");
  });
}

test("a double tap on Confirm or Cancel doesn't end the turn, and a pick is confirmed with no wait", async ({
  hall,
  open,
}) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "guan_yu", hand: deal("chitu", "dayuan", "eight_trigrams", "slash") },
    { hero: "zhang_fei", hand: [] },
  ];
  const page = await open({ as: ann, path: await botDuel(ann, { setup: { seats } }), phone: true });
  await hand(page).first().tap();
  await burst(page, answer(page, "cancel"));
  await hand(page).first().tap();
  await burst(page, answer(page, "confirm"));
  await expect(hand(page)).toHaveCount(3);

  for (const left of [2, 1]) {
    await expect(hand(page).first()).toHaveAttribute("data-pick", "card");
    await page.keyboard.press("1");
    await page.keyboard.press("Enter");
    await expect(hand(page)).toHaveCount(left);
  }
  expect(await stored(page, ann)).toMatchObject({ prompt: { kind: "play" }, view: { turn: 0, round: 1 } });
});

test("a double Enter on a lesson's last move doesn't skip its moral", async ({ hall, open }) => {
  const page = await open({ as: await hall.register(), path: "/duel/tutorial" });
  const coach = page.locator("[data-coach]");
  const [{ steps, moral }] = LESSONS;
  await button(page, "Continue").click();
  for (const { say } of steps) {
    await expect(coach).toHaveText(say.en);
    await page.locator('[data-pick="card"]').first().click();
    await burst(page, "Enter");
  }
  await page.waitForTimeout(GAP_MS);
  await expect(coach).toHaveText(moral.en);
});

test("two taps, or a key twice, answer one question of a quiz", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({
    as: ann,
    path: await start(ann, "quiz", { challenge: "race", bank: "tang", form: "verse" }),
  });
  // A right answer gives way to the next question the soonest, and about one in four is right.
  for (let asked = 1, right = 0; right < 2; asked++) {
    await expect(page.locator("dd").first()).toHaveText(`${asked} / 50`);
    await burst(page, right ? "1" : optionsOf(page).first());
    const { solved } = (await stored(page, ann)).view;
    expect(solved).toHaveLength(asked);
    if (solved.at(-1).mark.correct) right++;
  }
});

test("a teacher's double tap on Next or Pause does it once", async ({ hall, open }) => {
  const [teacher, pupil] = [await hall.register(), await hall.register()];
  const host = await teacher.connect();
  const options = { challenge: "live", bank: "tang", form: "verse", seconds: 120, hostPlays: false };
  const table = (await host.request("table.create", { game: "quiz", options })).table.id;
  await (await pupil.connect()).request("table.sit", { table });
  const page = await open({ as: teacher, path: `/table/${table}` });
  await button(page, "Start game").click();
  await button(page, "Reveal").click();
  await burst(page, button(page, "Next"));
  expect((await stored(page, teacher)).view).toMatchObject({ phase: "question", question: { id: 2 } });
  await burst(page, button(page, "Pause"));
  expect((await stored(page, teacher)).view.pausedWith).not.toBeNull();
});

test("in 24-point, a double tap spends one pass, and a double Enter one answer", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: await start(ann, "twentyfour", {}) });
  await burst(page, button(page, /^Pass/));
  await page.getByLabel("Or type an expression").fill("1");
  await burst(page, "Enter");
  const { view, events } = await stored(page, ann);
  expect([view.run.passes, events.filter(({ type }) => type === "missed").length]).toEqual([2, 1]);
});

test("in minesweeper, a double tap on Play opens no cell", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: "/minesweeper", phone: true });
  const play = button(page, "Play");
  // Once, so that the board's code is loaded and it appears at once.
  await play.tap();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goBack();
  await play.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await burst(page, play);
  await expect(page.getByRole("grid")).toBeVisible();
  expect((await stored(page, ann)).view.beganAt).toBeNull();
});

/** Clicks the button in the instant that it appears, as a finger does that was on its way to what lay there. */
async function pressOnSight(page: Page, name: string, bringUp: () => Promise<unknown>): Promise<void> {
  const watch = await page.evaluateHandle((name) => {
    const pressed = new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        const found = [...document.querySelectorAll("button")].filter(
          (each) => each.textContent === name && each.closest("[role=dialog], [data-notices], section"),
        );
        if (!found[0]) return;
        observer.disconnect();
        found[0].click();
        resolve();
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return { pressed };
  }, name);
  await bringUp();
  await watch.evaluate(({ pressed }) => pressed);
}

test("a press that was on its way neither takes a draw nor confirms a resignation", async ({ hall, open }) => {
  const people = [await hall.register(), await hall.register()];
  const { path, start, guest } = await tableFor(people, { turnSeconds: 120 });
  const { match } = await start();
  const page = await open({ as: people[0], path });
  await expect(button(page, "Offer draw")).toBeVisible();
  await page.keyboard.press("Escape");
  const result = async () => {
    await page.waitForTimeout(GAP_MS);
    return (await guest.request("match.sync", { match })).result;
  };

  await pressOnSight(page, "Accept", () => guest.request("match.draw", { match }));
  expect(await result()).toBeNull();
  await pressOnSight(page, "Resign", () => button(page, "Resign").click());
  expect(await result()).toBeNull();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect.poll(result).toMatchObject({ reason: "resigned" });
});

test("a press meant for a game doesn't accept a challenge that comes up over it", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  await ann.api.call("PUT /friends/:id", { params: { id: bob.id } });
  await bob.api.call("PUT /friends/:id", { params: { id: ann.id } });
  const path = await start(ann, "minesweeper", {});
  const page = await open({ as: ann, path });
  await expect(page.getByRole("grid")).toBeVisible();
  const challenger = await bob.connect();
  await pressOnSight(page, "Accept", () =>
    challenger.request("friend.challenge", { user: ann.id, game: "duel", options: {} }),
  );
  await page.waitForTimeout(GAP_MS);
  expect((await ann.connect()).greeting.table).toBeNull();
  await button(page, "Accept").click();
  await expect(page).toHaveURL(/\/table\//);
});
