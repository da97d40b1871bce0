import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectFitsPhone, test } from "./support/index.ts";

test("a knockout of five goes from its creation to its trophy", async ({ hall, open }) => {
  const [organiser, ann] = [await hall.register("Olga"), await hall.register("Ann")];
  const others = await Promise.all(["Bob", "Cat", "Dan", "Eve"].map((stem) => hall.register(stem)));
  const sockets = new Map(await Promise.all(others.map(async (each) => [each.id, await each.connect()] as const)));

  const desk = await open({ as: organiser, path: "/tournaments" });
  await desk.getByRole("button", { name: "New tournament" }).click();
  await desk.getByLabel("Name", { exact: true }).fill("Peach <b>Cup</b>");
  await desk.getByRole("radio", { name: "Knockout" }).check();
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Create" }).click();
  await expect(desk.getByRole("heading", { name: "Peach <b>Cup</b>" })).toBeVisible();
  const path = new URL(desk.url()).pathname;
  const params = { id: path.replace("/tournaments/", "") };
  const read = () => organiser.api.call("GET /tournaments/:id", { params });

  const phone = await open({ as: ann, path: "/tournaments", phone: true, language: "zh", prefers: "light" });
  await phone.getByRole("link", { name: /Peach/ }).tap();
  await phone.getByRole("button", { name: "报名" }).tap();
  await expect(phone.getByText("你已报名")).toBeVisible();
  await phone.goto("/standings");
  for (const { api } of others) await api.call("PUT /tournaments/:id/entry", { params });
  await expect(desk.getByRole("list", { name: "Entrants" }).getByRole("listitem")).toHaveCount(5);
  await desk.getByRole("button", { name: "Start" }).click();
  await desk.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(desk.getByText("Bye")).toHaveCount(3);
  const wall = await open({ path: `${path}/projector` });

  // Ann is called wherever she is, and wins each game. The organiser settles the others.
  for (let now = await read(); now.state !== "finished"; now = await read()) {
    const pairing = now.pairings.find(({ done }) => !done);
    if (!pairing) continue;
    const names = pairing.players.map((id) => now.standings.find((each) => each.id === id)?.name);
    const card = desk.getByRole("article", { name: names.join(", ") });
    const rival = pairing.players.includes(ann.id) && sockets.get(pairing.players.find((id) => id !== ann.id) ?? "");
    if (!rival) {
      await card.getByRole("button", { name: "Correct" }).click();
      await desk.getByRole("radio", { name: `${names[1]} wins` }).check();
      await desk.getByRole("button", { name: "Set the result" }).click();
      await expect(card.getByText("Set by the organiser")).toBeVisible();
      await expect(wall.getByText(new RegExp(`${organiser.name} set a result.*${names[1]} won`))).toBeVisible();
      continue;
    }
    await rival.request("tournament.ready", { tournament: params.id });
    await expect(card.getByText("Ready")).toBeVisible();
    await expect(phone.getByRole("button", { name: "我准备好了" })).toBeVisible();
    await expectFitsPhone(phone);
    await phone.getByRole("button", { name: "我准备好了" }).tap();
    await expect(phone).toHaveURL(/\/table\//);
    await expect(phone.getByRole("heading", { name: /单挑/ })).toBeAttached();
    await expect(card.getByRole("link", { name: "Watch" })).toBeVisible();
    const match = (await read()).pairings.find(({ id }) => id === pairing.id)?.match ?? "";
    await rival.request("match.resign", { match });
    await phone.getByRole("dialog").getByRole("link", { name: "回到比赛" }).tap();
    await expect(card.getByRole("link", { name: "Replay" })).toHaveAttribute("href", `/replay/${match}`);
  }

  for (const page of [desk, wall]) {
    await expect(page.getByRole("list", { name: "Trophies" }).getByRole("listitem").first()).toHaveText(
      `${ann.name}Winner`,
    );
    await expectAccessible(page);
  }
  await expectFitsPhone(phone);
  await desk.getByRole("tab", { name: "Standings" }).click();
  const [download] = await Promise.all([
    desk.waitForEvent("download"),
    desk.getByRole("button", { name: "Standings CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(new RegExp(`^\ufeff"Rank".*\r\n1,"${ann.name}"`));

  await phone.goto(`/users/${ann.id}`);
  await expect(phone.getByRole("listitem").filter({ hasText: "Peach <b>Cup</b>" })).toContainText("冠军 · 5 人");
  await expectFitsPhone(phone);
});
