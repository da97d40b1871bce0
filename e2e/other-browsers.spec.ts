import { By, until } from "selenium-webdriver";
import { botDuel, dealer, layoutFaults, nextMove } from "./support/duel.ts";
import { expect } from "./support/index.ts";
import { installed, test } from "./support/other-browsers.ts";
import { belongTogether, openQuestion } from "./support/quiz.ts";
import { smallTexts } from "./support/text-size.ts";

const PATIENCE = 30_000;
const DESKTOP = { width: 1280, height: 860 };
/** About as narrow as these browsers' windows get. */
const NARROW = { width: 500, height: 780 };

const find = (driver, locator) => driver.wait(until.elementLocated(locator), PATIENCE);
const textOf = (driver, selector) =>
  driver.executeScript((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);

/** Opens a path as this person, and from then on notes what the page throws or its policy refuses. */
async function visit(driver, { token }, path, theme) {
  await driver.executeScript(
    (saved) => {
      for (const [key, value] of Object.entries(saved)) localStorage.setItem(`taoyuan.${key}`, JSON.stringify(value));
    },
    { token, theme, language: "en" },
  );
  await driver.get(new URL(path, await driver.getCurrentUrl()).href);
  await driver.executeScript(() => {
    window.faults = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
      addEventListener(type, (event) => window.faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
  });
  expect(await driver.executeScript(() => [location.protocol, isSecureContext])).toEqual(["http:", false]);
}

async function playDuel(driver, person) {
  const deal = await dealer(person);
  const seats = [
    { hero: "guan_yu", hp: 2, hand: deal("windfall", "dismantle", "slash"), equipment: deal("chitu") },
    { hero: "cao_cao", hp: 2, hand: deal("slash", "dodge"), equipment: deal("dragon_blade") },
  ];
  await visit(driver, person, await botDuel(person, { setup: { seats } }), "light");
  await find(driver, By.css('[data-zone="hand"] [data-pick]'));
  for (const size of [DESKTOP, NARROW]) {
    await driver.manage().window().setRect(size);
    await expect.poll(() => driver.executeScript(() => innerWidth)).toBe(size.width);
    await expect.poll(() => driver.executeScript(layoutFaults)).toEqual([]);
    await expect.poll(() => driver.executeScript(smallTexts)).toEqual([]);
  }

  for (;;) {
    const move = await driver.wait(() => driver.executeScript(nextMove, "fights"), PATIENCE, "Nothing to press", 100);
    if (move.what === "over") break;
    if (move.what === "wait") await driver.sleep(100);
    else
      await driver
        .actions()
        .move({ x: Math.round(move.x), y: Math.round(move.y), duration: 0 })
        .click()
        .perform();
  }
  await expect.poll(() => textOf(driver, '[role="dialog"] h2')).toMatch(/Victory|Defeat/);
  expect(await driver.executeScript(() => window.faults)).toEqual([]);
}

/** A flawless run, which ends at its first mistake. */
async function playQuiz(driver, person) {
  const fits = belongTogether();
  await visit(driver, person, "/quiz?bank=grade1", "dark");
  await (await find(driver, By.xpath('//label[contains(., "Flawless")]/input'))).click();
  await (await find(driver, By.xpath('//button[. = "Start"]'))).click();
  let last;
  for (const right of [true, true, true, false]) {
    const [cue, ...options] = await driver.wait(async () => {
      const question = await driver.executeScript(openQuestion);
      return question?.[0] !== last && question;
    }, PATIENCE);
    last = cue;
    const buttons = await driver.findElements(By.css('main [aria-disabled="false"]'));
    await buttons[options.findIndex((option) => fits(cue, option) === right)].click();
  }
  await find(driver, By.xpath('//h2[. = "Mistakes (1)"]'));
  await expect.poll(() => textOf(driver, 'tr[aria-current="true"]')).toContain(`${person.name}3`);
  expect(await driver.executeScript(() => window.faults)).toEqual([]);
}

for (const engine of ["WebKit", "Firefox"]) {
  test.describe(engine, () => {
    test.use({ engine });
    test.skip(!installed[engine] && !process.env.CI, `${engine} or its driver is not installed`);

    test("plays a duel and a quiz to the end over plain http", async ({ hall, driver }) => {
      test.slow();
      const ann = await hall.register("Ann");
      await test.step("the duel", () => playDuel(driver, ann));
      await test.step("the quiz", () => playQuiz(driver, ann));
    });
  });
}
