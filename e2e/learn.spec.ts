import type { Locator, Page } from "@playwright/test";
import { LESSONS, PUZZLES } from "@taoyuan/duel-lessons";
import { answer, expectTableFits, hand } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const coach = (page: Page): Locator => page.locator("[data-coach]");
const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

async function runningMatches(person): Promise<string[]> {
  const { greeting } = await person.connect();
  return greeting.running.map(({ id }) => id);
}

async function use(page: Page, card: string): Promise<void> {
  await hand(page).and(page.locator("[data-pick]")).filter({ hasText: card }).tap();
  await answer(page, "confirm").tap();
}

test("a visitor plays the whole tutorial by touch, across a reload, and goes on to an easy bot", async ({ open }) => {
  const page = await open({ phone: true });
  await button(page, "Start the tutorial").tap();
  await page.getByRole("dialog").getByRole("textbox").fill("Novice");
  await button(page, "Start playing").tap();

  for (const { id, intro, steps, moral } of LESSONS) {
    if (intro) {
      await expect(coach(page)).toHaveText(intro.en);
      await expectAccessible(page);
      await button(page, "Continue").tap();
    }
    for (const [number, { say, move }] of steps.entries()) {
      await expect(coach(page)).toHaveText(say.en);
      if (id === "dodge" && number === 3) {
        await page.reload();
        await expect(coach(page)).toHaveText(say.en);
      }
      await expectTableFits(page);
      if (move === "end_turn") {
        await button(page, "End turn").tap();
        continue;
      }
      await expect(answer(page, "pass")).toHaveCount(0);
      if (move.skill) await page.locator('[data-pick="skill"]').tap();
      // The rival's hand, being the only choice, comes picked.
      if (move.card !== "hand") await page.locator('[data-pick="card"]').first().tap();
      await answer(page, "confirm").tap();
    }
    await expect(coach(page)).toHaveText(moral.en);
    await button(page, "Continue").tap();
  }

  await expect(page.getByRole("heading", { name: "You are ready" })).toBeVisible();
  await expectFitsPhone(page);
  await page.getByRole("link", { name: "Back to the lobby" }).tap();
  await button(page, "Play an easy bot").tap();
  await expect(page.locator('[data-kind="hero"]')).toBeVisible();
});

test("a lesson that is left is resigned, even if its page was closed", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: "/duel/tutorial" });
  await expect(coach(page)).toBeVisible();
  expect(await runningMatches(ann)).toHaveLength(1);
  await page.getByRole("link", { name: "Leave the tutorial" }).click();
  await expect.poll(() => runningMatches(ann)).toEqual([]);

  await button(page, "Start the tutorial").click();
  await expect(coach(page)).toBeVisible();
  await page.goto("about:blank");
  expect(await runningMatches(ann)).toHaveLength(1);
  await page.goto("/");
  await expect.poll(() => runningMatches(ann)).toEqual([]);
});

test("nothing that a second tab opens or leaves resigns the first one's puzzle", async ({ hall, open }) => {
  const ann = await hall.register();
  const path = `/duel/puzzles/${PUZZLES[0].id}`;
  const page = await open({ as: ann, path, phone: true });
  await expect(hand(page)).toHaveCount(3);
  const [match] = await runningMatches(ann);

  const tab = await page.context().newPage();
  for (const [other, wayOut] of [
    ["/duel/tutorial", "Leave the tutorial"],
    [`/duel/puzzles/${PUZZLES[1].id}`, "All puzzles"],
    [path, "All puzzles"],
  ]) {
    await tab.setViewportSize({ width: 1280, height: 760 });
    await tab.goto(other);
    await expect(coach(tab)).toBeVisible();
    await tab.getByRole("link", { name: wayOut }).click();
    await expect.poll(() => runningMatches(ann)).toEqual([match]);
  }
  await tab.goto("/");
  await expect(tab.getByText(ann.name).first()).toBeVisible();
  await tab.close();

  await use(page, "Slash");
  await expect(hand(page)).toHaveCount(2);
  expect(await runningMatches(ann)).toEqual([match]);
});

test("a puzzle is failed, retried and solved, and the account remembers it", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, path: "/duel/puzzles", phone: true });
  await expect(page.getByText("0 of 12 solved")).toBeVisible();
  await expectFitsPhone(page);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Start", exact: true }).tap();

  await use(page, "Slash");
  await answer(page, "pass").tap();
  await expect(page.getByText("The turn is over")).toBeVisible();
  await expect.poll(() => runningMatches(ann)).toEqual([]);
  await button(page, "Try again").tap();

  await expect(hand(page)).toHaveCount(3);
  await button(page, "Hint").tap();
  await expect(coach(page)).toHaveText(PUZZLES[0].hint.en);
  await use(page, "Dismantle");
  await page.locator('[data-card="hand"]').tap();
  await expectTableFits(page);
  await answer(page, "confirm").tap();
  await use(page, "Wine");
  await use(page, "Slash");
  await expect(page.getByText("Solved!")).toBeVisible();
  await button(page, "Next puzzle").tap();
  await expect(page.getByRole("heading", { name: PUZZLES[1].title.en })).toBeVisible();

  await page.goto("/duel/puzzles");
  await expect(page.getByText("1 of 12 solved")).toBeVisible();
  await expect((await open({ as: ann, path: "/duel/puzzles" })).getByText("1 of 12 solved")).toBeVisible();
  await page.goto(`/users/${ann.id}`);
  await expect(page.getByRole("list", { name: "Match history" }).getByRole("link").last()).toContainText("Practice");
});

test("what a device had solved goes to the first account on it, and to no other", async ({ hall, open }) => {
  const [ann, bob] = [await hall.guest(), await hall.register()];
  const page = await open();
  const reloadWith = async (stored) => {
    await page.evaluate((entries) => {
      for (const [name, value] of entries) localStorage.setItem(`taoyuan.${name}`, JSON.stringify(value));
    }, Object.entries(stored));
    await page.goto("/duel/puzzles");
  };
  await reloadWith({ "duel.solvedPuzzles": [PUZZLES[0].id, PUZZLES[3].id], "duel.nextLesson": 2 });
  await reloadWith({ token: ann.token });
  await expect(page.getByText("2 of 12 solved")).toBeVisible();
  await expect.poll(async () => (await ann.api.call("GET /duel/solved")).solved).toHaveLength(4);

  await reloadWith({ token: bob.token });
  await expect(page.getByRole("link", { name: "Start", exact: true })).toBeVisible();
  await expect(page.getByText("0 of 12 solved")).toBeVisible();
  expect(await bob.api.call("GET /duel/solved")).toEqual({ solved: [] });

  const elsewhere = await open({ as: ann });
  await button(elsewhere, "Resume the tutorial").click();
  await expect(elsewhere.getByRole("heading", { name: `3/6 · ${LESSONS[2].title.en}` })).toBeVisible();
});
