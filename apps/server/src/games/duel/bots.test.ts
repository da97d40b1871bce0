import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../../platform/installation.ts";
import { useHall } from "../../testing/hall.ts";
import { PASSWORD, until } from "../../testing/person.ts";

const hall = useHall();

test("the example bot plays a whole game, and never lets its clock run out", async () => {
  const owner = await hall.person();
  const command = ["--import", "tsx", "--experimental-websocket", "--no-warnings", "examples/bot.ts"];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [...command, hall.url, owner.name, PASSWORD], {
    cwd: root,
    timeout: 110_000,
  });
  expect(stderr).toBe("");
  const [, verdict, match] = /^\S+ (won|lost|drew) match (\S+)\n$/.exec(stdout);
  const { result, events } = await owner.sync(match);
  expect(verdict).toBe({ 0: "won", 1: "lost", "": "drew" }[result.winners.join()]);
  expect(events.filter(({ type }) => type === "timed_out")).toEqual([]);
});

test("following the advice at every prompt finishes a game against the hard bot", async () => {
  const person = await hall.person();
  const setup = {
    seats: [
      { hero: "zhang_fei", hp: 2, hand: [0, 1, 2] },
      { hero: "lu_bu", hp: 2, hand: [3, 4] },
    ],
  };
  const { match } = await person.request("match.start", {
    game: "duel",
    options: { setup, turnSeconds: 0 },
    bots: "hard",
  });
  for (;;) {
    const { prompt, result } = await person.sync(match);
    if (result) return expect(result.reason).toBe("victory");
    if (prompt) await person.act(match, (await person.request("match.advise", { match })).action);
    else await until(() => person.latest.get(match).prompt || person.latest.get(match).result);
  }
});
