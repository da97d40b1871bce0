import { describe, expect, test } from "vitest";
import { play, seatAll, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { refusal, until } from "../testing/person.ts";
import { skillAfter, UNKNOWN } from "./team-ratings.ts";

describe("a skill", () => {
  const player = (side, outcome, rating = 1500) => ({ side, outcome, skill: { ...UNKNOWN, rating } });
  const gains = (all) => all.map((each) => Math.round(skillAfter(each, all).rating - each.skill.rating));

  test("moves alike for equals, though one side has a single player", () => {
    // Weng and Lin: σ² / c · (1 − ½), where σ² = 250² + 5² and c² = 4σ² + 2 · 250².
    expect(gains([player("landlord", "win"), player("peasant", "loss"), player("peasant", "loss")])).toEqual([
      51, -51, -51,
    ]);
    expect(
      gains([player("0", "draw"), player("1", "draw"), player("1", "draw"), player("0", "draw")]).map(Math.abs),
    ).toEqual([0, 0, 0, 0]);
  });

  test("gains less beside a strong partner", () => {
    const [gain] = gains([player("0", "win"), player("1", "loss"), player("1", "loss"), player("0", "win", 2100)]);
    expect(gain).toBeGreaterThan(0);
    expect(gain).toBeLessThan(35);
  });
});

describe("in the hall", () => {
  const hall = useHall();
  const standings = (person, query) => person.call("GET /leaderboards/duel", { query });
  const changesOf = async (match, people) => {
    const { ratings } = await people[0].call("GET /matches/:id/rewards", { params: { id: match } });
    return people.map(
      ({ id }) => ratings.filter(({ user }) => user === id).map(({ before, after }) => Math.sign(after - before))[0],
    );
  };

  test.each([
    ["landlord", 3],
    ["team", 4],
  ])("%s has ratings and standings of its own", async (mode, count) => {
    const people = await hall.people(count);
    const { match, table } = await startDuel(people, { options: { mode } });
    await play(people, match);
    const { winners } = (await people[0].sync(match)).result;
    expect(await changesOf(match, people)).toEqual(
      people.map((_, seat) => (winners.length ? (winners.includes(seat) ? 1 : -1) : 0)),
    );

    const [ann] = people;
    const { entries, own } = await standings(ann, { mode });
    expect(entries.map(({ rank }) => rank)).toEqual(people.map((_, place) => place + 1));
    expect([own, own.provisional]).toEqual([entries.find(({ id }) => id === ann.id), true]);
    expect((await standings(ann, {})).entries).toEqual([]);
    const profile = await ann.call("GET /users/:id", { params: { id: ann.id } });
    expect(profile).toMatchObject({
      ratings: [],
      wins: 0,
      losses: 0,
      ladders: [{ mode, rank: own.rank, rating: own.rating }],
    });
    expect((await ann.request("table.watch", { table })).table.seats[0].rating).toBe(own.rating);
    expect(await ann.call("GET /me/export")).toMatchObject({
      ladders: [{ ladder: mode }],
      ratingChanges: [{ ladder: mode }],
    });
  });

  test("whoever resigns loses, whatever the bot makes of the seat", async () => {
    const people = await hall.people(4);
    const { match } = await startDuel(people, { options: { mode: "team" } });
    const [quitters, stayers] = [people.slice(0, 2), people.slice(2)];
    for (const quitter of quitters) await quitter.request("match.resign", { match });
    await play(stayers, match);
    await until(() => hall.db.ratingChange.count({ where: { matchId: match } }));
    const { winners } = (await stayers[0].sync(match)).result;
    const due = [2, 3].map((seat) => (winners.length ? (winners.includes(seat) ? 1 : -1) : 0));
    expect(await changesOf(match, people)).toEqual([-1, -1, ...due]);
  });

  test("a table with a bot is not rated", async () => {
    const people = await hall.people(2);
    const table = await seatAll(people, { options: { mode: "landlord" } });
    const added = await people[0].request("table.addBot", { table, seat: 2, level: "normal" });
    expect(added.table).toMatchObject({ rated: false, unrated: "bot" });
  });

  test("standings of a mode that doesn't exist, or of a team's week, are refused", async () => {
    const ann = await hall.person();
    for (const query of [{ mode: "chess" }, { mode: "team", period: "week" }])
      expect(await refusal(standings(ann, query))).toBe("invalid_request");
  });
});
