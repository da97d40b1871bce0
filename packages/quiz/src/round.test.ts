import { eventsFor } from "@taoyuan/game";
import { expect, test } from "vitest";
import { configFor, quiz, Sitting } from "./testing/sitting.ts";

const [HOST, ANN, BEN, CAI] = [0, 1, 2, 3];
const refusedAs = (code) => expect.objectContaining({ code });

/** A host who only presents, and two players, at the first question. */
function begin(options = {}) {
  const config = configFor({ challenge: "live", questions: 3, seconds: 10, hostPlays: false, ...options });
  const round = new Sitting(config, { seats: 3 });
  round.timeOut();
  return round;
}

test("all players get the same question, and a presenting host gets no prompt", () => {
  const { match } = begin();
  expect(match.prompt(ANN)).toMatchObject({ id: 1, deadline: 13_000 });
  expect(match.prompt(BEN)).toEqual(match.prompt(ANN));
  expect(match.prompt(HOST)).toBeNull();
});

test("a right answer earns 500, and up to 500 more for speed", () => {
  const round = begin();
  round.answer(true, { seat: ANN, after: 2000 });
  round.answer(false, { seat: BEN, after: 0 });
  expect(round.view(null)).toMatchObject({ phase: "standings", scores: [0, 900, 0] });
  round.timeOut();
  round.answer(true, { seat: BEN, after: 9999 });
  round.timeOut();
  expect(round.view(BEN).scores).toEqual([0, 900, 500]);
});

test("nobody learns anything of an answer until the question closes, not even a host who plays", () => {
  const round = begin({ hostPlays: true });
  const told = round.answer(true, { seat: ANN });
  expect(eventsFor(told, ANN).map(({ type }) => type)).toEqual(["chose"]);
  expect(eventsFor(told, HOST)).toEqual([{ type: "counted", answers: 1 }]);
  expect([eventsFor(told, BEN), eventsFor(told, null)]).toEqual([[], []]);
});

test("what one player chose shows only to that player and the host", () => {
  const withAnnTyping = (text) => {
    const round = begin({ form: "typed_spelling" });
    round.act({ prompt: 1, text }, ANN);
    round.timeOut();
    return [HOST, ANN, BEN, null].map((seat) => JSON.stringify(eventsFor(round.told, seat)).includes(text));
  };
  expect(withAnnTyping("my secret guess")).toEqual([true, true, false, false]);
});

test("only a host who doesn't play gets the word to read aloud", () => {
  const spoken = (hostPlays) => {
    const round = begin({ form: "typed_spelling", hostPlays });
    return [HOST, ANN, null].map((seat) => round.view(seat).question.speak === round.config.paper.items[0].key);
  };
  expect([spoken(false), spoken(true)]).toEqual([
    [true, false, false],
    [false, false, false],
  ]);
});

test("silence and a late answer are misses", () => {
  const round = begin();
  round.answer(true, { seat: ANN, after: 10_000 });
  expect(round.graded).toMatchObject([{ right: [], wrong: [ANN, BEN] }]);
});

test("a pause stops the clock and the answers, and costs no points", () => {
  const round = begin();
  round.at += 2000;
  round.act({ command: "pause" });
  expect(round.view(ANN).pausedWith).toBe(8000);
  expect(() => round.act({ prompt: 1, option: "a" }, ANN)).toThrow(refusedAs("stale_prompt"));
  round.at += 60_000;
  round.act({ command: "resume" });
  expect(round.match.wakeAt()).toBe(round.at + 8000);
  round.answer(true, { seat: ANN, after: 0 });
  round.timeOut();
  expect(round.view().scores[ANN]).toBe(900);
});

test("a pause lapses after half an hour", () => {
  const round = begin();
  round.act({ command: "pause" });
  round.timeOut();
  expect(round.match.prompt(ANN)).toMatchObject({ id: 1, deadline: 13_000 + 30 * 60_000 });
});

