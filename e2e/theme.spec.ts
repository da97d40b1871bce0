import { botDuel } from "./support/duel.ts";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";
import { smallTexts } from "./support/text-size.ts";

async function expectTheme(page, theme) {
  await expect(page.locator("html")).toHaveCSS("color-scheme", theme);
  const lacquer = await page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--lacquer"));
  await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute("content", lacquer);
}

test("the theme follows the device until a visitor chooses one, which lasts and reaches other tabs", async ({
  open,
}) => {
  const page = await open({ prefers: "light", phone: true });
  await expectTheme(page, "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectTheme(page, "dark");

  const tab = await page.context().newPage();
  await tab.goto("/about");
  await page.getByRole("button", { name: "Menu" }).tap();
  await expect(page.getByRole("radio", { name: "Device" })).toBeChecked();
  await expectFitsPhone(page);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await expectTheme(tab, "dark");
  await page.getByRole("radio", { name: "Light" }).check();
  await page.reload();
  await expectTheme(page, "light");

  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("radio", { name: "Device" }).check();
  await expectTheme(page, "dark");
});

test("a theme chosen during a game is there before the client's script has run", async ({ hall, open }) => {
  const ann = await hall.register();
  const page = await open({ as: ann, prefers: "dark", path: await botDuel(ann, {}) });
  await page.getByRole("button", { name: "Light or dark" }).click();
  await expectTheme(page, "light");

  await page.route("**/assets/index-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.reload();
  await expect(page.locator("#root")).toBeEmpty();
  await expectTheme(page, "light");
});

test("the checks notice text that a transform shrinks, and poor contrast in the theme that isn't shown", async ({
  open,
}) => {
  const page = await open({ path: "/about", prefers: "dark" });
  const title = page.getByRole("heading", { level: 1 });
  await title.evaluate(({ parentElement }) => parentElement.style.setProperty("transform", "scale(0.25)"));
  await expect.poll(() => page.evaluate(smallTexts)).toContainEqual(expect.stringMatching(/in h1\. is 9\.0 px/));

  await page.reload();
  await title.evaluate(({ style }) => Object.assign(style, { color: "white", background: "var(--lacquer)" }));
  await expect(expectAccessible(page)).rejects.toThrow("color-contrast (light)");
});
