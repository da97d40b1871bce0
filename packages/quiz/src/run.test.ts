import { eventsFor, Random } from "@taoyuan/game";
import { playConforming } from "@taoyuan/game/conformance";
import { CHALLENGES, FORMS, RULES } from "@taoyuan/protocol/quiz";
import { describe, expect, test } from "vitest";
import { createQuiz } from "./game.ts";
import { readPaper } from "./paper.ts";
import { library } from "./questions/testing/library.ts";
import { configFor, numbered, quiz, Sitting } from "./testing/sitting.ts";

const sit = (options, more) => new Sitting(configFor(options, more));
const times = (count, each) => Array.from({ length: count }, (_, n) => each(n));

test.each([...CHALLENGES, "practice", "live"].flatMap((challenge) => FORMS.map((form) => [challenge, form])))(
  "%s in the form %s keeps the hall's promises",
  (challenge, form) => {
    const config = configFor({ challenge, form, bank: form.endsWith("verse") ? "tang" : "grade5" });
    const answer = ({ id, options }, _, random) =>
      options.length ? { prompt: id, option: random.pick(options).id } : { prompt: id, text: "guess" };
    const { reason } = playConforming({ game: quiz, config, seats: challenge === "live" ? 3 : 1, seed: form, answer });
    expect(reason).toBe({ timed: "time", flawless: "mistake" }[challenge] ?? "finished");
  },
);

describe("three minutes", () => {
  test("a miss costs a point, but the score never falls below zero", () => {
    const run = sit({ challenge: "timed" });
    for (const correct of [false, true, true, true, false]) run.answer(correct);
    run.timeOut();
    expect(run.at).toBe(180_000);
    expect(run.view().scores).toEqual([2]);
    expect(run.match.standing(0).record).toEqual({
      board: "board",
      score: 2,
      detail: { points: 2, right: 3, wrong: 2, ms: 180_000 },
    });
  });

  test("an answer after the bell ends the run, and counts neither way", () => {
    const run = sit({ challenge: "timed" });
    run.answer(true, { after: 180_000 });
    expect(run.match.result()).toMatchObject({ reason: "time", scores: [0] });
    expect(run.graded).toEqual([]);
  });
});

describe("fifty questions", () => {
  test("each miss adds twenty seconds", () => {
    const run = sit({ challenge: "race" });
    times(50, (n) => run.answer(n >= 3));
    expect(run.match.standing(0).record.score).toBe(-(50 + 3 * 20) * 1000);
  });

  test.each([
    [29, false],
    [30, true],
  ])("with %i right, entering the standings is %s", (right, ranked) => {
    const run = sit({ challenge: "race" });
    times(50, (n) => run.answer(n < right));
    expect(Boolean(run.match.standing(0).record)).toBe(ranked);
    expect(run.view().ending.ranked).toBe(ranked);
  });

  test("a race that is given up has no time", () => {
    const run = sit({ challenge: "race" });
    times(49, () => run.answer(true));
    run.feed({ type: "resign", seat: 0, reason: "resigned" });
    expect(run.match.standing(0).record).toBeUndefined();
  });
});

describe("flawless", () => {
  test("it ends at the first mistake", () => {
    const run = sit({ challenge: "flawless" });
    for (const correct of [true, true, false]) run.answer(correct);
    expect(run.match.result()).toMatchObject({ reason: "mistake", scores: [2] });
  });

  test.each([
    ["spelling", 20],
    ["typed_spelling", 40],
  ])("in %s, %i seconds of silence are a mistake", (form, seconds) => {
    const run = sit({ challenge: "flawless", form });
    run.answer(true, { after: 5000 });
    run.timeOut();
    expect(run.at).toBe(5000 + seconds * 1000);
    expect(run.graded.at(-1).wrong).toEqual([0]);
  });
});

describe("blind guessing, ten times a second", () => {
  const RUNS = 300;
  /** Every run gets a paper as long as a run can be, and guesses afresh. */
  function guessers(challenge) {
    const items = times(10, (seed) => configFor({ challenge: "race" }, { seed }).paper.items).flat();
    const paper = { items: challenge === "race" ? items.slice(0, 50) : items, reserve: null };
    const random = Random.fromText(challenge);
    return times(RUNS, () => {
      const run = new Sitting({ ...configFor({ challenge: "practice", to: 1 }), mode: challenge, paper });
      let [score, peak] = [0, 0];
      for (; !run.match.result(); run.at += 100) {
        score += run.guess(random).find(({ event }) => event.type === "answered").event.points;
        peak = Math.max(peak, score);
      }
      return { peak, standing: run.match.standing(0), ms: run.told.at(-1).event.ms };
    });
  }

  test("even stopping at its luckiest moment, it trails a pupil who takes 6 seconds and misses one in five", () => {
    const pupil = sit({ challenge: "timed" });
    times(29, (n) => pupil.answer(n % 5 < 4, { after: 6000 }));
    expect(pupil.view().scores).toEqual([19]);
    expect(Math.max(...guessers("timed").map(({ peak }) => peak))).toBeLessThan(13);
  });

  test("it never enters a race's standings, earns nothing, and is slower than that pupil", () => {
    const runs = guessers("race");
    expect(runs.filter(({ standing }) => standing.record || standing.played)).toEqual([]);
    expect(Math.min(...runs.map(({ ms }) => ms))).toBeGreaterThan((50 * 6 + 10 * 20) * 1000);
  });

  test("it gets nowhere in flawless", () => {
    expect(Math.max(...guessers("flawless").map(({ peak }) => peak))).toBeLessThan(7);
  });
});

