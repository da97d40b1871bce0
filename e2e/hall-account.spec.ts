import { expect, expectAccessible, PASSWORD, test } from "./support/index.ts";

const menu = (page, name = "") => page.getByRole("button", { name: `${name} Menu`.trim() });
const logInButton = (page) => page.getByRole("banner").getByRole("button", { name: "Log in" });

async function submit(page, way, fields) {
  const dialog = page.getByRole("dialog");
  if (way) await dialog.getByRole("tab", { name: way }).click();
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

test("a visitor is told what is wrong, registers, and is logged in and out in every tab", async ({ hall, open }) => {
  const taken = await hall.register();
  const name = hall.uniqueName("子龙");
  const page = await open();
  const otherTab = await page.context().newPage();
  await otherTab.goto("/");
  await logInButton(page).click();

  await submit(page, "Register", { Name: name, Password: "short" });
  await expect(page.getByRole("alert")).toHaveText("A password has 8 to 128 characters");
  await expectAccessible(page);
  await submit(page, null, { Name: taken.name.toUpperCase(), Password: PASSWORD });
  await expect(page.getByRole("alert")).toHaveText("That name is taken");
  await submit(page, null, { Name: name });
  await expect(menu(otherTab, name)).toBeVisible();

  await menu(page, name).click();
  await page.getByRole("button", { name: "Log out" }).click();
  await logInButton(otherTab).click();
  await submit(otherTab, null, { Name: name, Password: "not the password" });
  await expect(otherTab.getByRole("alert")).toHaveText("Wrong name or password");
  await submit(otherTab, null, { Password: PASSWORD });
  await expect(menu(page, name)).toBeVisible();
});

test("a dialog keeps the keyboard inside, and gives the focus back", async ({ open }) => {
  const page = await open();
  await logInButton(page).press("Enter");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("Name")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(dialog.getByRole("button", { name: "Close" })).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(dialog.getByRole("button", { name: "Start playing" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(logInButton(page)).toBeFocused();
});

test("the dialog follows the host's rules for newcomers", async ({ hall, open }) => {
  const { api } = await hall.admin();
  const page = await open();
  await logInButton(page).click();
  try {
    await api.call("PATCH /admin/settings", { body: { registration: "closed" } });
    await expect(page.getByRole("dialog").getByRole("tab")).toHaveText(["Log in"]);

    await api.call("PATCH /admin/settings", {
      body: { registration: "invitation", invitationCode: "peach", guests: false },
    });
    await expect(page.getByRole("dialog").getByRole("tab")).toHaveText(["Register", "Log in"]);
    const name = hall.uniqueName();
    await submit(page, "Register", { Name: name, Password: PASSWORD, "Invitation code": "plum" });
    await expect(page.getByRole("alert")).toHaveText("A valid invitation code is needed");
    await submit(page, null, { "Invitation code": "peach" });
    await expect(menu(page, name)).toBeVisible();
  } finally {
    await api.call("PATCH /admin/settings", { body: { registration: "open", guests: true } });
  }
});

test("a kicked player is told, and a reset link logs the old device out", async ({ hall, open }) => {
  const [{ api }, ann] = [await hall.admin(), await hall.register()];
  const params = { id: ann.id };
  const oldDevice = await open({ as: ann });
  await expect(menu(oldDevice, ann.name)).toBeVisible();
  await api.call("POST /admin/users/:id/kick", { params });
  await expect(oldDevice.getByRole("dialog")).toContainText("The host has disconnected you");
  await oldDevice.getByRole("button", { name: "Connect again" }).click();

  const { path } = await api.call("POST /admin/users/:id/reset-link", { params });
  const newDevice = await open({ path });
  await newDevice.getByLabel("New password").fill("a better password");
  await newDevice.keyboard.press("Enter");
  await expect(menu(newDevice, ann.name)).toBeVisible();
  await expect(oldDevice.getByText("You have been logged out")).toBeVisible();
  await expect(logInButton(oldDevice)).toBeVisible();
});

test("what was loaded for one account is gone as soon as another logs in, however slow the hall", async ({
  hall,
  open,
}) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const file = new TextEncoder().encode("apple,苹果\npear,梨\nplum,李子\npeach,桃");
  await ann.api.call("POST /wordlists", { query: { name: "Only Ann's" }, file });
  const page = await open({ as: ann, path: "/wordlists" });
  await expect(page.getByText("Only Ann's")).toBeVisible();

  await page.route("**/api/v1/wordlists*", () => {});
  const otherTab = await page.context().newPage();
  await otherTab.goto("/about");
  await otherTab.evaluate((token) => localStorage.setItem("taoyuan.token", JSON.stringify(token)), bob.token);
  await expect(page.getByText(bob.name)).toBeVisible();
  await expect(page.getByText("Only Ann's")).toBeHidden();
});
