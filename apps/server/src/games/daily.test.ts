import { limits } from "@taoyuan/protocol";
import { solve } from "@taoyuan/twentyfour";
import { describe, expect, test } from "vitest";
import { useHall } from "../testing/hall.ts";
import { sweep } from "../testing/minesweeper.ts";
import { refusal } from "../testing/person.ts";
import { noonZone, setWallClock } from "../testing/time.ts";

const hall = useHall({ TIME_ZONE: noonZone() });

async function solveHands(person, match) {
  for (let at = await person.sync(match); !at.result; at = await person.sync(match)) {
    const text = solve(at.view.run.hand.numbers, 24)[0]?.text ?? "no";
    await person.act(match, { n: at.prompt.n, type: "answer", text });
  }
}

const DAILIES = [
  {
    game: "minesweeper",
    options: { daily: true },
    route: "GET /minesweeper/daily",
    first: { n: 0, type: "open", x: 0, y: 0 },
    finish: sweep,
    solution: ({ view }) => view.solution?.mines,
  },
  {
    game: "twentyfour",
    options: { mode: "daily" },
    route: "GET /24/daily",
    first: { n: 0, type: "answer", text: "1" },
    finish: solveHands,
    solution: ({ view }) => view.ended.solutions,
  },
];

describe.each(DAILIES)("the daily $game", ({ game, options, route, first, finish, solution }) => {
  const start = async (person) => (await person.request("match.start", { game, options })).match;
  const passMidnight = async (person) => setWallClock((await person.call(route)).endsAt + 1000);

  test("gives no hint, and its solution only once the day is over", async () => {
    const ann = await hall.person();
    const match = await start(ann);
    await ann.act(match, first);
    expect(await refusal(ann.act(match, { n: 1, type: "hint" }))).toBe("illegal_action");
    await ann.request("match.resign", { match });
    const record = () => ann.call("GET /matches/:id", { params: { id: match } });
    const told = [await ann.sync(match), ann.pushes, await record(), await ann.call("GET /me/export")];
    expect(JSON.stringify(told)).not.toMatch(/"mines":\[|"solutions"|"seed"|"safe"/);

    await passMidnight(ann);
    expect(solution(await ann.sync(match))).toBeInstanceOf(Array);
    expect((await record()).seed).toHaveLength(64);
  });

  test("takes no score after midnight, though the match's own clock has hardly run", async () => {
    const [early, late] = await hall.people(2);
    const { board } = await early.call(route);
    const matches = [await start(early), await start(late)];
    await finish(early, matches[0]);
    await late.act(matches[1], first);
    await passMidnight(late);
    await finish(late, matches[1]);
    expect((await late.sync(matches[1])).result.winners).toEqual([0]);
    const ranked = async (person) => (await person.call("GET /leaderboards/scores", { query: { board } })).own !== null;
    expect([await ranked(early), await ranked(late)]).toEqual([true, false]);
  });

  test("outlasts any number of other games, and a second device gets the same try", async () => {
    const ann = await hall.person();
    const match = await start(ann);
    for (let count = 0; count <= limits.soloMatches; count++) await ann.request("match.start", { game, options: {} });
    const phone = await hall.secondTab(ann);
    expect(phone.connection.greeting.matches).toHaveLength(limits.soloMatches + 1);
    expect((await phone.call(route)).own).toEqual({ match, ended: false });
    expect(await start(phone)).toBe(match);
    await phone.act(match, first);
    await phone.request("match.resign", { match });
    expect(await refusal(start(ann))).toBe("already_played");
  });
});

test("the solver is closed to someone whose daily 24-point is running, and to nobody else", async () => {
  const [ann, bo] = await hall.people(2);
  const { match } = await ann.request("match.start", { game: "twentyfour", options: { mode: "daily" } });
  const { numbers } = (await ann.sync(match)).view.run.hand;
  const ask = (person) =>
    Promise.all([
      refusal(person.call("GET /24/solutions", { query: { numbers: String(numbers) } })),
      refusal(person.call("POST /24/check", { body: { numbers, answer: "no" } })),
    ]);
  expect(await ask(ann)).toEqual(["forbidden", "forbidden"]);
  expect(await ask(bo)).toEqual(["accepted", "accepted"]);
  await ann.request("match.resign", { match });
  expect(await ask(ann)).toEqual(["accepted", "accepted"]);
});
