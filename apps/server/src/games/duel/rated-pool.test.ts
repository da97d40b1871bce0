import { expect, test } from "vitest";
import { startDuel } from "../../testing/duel.ts";
import { useHall } from "../../testing/hall.ts";

const hall = useHall();

async function poolOf(count, plan) {
  const people = await hall.people(count);
  const { match } = await startDuel(people, plan);
  const { input } = await hall.db.journalRow.findFirstOrThrow({ where: { matchId: match }, orderBy: { seq: "asc" } });
  for (const person of people) await person.request("match.resign", { match }).catch(() => {});
  return input.config.heroes;
}

const catalog = async () => (await hall.visitor()).call("GET /duel/catalog");

test.each(["single", "kof"])(
  "a rated game of %s leaves out the broken heroes, and a casual one has them",
  async (mode) => {
    const { unranked } = await catalog();
    expect(unranked).toEqual(expect.arrayContaining(["zhen_ji", "hua_tuo"]));
    const [rated, casual] = [
      await poolOf(2, { options: { mode } }),
      await poolOf(2, { options: { mode }, rated: false }),
    ];
    expect(casual).toEqual(expect.arrayContaining(["zhen_ji", "hua_tuo"]));
    expect(rated).toEqual(casual.filter((hero) => !unranked.includes(hero)));
  },
);

test("a rated game of teams has them", async () => {
  expect(await poolOf(4, { options: { mode: "team" } })).toContain("zhen_ji");
});
