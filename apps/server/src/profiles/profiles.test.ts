import { expect, test } from "vitest";
import { ONE_BLOW, play, quickWin, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";

const hall = useHall();

test("a duel from a setup is listed, but counts for neither the record nor the favourite heroes", async () => {
  const pair = await hall.people(2);
  const params = { id: pair[0].id };
  await quickWin(pair, { options: { setup: ONE_BLOW } });
  const afterPractice = await pair[0].call("GET /users/:id", { params });
  expect([afterPractice.casual, afterPractice.heroes]).toEqual([{ wins: 0, losses: 0, draws: 0 }, []]);

  const { match } = await startDuel(pair, { rated: false });
  await play(pair, match, { moves: 2 });
  await pair[1].request("match.resign", { match });
  expect(await pair[0].call("GET /users/:id", { params })).toMatchObject({
    casual: { wins: 1, losses: 0, draws: 0 },
    heroes: [{ games: 1, wins: 1 }],
  });
  expect((await pair[0].call("GET /users/:id/duels", { params })).duels).toHaveLength(2);
});
