import { answer, botDuel, dealer, expectTableFits, hand, playToTheEnd, promptBar, seat } from "./support/duel.ts";
import { expect, expectAccessible, test } from "./support/index.ts";

const log = (page) => page.getByRole("region", { name: "Log" });

test("a host opens Hulao Pass, and the hall brings the boss and two allies", async ({ hall, open }) => {
  test.setTimeout(150_000);
  const page = await open({ as: await hall.register("Ann") });
  await page.getByRole("button", { name: "New table" }).click();
  await page.getByRole("radio", { name: "Hulao Pass" }).check();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await expect(page.getByRole("switch", { name: "Commanders" })).not.toBeChecked();
  await page.getByRole("button", { name: "Create table" }).click();
  await page.getByRole("button", { name: "Start game" }).click();

  await expect(page.getByText("Your role: Ally.")).toBeVisible();
  await expectTableFits(page);
  await playToTheEnd(page, "mouse", "yields");
  await expect(log(page)).toContainText(/The Legend enters for Bot 4.*Round 1 · The Legend's turn/);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(4);
  expect(hall.output).not.toContain("a bot failed");
});

test("one person with all three allies sees a weapon recast, an ally regroup and the boss change", async ({
  hall,
  open,
}) => {
  const ann = await hall.register("Ann");
  const deal = await dealer(ann);
  const seats = [
    { hero: "gan_ning", hand: deal("axe", "arrows") },
    { hero: "liu_bei", hp: 1, hand: [] },
    { hero: "zhang_fei", hand: [] },
    { hero: "hulao_lu_bu_1", hp: 5, hand: [] },
  ];
  const setup = { seats, deck: deal("dodge", "slash", "slash", "slash"), openHands: true };
  const page = await open({ as: ann, path: await botDuel(ann, { mode: "hulao", seats: 1, commanders: true, setup }) });

  await seat(page, 1).click();
  await expect(page.getByRole("dialog")).toContainText("give up to two hand cards");
  await page.keyboard.press("Escape");
  await hand(page).filter({ hasText: "Axe" }).click();
  await page.getByRole("button", { name: "Recast" }).click();
  await hand(page).filter({ hasText: "Arrows" }).click();
  await answer(page, "confirm").click();

  await expect(promptBar(page)).toContainText("Gan Ning: Liu Bei has fallen. Draw a card?");
  await expect(seat(page, 1)).toContainText("Regrouping 6");
  await expectAccessible(page);
  await answer(page, "confirm").click();
  await expect(promptBar(page)).toContainText("Zhang Fei: Liu Bei has fallen.");
  await answer(page, "pass").click();

  await expect(seat(page, 3)).toHaveAccessibleName(/Raging War God.*health 4 of 4/);
  await expect(log(page)).toContainText(
    /recasts Axe.*All that was under way stops.*The Legend becomes Raging War God.*Round 2 · Raging War God's turn/,
  );
});
