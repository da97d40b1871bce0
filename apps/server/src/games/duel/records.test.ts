import { limits } from "@taoyuan/protocol";
import { expect, test } from "vitest";
import { earnedWin, ONE_BLOW, play, quickWin, startDuel } from "../../testing/duel.ts";
import { useHall } from "../../testing/hall.ts";
import { refusal } from "../../testing/person.ts";

const hall = useHall();

test("a hero's record counts people's real games, by mode and company", async () => {
  const pair = await hall.people(2);
  const [ann] = pair;
  const recordOf = async (id) => (await ann.call("GET /duel/heroes/:id", { params: { id } })).modes;
  await quickWin(pair);
  await play(pair, (await startDuel(pair, { options: { setup: ONE_BLOW } })).match);
  expect(await hall.db.heroTally.count()).toBe(0);

  const { view, result } = await ann.sync((await earnedWin(pair)).match);
  const none = { games: 0, wins: 0, draws: 0 };
  for (const [seat, { hero }] of view.seats.entries()) {
    const withPeople = { games: 1, wins: Number(result.winners.includes(seat)), draws: 0 };
    expect(await recordOf(hero)).toEqual([{ mode: "single", withPeople, amongBots: none }]);
  }

  const { match } = await ann.request("match.start", { game: "duel", options: { mode: "team" }, bots: "random" });
  await play([ann], match);
  const [own, bots] = (await ann.sync(match)).view.seats;
  expect(await recordOf(own.hero)).toContainEqual({
    mode: "team",
    withPeople: none,
    amongBots: expect.objectContaining({ games: 1 }),
  });
  expect((await recordOf(bots.hero)).filter(({ mode }) => mode === "team")).toEqual([]);
  expect(await refusal(recordOf("nobody"))).toBe("not_found");
});

test("what is solved on two devices adds up, and past the limit nothing is added", async () => {
  const ann = await hall.person();
  const add = (solved) => ann.call("POST /duel/solved", { body: { solved } });
  await Promise.all([add(["slash", "vines"]), add(["vines", "dodge"])]);
  expect(await refusal(add(Array.from({ length: limits.solved }, (_, at) => `made-up-${at}`)))).toBe("limit_reached");
  const solved = ["dodge", "slash", "vines"];
  expect([await ann.call("GET /duel/solved"), (await ann.call("GET /me/export")).solved]).toEqual([{ solved }, solved]);
});

test("the lobby's leaders follow a rated result, and a chart begins where the rating did", async () => {
  const [watcher, ...pair] = await hall.people(3);
  await watcher.request("lobby.join");
  await earnedWin(pair);
  const { entries } = await watcher.call("GET /leaderboards/duel");
  const push = await watcher.heard("lobby.leaders", (each) => each.entries.some(({ id }) => id === pair[0].id));
  expect(push.entries).toEqual(entries.slice(0, limits.lobbyLeaders));
  expect(await watcher.call("GET /users/:id", { params: { id: pair[0].id } })).toMatchObject({
    ratingBefore: 1500,
    ratings: [{}],
  });
});
