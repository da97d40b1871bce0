import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitsPhone, makeItCount, PASSWORD, test } from "./support/index.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const inDialog = (page: Page, name: string) =>
  page.getByRole("dialog").last().getByRole("button", { name, exact: true });

test("a club goes from its founding, through a newcomer's link and a game, to its season's file", async ({
  hall,
  open,
}) => {
  const [admin, ann] = [await hall.admin(), await hall.register("Ann")];
  const leader = await open({ as: ann, path: "/groups", lan: true, prefers: "light" });
  await button(leader, "Found a group").click();
  await leader.getByLabel("Group's name").fill("周五桃园社");
  await button(leader, "Found it").click();
  await leader.getByRole("switch", { name: "Approve newcomers" }).click();
  await expect(leader.getByRole("switch", { name: "Approve newcomers" })).toBeChecked();
  await expect(leader.getByRole("img", { name: /QR code/ })).toBeVisible();
  const link = new URL(await leader.getByRole("textbox", { name: "Invitation link" }).inputValue());
  await button(leader, "Notice").click();
  await leader.getByRole("textbox", { name: "Notice" }).fill("周五七点\n<b>老地方</b>");
  await button(leader, "Save").click();

  const office = await open({ as: admin, path: "/admin/groups" });
  const listed = office.getByRole("listitem").filter({ hasText: "周五桃园社" });
  await listed.getByRole("switch", { name: "Its code invites" }).click();
  await expect(listed.getByRole("switch", { name: "Its code invites" })).toBeChecked();
  await admin.api.call("PATCH /admin/settings", { body: { registration: "invitation", invitationCode: "peach" } });
  const name = hall.uniqueName("Bob");
  const phone = await open({ path: link.pathname + link.hash, phone: true, language: "zh" });
  try {
    await phone.getByLabel("群内名字").fill("关羽");
    await button(phone, "加入").tap();
    await phone.getByRole("dialog").getByRole("tab", { name: "注册" }).tap();
    await phone.getByRole("dialog").getByLabel("名字").fill(name);
    await phone.getByRole("dialog").locator("[name=password]").fill(PASSWORD);
    await phone.keyboard.press("Enter");
    await expect(phone.getByText("申请已发出")).toBeVisible();
  } finally {
    await admin.api.call("PATCH /admin/settings", { body: { registration: "open", invitationCode: "" } });
  }

  await expect(leader.getByRole("list", { name: "Waiting for approval" })).toContainText("关羽");
  await expectAccessible(leader);
  await button(leader, "Approve").click();
  await expect(phone.getByText("<b>老地方</b>")).toBeVisible();
  await tab(phone, "群聊");
  await phone.getByRole("textbox").fill("大家好");
  await phone.keyboard.press("Enter");
  await expect(leader.getByRole("log")).toContainText("关羽 大家好");

  await tab(leader, "Tables");
  await button(leader, "Open a table").click();
  await button(leader, "Create table").click();
  await expect(leader.getByText("Members only")).toBeVisible();
  await tab(phone, "牌桌");
  await expect(phone.getByRole("article")).toContainText(ann.name);
  await expectFitsPhone(phone);
  await phone.getByRole("article").getByRole("button").tap();
  await expect(phone.getByText("仅限群组成员")).toBeVisible();
  const id = (await ann.api.call("GET /groups")).groups[0]?.id ?? "";
  const table = leader.url().split("/").pop() ?? "";
  await Promise.all([leader, phone].map((page) => page.goto("about:blank")));

  const [host, guest] = [await ann.connect(), await (await hall.logIn(name)).connect()];
  const { match } = await host.request("table.start", { table });
  await makeItCount([host, guest], match);
  await guest.request("match.resign", { match });

  await leader.goto(`/groups/${id}/standings`);
  await button(leader, "New season").click();
  await leader.getByLabel("Season's name").fill("春季");
  await leader.getByLabel("First day").fill(new Date(Date.now() - 7 * 86_400_000).toISOString().slice(0, 10));
  await button(leader, "Save").click();
  await expect(leader.getByRole("table", { name: "Season standings" }).getByRole("rowheader")).toHaveText([
    ann.name,
    "关羽",
  ]);
  const [file] = await Promise.all([leader.waitForEvent("download"), button(leader, "Download CSV").first().click()]);
  expect(readFileSync(await file.path(), "utf8")).toBe(
    `\ufeff"Rank","Player","Alias","Points","Wins","Losses","Draws"\r\n1,"${ann.name}","",1,1,0,0\r\n2,"${name}","关羽",0,0,1,0\r\n`,
  );
  await phone.goto(`/groups/${id}/events`);
  await expect(phone.getByRole("list", { name: "过往对局" })).toContainText(`${ann.name} 获胜`);
  await tab(phone, "排名");
  await expect(phone.getByRole("table", { name: "赛季排名" })).toBeVisible();
  await expectFitsPhone(phone);
  await expectAccessible(phone);

  await tab(leader, "Members");
  await button(leader, "Manage 关羽").click();
  await inDialog(leader, "Remove").click();
  await inDialog(leader, "Remove").click();
  await expect(phone.getByRole("heading", { name: "找不到这个群组" })).toBeVisible();
  await button(office, "Close it").click();
  await inDialog(office, "Close it").click();
  await expect(leader.getByRole("heading", { name: "No such group" })).toBeVisible();
});
