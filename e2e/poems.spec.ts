import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const cueOf = (page: Page): Promise<string> => page.locator("main h2").innerText();

/** The other line of each couplet. */
const partners = (verse: string): Map<string, string> =>
  new Map(verse.split(" ").map((line, place, lines) => [line, lines[place ^ 1] ?? ""]));

test("poems are chosen by author and title on a phone, and a typed line has its wrong character marked", async ({
  hall,
  open,
}) => {
  const page = await open({ as: await hall.register("Ann"), path: "/quiz", phone: true });
  for (const name of [/^Practice/, /^Primary school poems/, /^Type the line/])
    await page.getByRole("radio", { name }).check();
  await page.getByRole("switch", { name: "Choose poems by title or author" }).tap();
  const search = page.getByRole("searchbox", { name: "Title, author or first line" });
  for (const sought of ["柳宗元", "李白《静夜思》"]) {
    await search.fill(sought);
    await page.getByRole("checkbox").check();
  }
  await expect(page.getByText("2 chosen, with 8 lines to ask")).toBeVisible();
  await expectFitsPhone(page);
  await expectAccessible(page);
  await button(page, "Start").tap();

  const lines = partners("千山鸟飞绝 万径人踪灭 孤舟蓑笠翁 独钓寒江雪 床前明月光 疑是地上霜 举头望明月 低头思故乡");
  const field = page.getByRole("textbox", { name: "Your answer" });
  await expect(page.getByRole("img", { name: "5 characters" })).toBeVisible();
  const line = lines.get(await cueOf(page)) ?? "";

  // Enter belongs to the input method while it composes, and pinyin that it leaves behind isn't sent at once.
  const keyboard = await page.context().newCDPSession(page);
  await field.focus();
  await keyboard.send("Input.imeSetComposition", { text: "chuang", selectionStart: 6, selectionEnd: 6 });
  await page.keyboard.press("Enter");
  await keyboard.send("Input.insertText", { text: "chuang" });
  await expect(page.getByRole("alert").filter({ hasText: "pinyin" })).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Some pinyin hasn't become characters")).toBeVisible();

  await field.fill(`${line.slice(0, 4)}错。`);
  await field.press("Enter");
  await expect(page.locator("form mark")).toHaveText(["错"]);
  await expect(page.locator("[aria-live] mark")).toHaveText([line.slice(4)]);
  await expectFitsPhone(page);
  await expectAccessible(page);
});

test("a poem pasted as a word list is led to its own place, and asked from there", async ({ hall, open }) => {
  const page = await open({ as: await hall.register("Ben"), path: "/wordlists?tab=paste" });
  await page.getByRole("textbox").fill("苔\n袁枚\n白日不到处\n青春洽自来\n苔花如米小\n也学牡丹开");
  await button(page, "Preview").click();
  await page.getByRole("button", { name: /looks like a poem/ }).click();
  await expect(page.getByRole("textbox", { name: "The text" })).toHaveValue(/^苔/);
  await button(page, "Preview").click();
  await expect(page.getByRole("heading", { name: "苔 袁枚" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Save").click();

  await button(page, "Correct the text").click();
  const text = page.getByRole("textbox", { name: "The text" });
  await text.fill((await text.inputValue()).replace("洽", "恰"));
  await button(page, "Preview").click();
  await button(page, "Save").click();
  await expect(button(page, "Correct the text")).toBeVisible();
  await expect(page.getByRole("article")).toContainText("白日不到处，青春恰自来。");

  await page.getByRole("link", { name: "Quiz on this text" }).click();
  for (const name of [/^Three minutes/, /^Type the line/]) await page.getByRole("radio", { name }).check();
  await button(page, "Start").click();
  const field = page.getByRole("textbox", { name: "Your answer" });
  await expect(field).toBeFocused();
  await field.fill(partners("白日不到处 青春恰自来 苔花如米小 也学牡丹开").get(await cueOf(page)) ?? "");
  await field.press("Enter");
  await expect(page.getByRole("status").filter({ hasText: "Last question" })).toContainText("Right");
});
