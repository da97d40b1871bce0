import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";
import { openQuestion } from "./support/quiz.ts";

const WORDS: Record<string, string> = { apple: "苹果", river: "河流", bridge: "桥" };
const ROSTER = "\ufeff七年级三班名单,,\r\n\r\n学号,姓名,性别\r\n1,张伟,男\r\n2,张伟,男\r\n3,李\u3000娜,女\r\n";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function answer(phone: Page, count: number, missed?: string): Promise<void> {
  for (let done = 0; done < count; done++) {
    const [cue = "", ...options] = (await (await phone.waitForFunction(openQuestion)).jsonValue()) ?? [];
    const place = options.findIndex((option) => (option === WORDS[cue]) !== (cue === missed));
    await phone.getByRole("group", { name: "选项" }).getByRole("button").nth(place).tap();
    await phone.getByRole("button", { name: /下一题|查看结果/ }).tap();
  }
}

async function goBack(phone: Page): Promise<void> {
  const link = phone.getByRole("link", { name: "回到作业" });
  await expect(link).toBeVisible();
  await expect(phone.locator("[data-settling]")).toHaveCount(0);
  await link.tap();
}

test("a class goes from its roster, through three pupils' homework on phones, to the teacher's file", async ({
  hall,
  open,
}) => {
  test.slow(); // four browsers
  const wang = await hall.register("Wang");
  const file = new Blob([Object.entries(WORDS).join("\n")]);
  await wang.api.call("POST /wordlists", { query: { name: "第一单元" }, file });
  const { id } = await wang.api.call("POST /groups", { body: { name: "七年级三班", kind: "class" } });
  const teacher = await open({ as: wang, path: `/groups/${id}/members`, lan: true, language: "zh", prefers: "light" });
  await teacher.getByRole("link", { name: "导入名单" }).click();
  await teacher
    .locator("[type=file]")
    .setInputFiles({ name: "名单.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER) });
  await button(teacher, "建 3 个账号").click();
  const slips = teacher.getByRole("list", { name: "登录条" }).getByRole("listitem");
  await expect(slips).toHaveCount(3);
  await teacher.reload();
  await expect(slips.getByRole("img")).toHaveCount(3);
  const names = await slips.locator("bdi").allTextContents();
  const passwords = await slips.locator("code").allTextContents();
  await teacher.emulateMedia({ media: "print" });
  await expect(button(teacher, "打印")).toBeHidden();
  await expect(slips).toHaveCount(3);
  await teacher.emulateMedia({ media: "screen" });

  await teacher.goto(`/groups/${id}`);
  await button(teacher, "布置作业").click();
  await teacher.getByLabel("标题").fill("<b>单词</b>");
  await teacher.getByRole("radio", { name: /^我的词表/ }).check();
  await teacher.getByRole("radio", { name: /^看词选义/ }).check();
  await button(teacher, "布置").click();
  await expect(teacher.getByRole("heading", { name: "0 / 3 人完成" })).toBeVisible();

  await Promise.all(
    names.map(async (name, place) => {
      const phone = await open({
        path: `/slip#${passwords[place]}:${encodeURIComponent(name)}`,
        phone: true,
        language: "zh",
      });
      await phone.locator("form").getByRole("button", { name: "登录" }).tap();
      await phone.getByRole("link", { name: /<b>单词<\/b>/ }).tap();
      await button(phone, "开始做").tap();
      if (place === 0) {
        await answer(phone, 1);
        await button(phone, "菜单").tap();
        await button(phone, "下次再做").tap();
        await phone.getByRole("dialog", { name: "先做到这里？" }).getByRole("button", { name: "下次再做" }).tap();
        await goBack(phone);
        await button(phone, "接着做").tap();
      }
      await answer(phone, place === 0 ? 2 : 3, place === 0 ? undefined : "bridge");
      await goBack(phone);
      await expect(phone.getByText(`最好成绩 ${place === 0 ? 3 : 2} / 3`)).toBeVisible();
      await expectFitsPhone(phone);
    }),
  );

  await teacher.reload();
  await expect(teacher.getByRole("list", { name: "错得最多" })).toHaveText("bridge 桥2 人");
  await expectAccessible(teacher);
  const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "下载 CSV").click()]);
  const rows = readFileSync(await download.path(), "utf8").split("\r\n");
  expect(rows.slice(1, 4).map((row) => row.split(",").slice(1, 7).join())).toEqual([
    `"张伟","${names[0]}","已完成",1,3,3`,
    `"张伟","${names[1]}","已完成",1,2,3`,
    `"李娜","${names[2]}","已完成",1,2,3`,
  ]);

  await button(teacher, "布置成作业").click();
  await expect(teacher.getByText(/看词选义 · 1 题/)).toBeVisible();
  await teacher.getByRole("link", { name: "七年级三班" }).click();
  await teacher.getByRole("link", { name: "成绩册" }).click();
  await expect(teacher.getByRole("row", { name: /李娜/ })).toContainText("2 / 3");
});
