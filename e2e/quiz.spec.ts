import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, type Person, settled, test } from "./support/index.ts";
import { belongTogether, content, openQuestion } from "./support/quiz.ts";

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const optionsOf = (page: Page): Locator => page.getByRole("group", { name: "Options" }).getByRole("button");
const figure = (page: Page, label: string): Locator => page.locator(`dt:text-is("${label}") + dd`);
let fits: ReturnType<typeof belongTogether>;

test.beforeAll(() => {
  fits = belongTogether();
});

/** The place of the right option of the open question, or of a wrong one. */
async function placeOf(page: Page, right: boolean): Promise<number> {
  const open = await page.waitForFunction(openQuestion);
  const [cue = "", ...options] = (await open.jsonValue()) ?? [];
  expect(
    options.filter((option) => fits(cue, option)),
    `${cue}: ${options}`,
  ).toHaveLength(1);
  return options.findIndex((option) => fits(cue, option) === right);
}

async function tap(page: Page, right: boolean): Promise<void> {
  await optionsOf(page)
    .nth(await placeOf(page, right))
    .tap();
}

async function choose(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
}

async function expectOnBoard(page: Page, person: Person, score: string | RegExp): Promise<void> {
  await expect(page.getByRole("row").filter({ hasText: person.name })).toContainText(score);
}

test("three minutes of verse by touch: the poem follows each answer, and the run ends with its mistakes", async ({
  hall,
  open,
}) => {
  const ann = await hall.register("Ann");
  const page = await open({ as: ann, path: "/quiz", phone: true });
  await choose(page, "Three minutes", "300 Tang Poems");
  await expectFitsPhone(page);
  await expectAccessible(page);
  await button(page, "Start").tap();

  await expect(figure(page, "Left")).toHaveText(/^(3:00|2:\d\d)$/);
  const cue = await page.locator("main h2").innerText();
  await tap(page, true);
  await expect(page.getByRole("article")).toContainText(cue);
  for (const right of [true, true, false]) await tap(page, right);
  await expect(figure(page, "Score")).toHaveText("2");
  await expectFitsPhone(page);
  await expectAccessible(page);

  await button(page, "Menu").tap();
  await button(page, "Stop").tap();
  await page.getByRole("dialog", { name: "Stop here?" }).getByRole("button", { name: "Stop" }).tap();
  await expect(page.getByRole("heading", { name: "Mistakes (1)" })).toBeVisible();
  await expectOnBoard(page, ann, `${ann.name}2`);
  await expectFitsPhone(page);
});

test("fifty questions by keyboard, with a reload on the way and a penalty for the miss", async ({ hall, open }) => {
  const ben = await hall.register("Ben");
  const page = await open({ as: ben, path: "/quiz" });
  await choose(page, "Fifty questions", "School English", "Grade 1", "Word → meaning");
  await expect(page.getByText("model-labelled. It follows no textbook")).toBeVisible();
  await button(page, "Start").press("Enter");
  for (let number = 1; number <= 50; number++) {
    if (number === 25) await page.reload();
    await page.keyboard.press(String(1 + (await placeOf(page, number !== 7))));
    await page.waitForFunction((asked) => !document.querySelector("dd")?.textContent?.startsWith(`${asked} /`), number);
  }
  await expect(page.getByText("20 s added")).toBeVisible();
  await expect(figure(page, "Accuracy")).toHaveText("98%");
  await expectOnBoard(page, ben, /\d:\d\d\.\d/);
  await expectAccessible(page);
});

test("flawless ends at the first mistake, which a review then takes off today's list", async ({ hall, open }) => {
  const cai = await hall.register("Cai");
  const page = await open({ as: cai, path: "/quiz?bank=grade1", phone: true });
  await choose(page, "Flawless");
  await button(page, "Start").tap();
  for (const right of [true, true, false]) await tap(page, right);
  await expect(page.getByRole("status").filter({ hasText: "That's the end" })).toBeVisible();
  await expectOnBoard(page, cai, `${cai.name}2`);
  const missed = await page.getByRole("listitem").locator("strong").innerText();

  await page.getByRole("link", { name: "Book of mistakes" }).tap();
  await expect(page.getByText("1 due today")).toBeVisible();
  await expectFitsPhone(page);
  await expectAccessible(page);
  await button(page, "Review now").tap();
  await expect(page.locator("main h2")).toHaveText(missed);
  await tap(page, true);
  await button(page, "See results").tap();
  await page.getByRole("link", { name: "Book of mistakes" }).tap();
  await expect(page.getByText("Nothing is due today")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: missed })).toContainText("missed once");
});

