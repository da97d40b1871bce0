import { answer, botDuel, expectTableFits, playToTheEnd, promptBar, seat } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

/** Deals again if a bot bids 3 before the person is asked, which hangs on how the bots rate their heroes. */
async function gameWithABid(person) {
  const socket = await person.connect();
  for (;;) {
    const path = await botDuel(person, { mode: "landlord", packs: ["standard"] });
    const match = path.split("/").pop();
    const asked = async () => (await socket.request("match.sync", { match })).prompt?.kind;
    await expect.poll(asked).toBeDefined();
    if ((await asked()) === "mode") return path;
    await socket.request("match.resign", { match });
  }
}

test("a player bids with their heroes in sight, plays the landlord on a phone, and is scored", async ({
  hall,
  open,
}) => {
  test.setTimeout(120_000);
  const ann = await hall.register("Ann");
  const path = await gameWithABid(ann);
  const page = await open({ as: ann, path, phone: true });

  await expect(promptBar(page)).toContainText("Bid to be the landlord");
  await expect(page.getByText("Your heroes on offer")).toBeVisible();
  await expect(page.locator("[data-board] button[aria-disabled=true]")).toHaveCount(3);
  await expect(answer(page, "pass")).toContainText("Pass");
  await expectTableFits(page);
  await expectFitsPhone(page);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Bid 3" }).tap();

  await expect(page.getByText("Your role: Landlord.")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: ann.name })).toContainText("Bid 3");
  await expect(page.locator('[data-pick="card"]')).toHaveCount(5);
  await page.locator('[data-pick="card"]').first().tap();
  await answer(page, "confirm").tap();

  await expect(seat(page, 0)).toHaveAccessibleDescription(/Landlord, Stake 3/);
  await expect(page.locator("[data-marks]")).toHaveText("Stake 3");
  await expect(page.locator('[data-skill="bahu"]')).toBeVisible();
  await expectTableFits(page);
  await playToTheEnd(page, "touch", "yields");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Peasant.*Winner.*Score 3/,
    /Peasant.*Winner.*Score 3/,
    /Landlord.*Score -6/,
  ]);
});
