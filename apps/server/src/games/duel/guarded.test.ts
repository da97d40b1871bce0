// A real hall, with a pack that goes wrong in each way that one can.
import { expect, test } from "vitest";
import { cardsNamed, ONE_BLOW, play, startDuel } from "../../testing/duel.ts";
import { houseSkill, writePack } from "../../testing/packs.ts";
import { refusal, until } from "../../testing/person.ts";
import { HallProcess, storageForTest } from "../../testing/process.ts";
import { guarded } from "./guarded.ts";

/** Its source becomes pack.mjs, so it uses nothing from this file. Each hero has the one skill of its id. */
function faults(kit) {
  const words = (en) => ({ zh: en, en });
  const spin = () => {
    for (;;);
  };
  const acting = (run) => ({ action: { once: true, offers: () => [{}], run } });
  const hinting = (play) => ({ ...acting(() => kit.NOTHING), bot: { asks: { play } } });
  const skills = {
    thrower: acting(() => null.length),
    spinner: acting(() => {
      for (;;) {
        try {
          spin();
        } catch {}
      }
    }),
    marker: acting(({ duel, owner }) => {
      for (;;) duel.mark(owner, "again");
    }),
    nagger: acting(function* (power) {
      for (;;) yield* power.confirm();
    }),
    stuck_at_start: { on: { gameStart: spin } },
    wrong_hint: hinting(() => null.length),
    endless_hint: hinting(spin),
    // Only a search plays with no log.
    endless_search: { ...acting(() => kit.NOTHING), on: { turnEnding: ({ duel }) => void (duel.log || spin()) } },
  };
  const prompts = { invoke: words("?"), play: words("!") };
  const heroes = Object.entries(skills).map(([id, fields]) => ({
    ...{ id, name: words(id), kingdom: "qun", gender: "male", hp: 4 },
    skills: [{ id, name: words(id), text: words(id), prompts, ...fields }],
  }));
  return { id: "faults", version: 1, name: words("Faults"), heroes };
}

const against = (...heroes) => ({ turnSeconds: 0, setup: { seats: heroes.map((hero) => ({ hero, hand: [] })) } });
const resultOf = (person, match) => until(async () => (await person.sync(match)).result, 120_000);

test("a skill or a hint that throws or never ends stops its own match, and a rated one goes on", async () => {
  const hall = await HallProcess.start({
    ...(await storageForTest()),
    PACKS: writePack(`export default ${faults}`).path,
    LOG_LEVEL: "error",
  });
  const [person, ...pair] = await hall.people(3);
  const rated = await startDuel(pair);
  await play(pair, rated.match, { moves: 3 });

  async function expectStopped(match, cause) {
    expect(await resultOf(person, match)).toEqual({ winners: [], reason: "error" });
    expect((await person.sync(match)).info.rated).toBe(false);
    await expect.poll(() => hall.output.split("\n").find((line) => line.includes(match))).toMatch(cause);
  }
  const start = (heroes, bots) => person.request("match.start", { game: "duel", options: against(...heroes), bots });

  for (const [hero, cause] of [
    ["thrower", /Cannot read properties of null/],
    ["spinner", /the code never ends/],
    ["marker", /the events never end/],
  ]) {
    const { match } = await start([hero, "zhang_fei"], "normal");
    const { prompt } = await person.sync(match);
    expect(await refusal(person.act(match, { prompt: prompt.id, option: "0" })), hero).toBe("internal");
    await expectStopped(match, cause);
  }

  for (const [hero, level, cause] of [
    ["nagger", "normal", /the questions never end.*nagger/],
    ["wrong_hint", "normal", /Cannot read properties of null/],
    ["endless_hint", "normal", /stopped after 2 seconds/],
    ["endless_search", "hard", /stopped after 5 seconds/],
  ]) {
    const { match } = await start(["zhang_fei", hero], level);
    await person.act(match, { prompt: (await person.sync(match)).prompt.id, option: "pass" });
    await expectStopped(match, cause);
  }

  expect(await refusal(start(["stuck_at_start", "zhang_fei"], "normal"))).toBe("internal");

  expect((await play(pair, rated.match)).reason).not.toBe("error");
  expect((await pair[0].sync(rated.match)).info.rated).toBe(true);
  const { match } = await person.request("match.start", {
    game: "duel",
    options: { turnSeconds: 0, setup: ONE_BLOW },
    bots: "hard",
  });
  expect((await person.request("match.advise", { match })).action.cards).toEqual(cardsNamed("slash").slice(0, 1));
});

test("a skill that never ends as its match is recovered ends that match alone", async () => {
  const acting = (body) => houseSkill(`action: { offers: () => [{}], *run() { ${body} } }`);
  const pack = writePack(acting(""));
  const hall = await HallProcess.start({ ...(await storageForTest()), PACKS: pack.path });
  const [person, ...pair] = await hall.people(3);
  const { match } = await person.request("match.start", {
    game: "duel",
    options: against("farmer", "zhang_fei"),
    bots: "normal",
  });
  await person.act(match, { prompt: (await person.sync(match)).prompt.id, option: "0" });
  const apart = await startDuel(pair);
  await play(pair, apart.match, { moves: 3 });

  // A thread for searches starts only now, and must not read the pack for a match that doesn't use it.
  pack.write("throw new Error('half edited')");
  const options = { turnSeconds: 0, setup: ONE_BLOW };
  const plain = await person.request("match.start", { game: "duel", options, bots: "hard" });
  expect(await refusal(person.request("match.advise", plain))).toBe("accepted");

  await hall.stop("SIGKILL");
  pack.write(acting("for (;;);"));
  await hall.launch();
  await until(async () => (await refusal(person.sync(match))) === "accepted");
  expect((await person.sync(match)).result).toEqual({ winners: [], reason: "rules_changed" });
  expect(["error", "rules_changed"]).not.toContain((await play(pair, apart.match)).reason);
});

test("a rule that fails only while a prompt is explained fails the move that led to it", () => {
  const match = { apply: () => [], prompt: () => ({ id: 1 }), explainedPrompt: () => null.length };
  const start = (bots) =>
    guarded({ create: () => ({ ...match }) })
      .create()
      .apply({ type: "start", bots });
  expect(() => start([null, "easy"])).toThrow(/Cannot read properties of null/);
  expect(start(["easy", "easy"])).toEqual([]);
});