test("a dictation is read aloud where there is a voice, and works without one", async ({ hall, open }) => {
  const page = await open({ as: await hall.register("Dee"), path: "/quiz?bank=grade1" });
  await choose(page, "Practice", "Typed spelling");
  await page.getByRole("switch", { name: "Only a part" }).click();
  await page.getByLabel("To entry").fill("1");
  await expect(page.getByText("cat … cat: 1 to ask")).toBeVisible();
  // No test machine is sure to have a voice, so this one writes down what it is told to say.
  await page.evaluate(() => {
    const voice = {
      getVoices: () => [{ lang: "en-GB" }],
      cancel() {},
      speak: ({ text }: { text: string }) => document.body.setAttribute("data-said", text),
    };
    Object.defineProperty(window, "speechSynthesis", { value: voice, configurable: true });
    Object.defineProperty(window, "SpeechSynthesisUtterance", {
      value: class {
        text: string;
        constructor(text: string) {
          this.text = text;
        }
      },
    });
  });
  await button(page, "Start").click();
  await expect(page.locator("body")).toHaveAttribute("data-said", "cat");
  await expect(button(page, "Read aloud")).toBeVisible();

  await page.addInitScript(() => Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  await page.reload();
  await expect(page.getByLabel("Your answer")).toBeFocused();
  await expect(page.getByText("/kæt/")).toBeVisible();
  await expect(button(page, "Read aloud")).toHaveCount(0);
  await page.keyboard.type("Cat\n");
  await expect(button(page, "See results")).toBeVisible();
  await settled(page);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Not one mistake")).toBeVisible();
});

test("a teacher presents a live round to a pupil and a latecomer, and gets the report", async ({ hall, open }) => {
  const [teacher, ann, ben] = await Promise.all([hall.register("Wang"), hall.register("Ann"), hall.register("Ben")]);
  const wall = await open({ as: teacher, path: "/quiz?bank=grade1" });
  await button(wall, "Host a round").click();
  const dialog = wall.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Questions" }).fill("2");
  await dialog.getByLabel("Seconds each").fill("120");
  await dialog.getByRole("switch", { name: "I only present" }).click();
  await button(wall, "Open the table").click();
  await wall.waitForURL(/\/table\//);
  const path = new URL(wall.url()).pathname;
  const early = await open({ as: ann, path, phone: true });
  await button(early, "Sit down").tap();
  await button(wall, "Start game").click();

  await expect(optionsOf(wall)).toHaveCount(4);
  const late = await open({ as: ben, path, phone: true });
  await button(late, "Join in").tap();
  const first = await wall.locator("main h2").innerText();
  for (const page of [early, late]) await expect(page.locator("main h2")).toHaveText(first);
  await expect(figure(wall, "Answered")).toHaveText("0 / 2");
  await tap(early, true);
  await expect(figure(wall, "Answered")).toHaveText("1 / 2");
  await button(wall, "Pause").click();
  await expect(late.getByText("Paused")).toBeVisible();
  await expect(optionsOf(late).first()).toBeDisabled();
  await expectAccessible(wall);
  await expectFitsPhone(late);
  await button(late, "Menu").tap();
  await button(late, "Drop out").tap();
  await settled(late);
  await late.getByRole("dialog", { name: "Drop out of this round?" }).getByRole("button", { name: "Drop out" }).tap();
  await expect(figure(wall, "Answered")).toHaveText("1 / 1");
  await button(late, "Come back").tap();
  await expect(figure(wall, "Answered")).toHaveText("1 / 2");
  await button(wall, "Resume").click();
  await tap(late, false);

  await expect(wall.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
    new RegExp(`^1${ann.name}\\d{3,4}$`),
    `2${ben.name}0`,
  ]);
  await tap(early, true); // the next question comes by itself
  await button(wall, "Reveal").click();
  await button(wall, "Show the report").click();
  await expect(wall.getByRole("tabpanel").getByRole("listitem").filter({ hasText: first })).toContainText(ben.name);
  await expect(late.getByRole("heading", { name: "Mistakes (2)" })).toBeVisible();
  await expect(late.getByRole("heading", { name: "Report" })).toHaveCount(0);

  const [file] = await Promise.all([wall.waitForEvent("download"), button(wall, "Download CSV").click()]);
  const [head, annsRow, bensRow] = readFileSync(await file.path(), "utf8").split("\r\n");
  expect(head).toContain(`\ufeff"Rank","Player","Score","Right","Missed","1. ${first} → `);
  expect(annsRow).toMatch(new RegExp(`^1,"${ann.name}",\\d+,2,0,"√","√"$`));
  expect(bensRow).toMatch(new RegExp(`^2,"${ben.name}",0,0,2,"× .+","× No answer"$`));

  await wall.evaluate(() => Reflect.deleteProperty(HTMLAnchorElement.prototype, "download"));
  await button(wall, "Copy as text").click();
  await expect(wall.getByRole("dialog").getByRole("textbox")).toHaveValue(new RegExp(`\n2\t${ben.name}\t0\t`));
  await expect(button(wall, "Download CSV")).toHaveCount(0);

  await late.goto("/quiz/rounds");
  await expect(late.getByRole("link", { name: /^Grade 1 · Word → meaning/ })).toBeVisible();
});

test("the About page credits every source of the content", async ({ open }) => {
  const page = await open({ path: "/about" });
  const sources: { url: string | null }[] = content("manifest.json").credits;
  expect(sources.length).toBeGreaterThan(3);
  for (const { url } of sources) if (url) await expect(page.locator(`a[href="${url}"]`)).toBeVisible();
});
