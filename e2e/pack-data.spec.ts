// Whatever a pack puts in its texts and pictures, the page only shows it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hand, promptBar, seat } from "./support/duel.ts";
import { test as base, expect } from "./support/index.ts";

/** Its source becomes pack.mjs, so it uses nothing from this file. */
function markup(kit) {
  const words = (word) => ({ zh: `<b data-pack>${word}</b>`, en: `<b data-pack>${word}</b>` });
  const named = (id) => ({ id, name: words(id), text: words(`about ${id}`) });
  const skill = {
    ...named("boast"),
    prompts: { invoke: words("ask") },
    counters: { fame: words("fame") },
    on: {
      *gameStart(power) {
        power.duel.mark(power.owner, "fame");
        power.announce();
        yield* power.confirm();
      },
    },
  };
  return {
    ...named("markup"),
    version: 1,
    heroes: [{ ...named("herald"), kingdom: "qun", gender: "male", hp: 3, skills: [skill] }],
    cards: [{ rule: kit.equipment("armor", named("banner")), copies: [{ id: 500, suit: "club", rank: 7 }] }],
  };
}

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" data-pack="">
  <circle cx="100" cy="100" r="90" fill="#951c17"/><script>document.documentElement.dataset.ran = "yes"</script></svg>`;

const test = base.extend({
  settings: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "taoyuan-pack-"));
      writeFileSync(join(folder, "pack.mjs"), `export default ${markup}`);
      for (const name of ["herald.svg", "banner.svg"]) writeFileSync(join(folder, name), PICTURE);
      await use({ PACKS: folder });
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

test("a pack's markup is shown as text, and its pictures run nothing", async ({ hall, open, expectedErrors }) => {
  const ann = await hall.register("Ann");
  const seats = [
    { hero: "herald", hand: [500] },
    { hero: "zhang_fei", hand: [] },
  ];
  const options = { packs: ["markup"], turnSeconds: 0, setup: { seats } };
  const { match } = await (await ann.connect()).request("match.start", { game: "duel", options, bots: "normal" });
  const page = await open({ as: ann, path: `/match/${match}` });

  await expect(promptBar(page)).toContainText("<b data-pack>ask</b>");
  await expect(page.getByRole("region", { name: "Log" })).toContainText(
    /<b data-pack>herald<\/b>.*<b data-pack>boast<\/b>/,
  );
  await expect(hand(page)).toContainText("<b data-pack>banner</b>");
  const picture = hand(page).locator("img");
  await expect(picture).toHaveJSProperty("naturalWidth", 200);
  await seat(page, 0).click();
  await expect(page.getByRole("dialog")).toContainText(/<b data-pack>about boast<\/b>.*<b data-pack>fame<\/b>/);
  await expect(page.locator("[data-pack], [data-ran]")).toHaveCount(0);

  // The browser says so when it refuses the script.
  expectedErrors.push(/Blocked script execution in .*banner.*sandboxed/);
  await page.goto(new URL(await picture.getAttribute("src"), page.url()).href);
  await expect(page.locator("svg[data-pack]:not([data-ran])")).toHaveCount(1);
});
