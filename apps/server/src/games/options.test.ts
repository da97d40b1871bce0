import { expect, test } from "vitest";
import { useHall } from "../testing/hall.ts";

const hall = useHall();

const MATERIAL = { bank: "cet4", form: "word_meaning" };
const TABLES = [
  ["duel", { mode: "identity" }],
  ["twentyfour", { mode: "most" }],
  ["minesweeper", { mines: 12 }],
  ["quiz", { challenge: "live", ...MATERIAL }],
];

test("a misspelt option is refused by its name, in every game and in the queue", async () => {
  const person = await hall.person();
  const requests = [
    ...TABLES.map(([game, options]) => ["table.create", game, options]),
    ["match.start", "quiz", { challenge: "timed", ...MATERIAL }],
    ["match.start", "quiz", { challenge: "review" }],
    ["queue.join", "duel", { mode: "single" }],
  ];
  for (const [type, game, options] of requests) {
    await expect(person.request(type, { game, options: { ...options, secnods: 20 } })).rejects.toMatchObject({
      code: "invalid_request",
      message: expect.stringContaining("secnods"),
    });
  }
});

test.each(TABLES)("the options that a %s table shows can be sent back", async (game, options) => {
  const host = await hall.person();
  const { table } = await host.request("table.create", { game, options });
  const configured = await host.request("table.configure", { table: table.id, options: table.options });
  expect(configured.table.options).toEqual(table.options);
});

test("a name sent with a quiz's word list is not shown", async () => {
  const host = await hall.person();
  const options = { challenge: "live", bank: "a-list", form: "spelling", bankName: { zh: "假", en: "Forged" } };
  const { table } = await host.request("table.create", { game: "quiz", options });
  expect(table.options).not.toHaveProperty("bankName");
});
