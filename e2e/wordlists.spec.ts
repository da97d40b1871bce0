import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const fixture = (name: string): string =>
  fileURLToPath(new URL(`../packages/wordlists/src/fixtures/${name}`, import.meta.url));
const examples = JSON.parse(readFileSync(fixture("expected.json"), "utf8"));
const entries: { word: string; meaning: string }[] = examples["title-and-gaps.csv"].entries;

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

test("a file is previewed, saved and exported, and then quizzed on", async ({ hall, open }) => {
  const page = await open({ as: await hall.register("Ann"), path: "/wordlists" });
  await expect(page.getByText("No lists yet")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["cat\ndog"], "words.txt"));
    return dragged;
  });
  await page.getByText("or drop it here").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("Only one column");

  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await choosing).setFiles(fixture("title-and-gaps.csv"));
  await expect(page.getByRole("heading", { name: "12 entries found" })).toBeVisible();
  await expect(page.getByRole("region", { name: "1 row skipped" })).toContainText("Line 1 · Looks like a title");
  await expectAccessible(page);
  await page.getByLabel("Name of the list").fill("Unit <1>");
  await button(page, "Save").click();

  await expect(page.getByRole("heading", { name: "Unit <1>" })).toBeVisible();
  const downloading = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toContain('"look after","","照顾"');

  await page.getByRole("link", { name: "Quiz on this list" }).click();
  await page.getByRole("radio", { name: /^Flawless/ }).check();
  await button(page, "Start").click();
  const options = page.getByRole("group", { name: "Options" }).getByRole("button");
  await expect(options).toHaveCount(4);
  const cue = page.locator("main h2");
  const asked = await cue.innerText();
  const sense = /\p{Script=Han}+/u.exec(entries.find(({ word }) => word === asked)?.meaning ?? "")?.[0];
  expect(sense, `${asked} is on the list`).toBeDefined();
  await options.filter({ hasText: sense }).click();
  // Only a right answer keeps a flawless run going.
  await expect(cue).not.toHaveText(asked);
  await expect(options).toHaveCount(4);
  expect(entries.map(({ word }) => word)).toContain(await cue.innerText());
});

test("on a phone, a long pasted list is searched, shared, renamed and deleted", async ({ hall, open }) => {
  const page = await open({ as: await hall.register("Bob"), path: "/wordlists", phone: true, language: "zh" });
  await page.getByRole("tab", { name: "粘贴文字" }).tap();
  const lines = Array.from({ length: 300 }, (_, index) => `word${index + 1} [wɜːd] n. 词${index + 1}号`);
  await page.getByLabel("单词和释义").fill([...lines, "lonely", `${"long".repeat(20)} 很长`].join("\n"));
  await button(page, "预览").tap();
  await expect(page.getByText("第 301 行 · 没有释义")).toBeVisible();
  await expectFitsPhone(page);
  await button(page, "保存").tap();

  await expect(page.getByRole("row")).toHaveCount(51);
  await button(page, "下一页").tap();
  await expect(page.getByRole("row").nth(1)).toContainText("word51");
  await page.getByRole("searchbox").fill("很长");
  await expect(page.getByRole("row")).toHaveText([/单词/, /^301long/]);
  await page.getByRole("switch", { name: "通过链接分享" }).tap();
  const link = await page.getByRole("textbox", { name: "链接" }).inputValue();
  await button(page, "改名").tap();
  await page.getByLabel("词表名称").fill("周五听写");
  await button(page, "保存").tap();
  await expect(page.getByRole("heading", { name: "周五听写" })).toBeVisible();
  await expectFitsPhone(page);
  await expectAccessible(page);
  await page.getByRole("link", { name: "我的词表" }).tap();
  await expect(page.getByRole("link", { name: /周五听写/ })).toContainText("已分享");
  await page.getByRole("link", { name: /周五听写/ }).tap();

  const visitor = await open({ path: link });
  await expect(visitor.getByText("301 entries · Shared with you")).toBeVisible();
  await expect(button(visitor, "Delete")).toHaveCount(0);

  await button(page, "删除").tap();
  await page.getByRole("dialog").getByRole("button", { name: "删除" }).tap();
  await expect(page.getByText("还没有词表")).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByRole("alert")).toContainText("gone, or is not shared");
});

