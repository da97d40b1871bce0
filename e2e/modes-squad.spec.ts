import { answer, expectTableFits, playToTheEnd, promptBar, seat } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

test("a commander drafts, lines up, names who acts, and plays three against three to its end", async ({
  hall,
  open,
}) => {
  test.setTimeout(150_000);
  const ann = await hall.register("Ann");
  const page = await open({ as: ann, path: "/duel", phone: true });
  await page.getByRole("region", { name: "Three against three" }).getByRole("button", { name: "Play bots" }).tap();
  await page.getByRole("switch", { name: "Command a side" }).tap();
  await page.getByRole("button", { name: "Start", exact: true }).tap();
  async function pickAt(question) {
    await expect(promptBar(page)).toContainText(question);
    const id = await promptBar(page).getAttribute("data-prompt");
    await page.locator('[data-pick="card"]').first().tap();
    await expectTableFits(page);
    await answer(page, "confirm").tap();
    await expect(promptBar(page)).not.toHaveAttribute("data-prompt", id);
  }

  await expect(page.locator('[data-pick="card"]')).toHaveCount(15);
  await expect(page.getByText("Cool (yours)")).toBeVisible();
  await expectFitsPhone(page);
  await expectAccessible(page);
  for (let pick = 0; pick < 8; pick++) await pickAt("Draft a hero");
  for (const post of ["leader", "first vanguard", "second vanguard"]) await pickAt(`who is your ${post}?`);

  await expect(promptBar(page)).toContainText("Who acts next?");
  await expect(page.locator('[data-pick="seat"]')).toHaveCount(3);
  const [first, second] = await Promise.all(
    [2, 0].map(async (at) => (await seat(page, at).textContent()).split(" (")[0]),
  );
  await seat(page, 2).tap();
  await expectTableFits(page);
  await answer(page, "confirm").tap();
  await expect(promptBar(page)).toContainText(`${first}:`);
  const acted = expect(seat(page, 2)).toHaveAccessibleDescription(/Vanguard.*Acted/, { timeout: 30_000 });
  const followed = expect(promptBar(page)).toContainText(`${second}:`, { timeout: 30_000 });

  await Promise.all([acted, followed, playToTheEnd(page, "touch", "yields")]);
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("Defeat");
  await expect(page.getByRole("dialog").getByRole("listitem").filter({ hasText: "Winner" })).toHaveCount(3);
});
