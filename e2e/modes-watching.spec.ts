import { hand, seat } from "./support/duel.ts";
import { expect, expectAccessible, test } from "./support/index.ts";
import { laziest } from "./support/rated.ts";

const MODES = [
  {
    name: "Landlord",
    options: { mode: "landlord" },
    people: 3,
    opening: /Waiting for \w+ to bid/,
    logged: /Pass.*Stake 1/,
    rules: "Domineering",
  },
  {
    name: "Three against three",
    options: { mode: "squad", commanders: true },
    people: 2,
    opening: /Waiting for .* to choose/,
    logged: /(drafts.*){16}/,
    rules: "Cool, Warm, Cool, Warm",
  },
  {
    name: "Hulao Pass",
    options: { mode: "hulao", seats: 1, commanders: true },
    people: 1,
    opening: /Waiting for .* to choose/,
    logged: /The Legend enters/,
    rules: "Divine Halberd",
  },
];

/** Each answers as little as they can, until someone is in their play phase. */
async function playTheOpening(sockets, match) {
  for (;;) {
    for (const socket of sockets) {
      const { prompt } = await socket.request("match.sync", { match });
      if (prompt?.kind === "play") return;
      if (prompt) await socket.request("match.act", { match, action: laziest(prompt) });
    }
  }
}

for (const { name, options, people, opening, logged, rules } of MODES) {
  test(`a visitor watches ${name}, reads its rules, and sees the hands only in its replay`, async ({ hall, open }) => {
    const sockets = [];
    while (sockets.length < people) sockets.push(await (await hall.register()).connect());
    const [host, ...guests] = sockets;
    const plan = { game: "duel", options: { ...options, packs: ["standard"], turnSeconds: 300 } };
    const table = (await host.request("table.create", plan)).table.id;
    for (const guest of guests) await guest.request("table.sit", { table });
    const { match } = await host.request("table.start", { table });

    const page = await open({ path: `/table/${table}` });
    const log = page.getByRole("region", { name: "Log" });
    const bar = page.getByRole("region", { name: "Prompt" });
    await expect(bar).toContainText(opening);
    await expect(page.locator("[data-pick]")).toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Rules" }).click();
    await expect(page.getByRole("tabpanel").locator("section").first()).toContainText(rules);
    await page.keyboard.press("Escape");

    await playTheOpening(sockets, match);
    await expect(bar).toContainText("is playing");
    await expect(log).toContainText(logged);
    await expect(page.locator("[data-board] [data-card]")).toHaveCount(0);

    for (const socket of sockets.slice(0, options.commanders ? 1 : people))
      await socket.request("match.resign", { match });
    await page.getByRole("link", { name: "Replay" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`Replay · ${name}`);
    await expect(log).toContainText(logged);
    await expect(seat(page, 0)).toBeVisible();
    await expect(hand(page).nth(2)).toBeVisible();
  });
}