test("a list pasted as kept is practised, and a miss is in the book though the practice is left", async ({
  hall,
  open,
}) => {
  const page = await open({ as: await hall.register("Cai"), path: "/wordlists" });
  await page.getByRole("tab", { name: "Paste" }).click();
  // Without the page's word that it is UTF-8, its first letters would mark it as a picture.
  await page.getByRole("textbox").fill("BMX 小轮车\n*mum (mom) [mʌm] noun 妈妈\ncolour / color 颜色");
  await button(page, "Preview").click();
  await expect(page.getByRole("row")).toHaveText([
    /Word/,
    /^1BMX/,
    /^2mum \(mom\) \/mʌm\/noun 妈妈/,
    /^3colour \/ color/,
  ]);
  await button(page, "Save").click();
  await page.getByRole("link", { name: "Quiz on this list" }).click();
  await page.getByRole("radio", { name: /^Practice/ }).check();
  await button(page, "Start").click();

  const options = page.getByRole("group", { name: "Options" }).getByRole("button");
  await expect(options).toHaveCount(4);
  const asked = await page.locator("main h2").innerText();
  await options
    .filter({ hasNotText: /小轮车|妈妈|颜色/ })
    .first()
    .click();
  await expect(button(page, "Next")).toBeVisible();
  await page.goto("/quiz/book");
  await expect(page.getByRole("listitem").filter({ hasText: asked })).toContainText("Today");
});

test("a list with units is corrected in its preview and in two tabs, replaced, and asked by unit", async ({
  hall,
  open,
}) => {
  const teacher = await hall.register("Dan");
  const page = await open({ as: teacher, path: "/wordlists?tab=paste", phone: true });
  const dialog = page.getByRole("dialog");
  const paste = async (...rows: string[]): Promise<void> => {
    await page.getByRole("tab", { name: "Paste" }).tap();
    await page.getByLabel("Words and meanings").fill(["No.,Unit,Word,Meaning,Example", ...rows].join("\n"));
    await button(page, "Preview").tap();
  };
  await paste(
    "1,U1,brige,乔,Cross the bridge.",
    "2,U1,river,河流,",
    "3,U2,give up,放弃,",
    "4,U2,winter,,",
    "5,U2,cat,猫,",
  );
  await expect(page.getByRole("region", { name: "1 column left out" })).toContainText("No.");
  await button(page, "Add it").tap();
  await dialog.getByLabel("Meaning").fill("冬天");
  await dialog.getByLabel("Unit").fill("U1");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Save" }).tap();
  await button(page, "Save").tap();
  await expect(page.getByRole("link", { name: "Quiz on this list" })).toBeVisible();
  await expect(page.getByRole("row")).toHaveText([
    /Word/,
    /brige U1乔Cross the bridge/,
    /river/,
    /winter U1冬天/,
    /give up/,
    /cat/,
  ]);
  await expectFitsPhone(page);

  await button(page, "Edit brige").tap();
  await dialog.getByLabel("Word").fill("bridge");
  const other = await open({ as: teacher, path: new URL(page.url()).pathname });
  await button(other, "Edit brige").click();
  await other.getByRole("dialog").getByLabel("Meaning").fill("桥");
  await button(other, "Save").click();
  await expect(other.getByRole("dialog")).toHaveCount(0);
  await button(page, "Save").tap();
  await expect(dialog.getByRole("alert")).toContainText("This entry now reads: brige · 桥");
  await button(page, "Save").tap();
  await expect(page.getByRole("row").nth(1)).toContainText("bridge U1桥");

  await button(page, "Replace from a file").tap();
  await paste("1,U1,bridge,桥,", "2,U2,give up,放弃,", "3,U2,dog,狗,");
  await button(page, "Replace").tap();
  await page.getByRole("link", { name: "Quiz on this list" }).tap();
  await page.getByRole("radio", { name: /^Word or phrase → meaning/ }).check();
  await page.getByLabel("Unit", { exact: true }).selectOption("U2");
  await expect(page.getByText("give up … dog: 2 to ask")).toBeVisible();
});
