import { answer, botDuel, dealer, expectTableFits, hand } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

test("a lost duel leads through its review to trying again, and winning", async ({ hall, open }) => {
  const ann = await hall.register();
  const deal = await dealer(ann);
  const seats = [
    { hero: "zhang_fei", hp: 1, hand: deal("slash") },
    { hero: "guan_yu", hp: 1, hand: [] },
  ];
  const setup = { seats, deck: deal("slash", "slash") };
  const page = await open({ as: ann, phone: true, path: await botDuel(ann, { setup }) });
  await page.getByRole("button", { name: "What would the bot do?" }).tap();
  await expect(page.getByText("It wins on the spot.")).toBeVisible();
  await answer(page, "cancel").tap();
  await answer(page, "pass").tap();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("Defeat", { timeout: 30_000 });
  await page.getByRole("link", { name: "Review" }).tap();

  const slip = page.getByRole("list", { name: "The choices that cost most" }).getByRole("link");
  await expect(slip).toHaveText(
    /Blunder.*100% → \d+%You chose: End turnBetter: Slash.*→ Guan Yu — It wins on the spot/,
    {
      timeout: 60_000,
    },
  );
  await expect(page.getByRole("img", { name: /Your chance began at 100%/ })).toBeVisible();
  await expect(page.getByText("lost more by play than by luck")).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await slip.tap();
  await expect(page).toHaveURL(/review\/\w+\/2$/);
  await page.reload();
  await expect(hand(page)).toHaveAttribute("aria-pressed", "true");
  await expectTableFits(page);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try it again" }).tap();

  await expect(answer(page, "pass")).toBeVisible();
  await hand(page).tap();
  await answer(page, "confirm").tap();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("Victory");
  await page.getByRole("dialog").getByRole("link", { name: "Back to the review" }).tap();
  await expect(slip).toBeVisible();
});