describe("the order of questions", () => {
  function keysOf(config, game) {
    const run = new Sitting(config, { game });
    const random = Random.fromText("guesses");
    while (!run.match.result()) run.guess(random);
    return run.graded.map(({ key }) => key);
  }

  test.each([2, 7, 30, 50, 120])("none of %i comes again until all were asked, nor twice in a row", (size) => {
    const keys = keysOf(configFor({ challenge: "timed" }, { rows: numbered(size) }));
    expect(keys).toHaveLength(RULES.mostQuestions);
    for (let start = 0; start < keys.length; start += size) {
      const pass = keys.slice(start, start + size);
      expect(new Set(pass).size).toBe(pass.length);
    }
    expect(keys.filter((key, n) => key === keys[n - 1])).toEqual([]);
  });

  test("a built-in bank gives 500 different questions", () => {
    expect(new Set(keysOf(configFor({ challenge: "timed", bank: "tang", form: "verse" }))).size).toBe(500);
  });

  test("a list of 50,000 gives 500 different questions from a start of under 50 KB", () => {
    const config = configFor({ challenge: "timed" }, { rows: numbered(50_000) });
    expect(Buffer.byteLength(JSON.stringify(config))).toBeLessThan(50_000);
    expect(new Set(keysOf(config)).size).toBe(500);
  });

  test("a range includes both of its ends", () => {
    const keys = keysOf(configFor({ challenge: "timed", from: 11, to: 13 }, { rows: numbered(40) }));
    expect([...new Set(keys)].sort()).toEqual(["term11", "term12", "term13"]);
  });

  test("practice asks each entry once", () => {
    expect(keysOf(configFor({ challenge: "practice" }, { rows: numbered(12) })).sort()).toEqual(
      numbered(12)
        .map(({ word }) => word)
        .sort(),
    );
  });

  test("a run whose bank has left the content still has its first fifty questions", () => {
    const config = configFor({ challenge: "timed" });
    const emptied = createQuiz({ manifest: library.manifest, bank: () => null });
    expect(keysOf(config, emptied)).toEqual(keysOf(config).slice(0, 50));
  });
});

describe("answers", () => {
  test.each(CHALLENGES)("in %s, a word to be typed is not sent before its answer", (challenge) => {
    const rows = [{ word: "xylophone", meaning: "木琴" }];
    const run = sit({ challenge, form: "typed_spelling" }, { rows });
    expect(JSON.stringify([eventsFor(run.told, 0), run.match.prompt(0)])).not.toContain("xylophone");
    run.act({ prompt: 1, text: " Xylophone " });
    expect(run.view().solved[0]).toMatchObject({ answer: "xylophone", mark: { given: "Xylophone", correct: true } });
  });

  test("practice reads the word aloud for dictation", () => {
    const run = sit({ challenge: "practice", form: "typed_spelling" }, { rows: [{ word: "apple", meaning: "苹果" }] });
    expect(run.match.prompt(0).speak).toBe("apple");
  });

  test.each([[{ option: "e" }], [{ option: "" }], [{ option: "ab" }], [{ text: "a" }]])("%o is no choice", (action) => {
    const run = sit({ challenge: "flawless" });
    expect(() => run.act({ prompt: 1, ...action })).toThrow(expect.objectContaining({ code: "illegal_action" }));
    expect(run.match.prompt(0).id).toBe(1);
  });
});

test("a run goes on from the rows that it stored, however a list is read today", () => {
  const rows = Object.entries({
    "mum (mom)": "妈妈",
    "colour / color": "noun 颜色",
    "give up": "放弃",
    "get on": "上车",
    "look after": "to care for",
    "wake up": "醒来",
    "go home": "回家",
    "sit down": "(sat) 坐下",
  }).map(([word, meaning]) => ({ word, meaning }));
  const paper = { items: [], reserve: { bank: "list", form: "phrase_meaning", rows } };
  const questions = readPaper(library, paper, Random.fromText("stored"));
  // As release 0.1.0 asked them.
  expect(times(3, () => questions.next().value).map(({ cue, options }) => `${cue.speak}: ${options}`)).toEqual([
    "get on: 回家,上车,醒来,妈妈",
    "look after: to care for,妈妈,noun 颜色,(sat) 坐下",
    "go home: (sat) 坐下,to care for,noun 颜色,回家",
  ]);
});
