import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const friendsLink = (page) => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: /Friends/ });

async function say(page, text, label = "Message") {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function befriend(one, other) {
  await one.api.call("PUT /friends/:id", { params: { id: other.id } });
  await other.api.call("PUT /friends/:id", { params: { id: one.id } });
}

test("two players become friends, talk, and one challenges the other to a duel", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register("Ann"), await hall.register("Bob")];
  const anns = await open({ as: ann, path: "/friends" });
  const bobs = await open({ as: bob, path: "/friends", phone: true, language: "zh" });
  await expect(bobs.getByText("还没有好友")).toBeVisible();

  await say(anns, "Nobody at all", "Find someone by name");
  await expect(anns.getByRole("alert")).toHaveText("Nobody has that name");
  await say(anns, ` ${bob.name.toUpperCase()} `, "Find someone by name");
  await button(anns, "Add friend").click();
  await expect(anns.getByRole("list", { name: "Waiting for an answer" })).toContainText(bob.name);
  await button(bobs.getByRole("list", { name: "想加你为好友" }), "接受").tap();

  await anns.getByRole("list", { name: "Friends · 1 of 1 online" }).getByRole("link").click();
  await say(anns, "<b>A game?</b>");
  const toAnn = bobs.getByRole("link", { name: `${ann.name} 在线 1` });
  await expect(toAnn).toBeVisible();
  await expectFitsPhone(bobs);
  await toAnn.tap();
  await expect(bobs.getByRole("log")).toContainText("<b>A game?</b>");
  await say(bobs, "来吧", "消息");
  await expect(anns.getByRole("log")).toContainText("来吧");
  await expect(bobs.getByRole("textbox", { name: "消息", exact: true })).toBeInViewport({ ratio: 1 });
  await expectFitsPhone(bobs);
  await expectAccessible(anns);

  await bobs.goto("/standings");
  await expect(bobs.getByRole("button", { name: /菜单/ })).toContainText(bob.name);
  await button(anns, "Challenge").last().click();
  await button(anns, `Challenge ${bob.name}`).click();
  const challenge = bobs.getByRole("region", { name: "收到的战书" });
  await expect(challenge).toContainText(`${ann.name} 向你约战`);
  await expectAccessible(bobs);
  await button(challenge, "接受").tap();
  await expect(challenge).toHaveCount(0);
  await expect(bobs).toHaveURL(anns.url());
  await button(anns, "Start game").click();
  await expect.poll(async () => (await ann.api.call("GET /friends")).friends[0].status).toBe("playing");

  // Another challenge waits until this game is over.
  const cat = await hall.register();
  await befriend(cat, bob);
  await (await cat.connect()).request("friend.challenge", { user: bob.id, game: "duel", options: {} });
  await expect(bobs.getByText("打完这局再答复")).toBeVisible();
  await expect(challenge).toHaveCount(0);
  const socket = await ann.connect();
  await socket.request("match.resign", { match: socket.greeting.matches[0] });
  await expect(challenge).toContainText(cat.name);
});

test("a challenge that comes while the page is still loading is shown", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  await befriend(ann, bob);
  const bobs = await open({ as: bob, path: "/standings" });
  const held = [];
  await bobs.route("**/assets/background-*.js", (route) => held.push(route));
  await bobs.reload({ waitUntil: "commit" });
  await expect.poll(() => held.length).toBe(4); // those of friends, lessons, groups and tournaments
  await (await ann.connect()).request("friend.challenge", { user: bob.id, game: "duel", options: {} });
  for (const route of held) await route.continue();
  await expect(bobs.getByRole("region", { name: "Challenges" })).toContainText(ann.name);
});