test("only the host gives commands, and a repeated one moves on once", () => {
  const round = begin();
  const next = { command: "next", step: round.view().step };
  expect(() => round.act(next, ANN)).toThrow(refusedAs("forbidden"));
  round.act(next);
  expect(() => round.act(next)).toThrow(refusedAs("stale_prompt"));
  expect(round.view().phase).toBe("standings");
});

test("a latecomer gets the open question, and has missed none before it", () => {
  const round = begin();
  round.timeOut();
  round.timeOut();
  round.feed({ type: "join", seat: CAI });
  round.answer(true, { seat: CAI, after: 0 });
  round.timeOut();
  expect(round.view(HOST).solved.map(({ marks }) => marks[CAI]?.correct)).toEqual([undefined, true]);
  expect(round.view(CAI).scores).toEqual([0, 0, 0, 1000]);
});

test("nobody waits for a player who has left", () => {
  const round = begin();
  round.answer(true, { seat: ANN });
  round.feed({ type: "resign", seat: BEN, reason: "resigned" });
  expect(round.graded).toMatchObject([{ right: [ANN], wrong: [] }]);
});

test("one who comes back keeps their points, gets the open question once, and has missed nothing meanwhile", () => {
  const round = begin();
  const comeAndGo = (...types) => types.map((type) => round.feed({ type, seat: BEN, reason: "resigned" }));
  round.answer(true, { seat: BEN, after: 0 });
  comeAndGo("resign", "join");
  expect(round.match.prompt(BEN)).toBeNull();
  comeAndGo("resign");
  for (let phase = 0; phase < 4; phase++) round.timeOut();
  comeAndGo("join");
  round.answer(true, { seat: BEN, after: 0 });
  round.timeOut();
  expect(round.view(HOST).solved.map(({ marks }) => marks[BEN]?.correct)).toEqual([true, undefined, true]);
  expect(round.view(BEN)).toMatchObject({ scores: [0, 0, 2000], left: [] });
});

test("a round on a short range asks each word once, and is that much shorter", () => {
  const round = begin({ questions: 20, from: 3, to: 7 });
  expect(round.view().setup.questions).toBe(5);
  while (!round.match.result()) round.timeOut();
  expect([round.graded.length, new Set(round.graded.map(({ key }) => key)).size]).toEqual([5, 5]);
});

test("the host ends the round by leaving, and the leader wins", () => {
  const round = begin();
  round.answer(true, { seat: BEN, after: 0 });
  round.timeOut();
  round.feed({ type: "resign", seat: HOST, reason: "resigned" });
  expect(round.match.result()).toEqual({ winners: [BEN], reason: "stopped", scores: [0, 0, 1000] });
});

test.each([
  ["all who play tie, beside a presenting host", { seats: 3, right: [ANN, BEN] }, []],
  ["all tie, the host too", { seats: 3, hostPlays: true, right: [HOST, ANN, BEN] }, []],
  ["nobody scores", { seats: 3, right: [] }, []],
  ["two tie ahead of a third", { seats: 3, hostPlays: true, right: [ANN, BEN] }, [ANN, BEN]],
  ["the only player scores", { seats: 2, right: [ANN] }, [ANN]],
])("the winners when %s", (_, { seats, hostPlays = false, right }, winners) => {
  const round = new Sitting(configFor({ challenge: "live", questions: 3, hostPlays }), { seats });
  round.timeOut();
  for (const seat of right) round.answer(true, { seat, after: 0 });
  while (!round.match.result()) round.timeOut();
  expect(round.match.result()).toMatchObject({ winners, reason: "finished" });
});

test("a table seats 200 players beside a presenting host, and shows no word list's id or unit", () => {
  const options = quiz.options.parse({
    challenge: "live",
    bank: "a-list",
    unit: "Unit 1",
    form: "spelling",
    hostPlays: false,
  });
  expect(quiz.terms(options).seats).toEqual({ min: 2, max: 201 });
  expect(quiz.shown(options)).toMatchObject({ bank: null, unit: null });
});
