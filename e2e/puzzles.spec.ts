import type { Locator, Page } from "@playwright/test";
import { MINED } from "@taoyuan/duel-lessons/mined";
import { answer, expectTableFits, hand } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const coach = (page: Page): Locator => page.locator("[data-coach]");
const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string): Locator => page.getByRole("link", { name, exact: true });

/** Gives puzzles up until one comes that opens at the play prompt, and leaves nothing to the rival or to chance. */
async function reachScripted({ api }) {
  for (;;) {
    const { puzzle, match } = await api.call("POST /duel/puzzles/tries", { body: {} });
    const { board, solution } = MINED.find(({ id }) => id === puzzle);
    const isScripted = solution.answers.every(([seat, , cards]) => seat === 0 && !cards?.includes("hand"));
    if (isScripted && !board.learner.hero.startsWith("shen_")) return { match, solution };
    await api.call("POST /duel/puzzles/tries/:match/surrender", { params: { match } });
  }
}

test("a rated puzzle is missed and studied, the next solved across devices, and the daily one stays closed", async ({
  hall,
  open,
}) => {
  const ann = await hall.register();
  const rating = async () => (await ann.api.call("GET /duel/puzzles")).own.rating;
  await reachScripted(ann);
  const before = await rating();
  const page = await open({ as: ann, path: "/duel/puzzles", phone: true });
  await link(page, "Resume").tap();

  await button(page, "Hint").tap();
  await button(page, "Show the hint").tap();
  await expect(coach(page)).toContainText("Start with");
  await page.reload();
  await expect(coach(page)).toContainText("Start with");
  await expectTableFits(page);
  await answer(page, "pass").tap();
  await expect(page.getByText(/^Missed\. Rating \d+ \(−\d+\)$/)).toBeVisible();
  expect(await rating()).toBeLessThan(before);
  await expectTableFits(page);

  await link(page, "Try again").tap();
  await expect(page.getByRole("heading", { name: "Puzzle practice, unrated" })).toBeVisible();
  await expect(hand(page).first()).toBeVisible();
  await page.goBack();
  await link(page, "Solution").tap();
  await expect(coach(page)).toContainText("→");
  await expectTableFits(page);
  await expectAccessible(page);
  const slider = page.getByRole("slider");
  await slider.press("End");
  await expect(slider).not.toHaveValue("0");

  const { match, solution } = await reachScripted(ann);
  await link(page, "Next puzzle").tap();
  await expect(page).toHaveURL(new RegExp(`/tries/${match}$`));
  const desktop = await open({ as: ann, path: `/match/${match}` });
  await expect(desktop.getByRole("heading", { name: "Rated puzzle" })).toBeVisible();
  const socket = await ann.connect();
  for (const [, option, cards, targets] of solution.answers) {
    const { prompt } = await socket.request("match.sync", { match });
    await socket.request("match.act", { match, action: { prompt: prompt.id, option, cards, targets } });
  }
  for (const device of [page, desktop]) await expect(device.getByText(/^Solved\. Rating \d+ \(\+\d+\)$/)).toBeVisible();

  await page.goto("/duel/puzzles");
  await link(page, "Play today's puzzle").tap();
  await expect(button(page, "Give up")).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
  await button(page, "Give up").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
  await expect(coach(page)).toHaveText("The solution opens tomorrow.");
  await button(page, "All puzzles").tap();
  await expect(page.getByText("Today 1 tried it, and 0 solved it")).toBeVisible();
  await expect(page.locator("[data-rating]")).toHaveText(String(await rating()));
  await expectFitsPhone(page);
  await expectAccessible(page);
});