test("messages that came while offline are counted until they are read, on every device", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.guest()];
  const socket = await bob.connect();
  for (const text of ["one", "two"]) await socket.request("chat.send", { channel: `user:${ann.id}`, text });
  await bob.api.call("PUT /friends/:id", { params: { id: ann.id } });

  const desk = await open({ as: ann, path: "/standings" });
  await expect(friendsLink(desk)).toHaveText("Friends3");
  const phone = await open({ as: ann, path: "/friends", phone: true });
  await phone.getByRole("tab", { name: "Messages 2" }).tap();
  await phone.getByRole("link", { name: `${bob.name} two 2` }).tap();
  await expect(friendsLink(desk)).toHaveText("Friends1");
  await button(phone, "Back to friends").tap();
  await phone.getByRole("tab", { name: "Friends 1" }).tap();
  await button(phone, "Decline").tap();
  await expect(friendsLink(desk)).toHaveText("Friends");

  await socket.request("chat.send", { channel: `user:${ann.id}`, text: "three" });
  await button(desk, "View").click();
  await expect(desk.getByRole("log")).toContainText("three");
});

test("a challenge can be declined, be withdrawn, outlast a reload or lapse, and a friend can be watched and removed", async ({
  hall,
  open,
}) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  await befriend(ann, bob);
  const page = await open({ as: ann, path: "/friends" });
  await expect(page.getByRole("link", { name: `${bob.name} Offline` })).toBeVisible();
  await expect(button(page, "Challenge")).toHaveCount(0);
  const socket = await bob.connect();
  await expect(button(page, "Challenge")).toBeVisible();

  const terms = { game: "duel", options: { mode: "single", turnSeconds: 600 } };
  const declined = new Promise((resolve) => socket.on("friend.declined", resolve));
  await socket.request("friend.challenge", { user: ann.id, ...terms });
  await button(page, "Decline").click();
  expect(await declined).toMatchObject({ from: { id: ann.id } });

  const { table: left } = await socket.request("friend.challenge", { user: ann.id, ...terms });
  await expect(button(page, "Accept")).toBeVisible();
  await socket.request("table.leave", { table: left.id });
  await expect(page.getByRole("region", { name: "Challenges" })).toHaveCount(0);

  const { table: taken } = await socket.request("friend.challenge", { user: ann.id, ...terms });
  await page.reload();
  await expect(button(page, "Accept")).toBeVisible();
  await socket.request("table.addBot", { table: taken.id, seat: 1, level: "easy" });
  await expect(page.getByRole("region", { name: "Challenges" })).toHaveCount(0);

  const { table } = await socket.request("table.create", terms);
  await socket.request("table.addBot", { table: table.id, seat: 1, level: "easy" });
  await socket.request("table.start", { table: table.id });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("link", { name: "Watch" })).toHaveAttribute("href", `/table/${table.id}`);
  await socket.request("table.leave", { table: table.id });

  await button(page, `More about ${bob.name}`).click();
  await button(page, "Remove friend").click();
  await button(page.getByRole("dialog", { name: "Remove this friend?" }), "Remove friend").click();
  await expect(page.getByText("No friends yet")).toBeVisible();
});

test("someone is blocked from their message in the lobby, and unblocked again", async ({ hall, open }) => {
  const [ann, bob] = [await hall.register(), await hall.register()];
  const socket = await bob.connect();
  const write = () => socket.request("chat.send", { channel: `user:${ann.id}`, text: "psst" });
  await write();
  await socket.request("chat.send", { channel: "lobby", text: "Buy my gold" });
  const page = await open({ as: ann });
  await expect(friendsLink(page)).toHaveText("Friends1");
  await button(page, `Options for ${bob.name}'s message`).click();
  await button(page, "Block").click();
  await button(page.getByRole("dialog", { name: "Block this person?" }), "Block").click();
  await expect(friendsLink(page)).toHaveText("Friends");
  await expect(write()).rejects.toMatchObject({ code: "forbidden" });

  await friendsLink(page).click();
  await page.getByRole("tab", { name: "Blocked" }).click();
  await button(page, "Unblock").click();
  await expect(page.getByText("You have blocked nobody")).toBeVisible();
  await write();
});
