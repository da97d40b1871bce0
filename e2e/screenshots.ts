// Makes the README's pictures from the real hall: npm run screenshots
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { answer, botDuel, dealer, hand, seat } from "./support/duel.ts";
import { expect, test } from "./support/index.ts";

const picture = (name: string): string => fileURLToPath(new URL(`../docs/screenshots/${name}.png`, import.meta.url));

async function settled(page: Page): Promise<Page> {
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => document.fonts.ready);
  return page;
}

test("the duel", async ({ hall, open }) => {
  const player = await hall.register("云长");
  const deal = await dealer(player);
  const seats = [
    {
      hero: "guan_yu",
      hp: 3,
      hand: deal("dismantle", "windfall", "slash", "dodge", "peach", "indulgence"),
      equipment: deal("dragon_blade", "chitu"),
    },
    { hero: "cao_cao", hp: 3, hand: deal("slash", "slash", "duel", "wine"), equipment: deal("crossbow", "jueying") },
  ];
  const path = await botDuel(player, { setup: { seats, deck: deal("arrows", "fire_slash") } });
  const page = await open({ as: player, path, language: "zh" });
  await hand(page).nth(1).click();
  await answer(page, "confirm").click();
  await expect(hand(page)).toHaveCount(7);
  await hand(page).nth(1).click();
  await expect(seat(page, 1)).toHaveAttribute("aria-pressed", "true");
  await page.mouse.move(0, 0);
  await (await settled(page)).screenshot({ path: picture("duel") });
});

test("the phones", async ({ hall, open }) => {
  const player = await hall.register("子龙");
  const socket = await player.connect();
  const deal = await dealer(player);
  const lobby = await open({ as: player, phone: true, language: "zh" });
  const pictures = [await (await settled(lobby)).screenshot()];

  const heroes = ["zhao_yun", "sun_shangxiang", "zhuge_liang", "lu_bu", "zhen_ji"];
  const seats = heroes.map((hero) => ({ hero, hand: deal("slash", "dodge", "peach", "slash") }));
  const mines = await socket.request("match.start", { game: "minesweeper", options: {} });
  const quiz = await socket.request("match.start", {
    game: "quiz",
    options: { challenge: "race", bank: "tang", form: "verse" },
  });
  const points = await socket.request("match.start", { game: "twentyfour", options: {} });
  const paths = [
    await botDuel(player, { mode: "identity", setup: { seats } }),
    ...[points, mines, quiz].map(({ match }) => `/match/${match}`),
  ];
  for (const path of paths) {
    const page = await settled(await open({ as: player, path, phone: true, language: "zh" }));
    if (path.endsWith(mines.match)) {
      await page.getByRole("gridcell").nth(40).tap();
      await page.waitForTimeout(500);
    }
    pictures.push(await page.screenshot());
  }

  const sheet = await lobby
    .context()
    .browser()
    ?.newPage({ viewport: { width: 1280, height: 448 } });
  const images = pictures.map((png) => `<img width="243" src="data:image/png;base64,${png.toString("base64")}">`);
  await sheet?.setContent(
    `<body style="display:flex;justify-content:space-between;margin:8px;background:#17120f">${images.join("")}`,
  );
  await sheet?.screenshot({ path: picture("phones") });
});
