import { Random } from "@taoyuan/game";
import { playConforming } from "@taoyuan/game/conformance";
import { Event, fameBoard, KEPT_MISSES } from "@taoyuan/protocol/twentyfour";
import { describe, expect, test } from "vitest";
import { Board } from "./board.ts";
import { twentyfour } from "./game.ts";
import { firstLevel, nextLevel } from "./levels.ts";
import { solutionTexts, solve } from "./solver.ts";
import { referenceSolution } from "./testing/reference.ts";
import { Scene, sceneWhere } from "./testing/scene.ts";

const [PASS, HINT, NO] = [{ type: "pass" }, { type: "hint" }, { type: "no" }];
const runWhere = (suits, options = {}) => sceneWhere(suits, (seed) => new Scene(options, { seed }));
const count = (board, state) => board.filter((cell) => cell === state).length;
const parse = (options) => twentyfour.options.parse(options);

describe("a hand", () => {
  test("keeps only so many wrong answers; after them a first wrong “no” still costs, and a right answer counts", () => {
    const scene = runWhere(({ solution }) => solution);
    for (let miss = 0; miss < KEPT_MISSES; miss++) scene.act("1");
    expect([NO, NO, "no", "1"].map((move) => scene.refusalOf(move))).toEqual([
      "accepted",
      "limit_reached",
      "limit_reached",
      "limit_reached",
    ]);
    expect(scene.run.score).toBe(-5);
    scene.answerRightly();
    expect([scene.run.solved, scene.refusalOf("1")]).toEqual([1, "accepted"]);
  });

  test("four of twelve numbers turn up, and a right answer marks them done", () => {
    const scene = runWhere(({ solution }) => solution);
    const { cells } = scene.run.hand;
    expect(count(scene.run.board, "unseen")).toBe(8);
    scene.answerRightly();
    expect(cells.map((cell) => scene.run.board[cell])).toEqual(["done", "done", "done", "done"]);
    expect(count(scene.run.board, "unseen")).toBe(4);
    expect(scene.run).toMatchObject({ score: 10, solved: 1, last: { how: "solved", points: 10 } });
  });

  test("one that needs fractions earns double", () => {
    const needsFractions = ({ numbers }) => solve(numbers, 24).every(({ fractional }) => fractional);
    const scene = runWhere(needsFractions, { solvable: true });
    scene.answerRightly();
    expect(scene.run.score).toBe(20);
  });

  test("a wrong expression costs nothing, and leaves the hand and its clock as they are", () => {
    const scene = new Scene({ seconds: 30 });
    const { hand } = scene.run;
    scene.at = 5000;
    scene.act("1+");
    expect(scene.view().missed).toEqual({ answer: "1+", miss: { verdict: "invalid_syntax", problem: "no_number" } });
    expect(scene.run).toMatchObject({ score: 0, hand });
    expect(scene.match.wakeAt()).toBe(30_000);
  });

  test.each([NO, "无解"])("a right %j scores, and a wrong one costs points and keeps the hand", (no) => {
    const right = runWhere(({ solution }) => !solution);
    right.act(no);
    expect(right.run).toMatchObject({ score: 10, dealt: 2 });
    const wrong = runWhere(({ solution }) => solution);
    wrong.act(no);
    expect(wrong.run).toMatchObject({ score: -5, dealt: 1 });
  });

  test("an action sent twice is applied once, and actions need not wait for each other", () => {
    const scene = new Scene({});
    scene.act({ n: 1, ...PASS });
    scene.act({ n: 2, ...PASS });
    expect(scene.refusalOf({ n: 2, ...PASS })).toBe("stale_prompt");
    expect(scene.refusalOf({ n: 1, ...HINT })).toBe("stale_prompt");
    expect(scene.run).toMatchObject({ passes: 1, hints: 3 });
  });
});

describe("hints and passes", () => {
  test("a hint shows the solutions and retires the numbers; there are three", () => {
    const scene = new Scene({ solvable: true });
    const solutions = solutionTexts(scene.numbers, 24);
    scene.act(HINT);
    expect(scene.run).toMatchObject({ score: -5, hints: 2, solved: 0, last: { how: "hint", solutions } });
    expect(count(scene.run.board, "done")).toBe(4);
    scene.act(HINT);
    scene.act(HINT);
    expect(scene.refusalOf(HINT)).toBe("illegal_action");
  });

  test("a pass draws other numbers from those not done; there are three", () => {
    const scene = new Scene({});
    scene.answerRightly();
    const done = scene.run.board.flatMap((cell, place) => (cell === "done" ? [place] : []));
    for (const passes of [2, 1, 0]) {
      const before = scene.numbers.toSorted();
      const { cells } = scene.run.hand;
      scene.act(PASS);
      expect(scene.run.hand.cells.filter((cell) => cells.includes(cell)).length).toBeLessThanOrEqual(2);
      expect(scene.numbers.toSorted()).not.toEqual(before);
      expect(scene.run.hand.cells.filter((cell) => done.includes(cell))).toEqual([]);
      expect(scene.run.passes).toBe(passes);
    }
    expect(scene.run.score).toBe(4);
    expect(scene.refusalOf(PASS)).toBe("illegal_action");
  });

  test("the last four can't be passed, and trying costs nothing", () => {
    const scene = new Scene({});
    scene.answerRightly();
    scene.answerRightly();
    expect(scene.refusalOf(PASS)).toBe("illegal_action");
    expect(scene.run.passes).toBe(3);
  });

  test("each hundred points earns one of each, once", () => {
    const scene = new Scene({ solvable: true });
    while (scene.run.score < 100) scene.answerRightly();
    expect(scene.run).toMatchObject({ hints: 4, passes: 4, last: { milestone: 100 } });
    while (scene.run.score >= 100) scene.act(NO);
    scene.answerRightly();
    expect(scene.run.score).toBeGreaterThanOrEqual(100);
    expect(scene.run).toMatchObject({ hints: 4, passes: 4 });
  });
});

describe("the board", () => {
  test.each([
    { min: 1, max: 13, target: 24 },
    { min: 1, max: 99, target: 24 },
    { min: 5, max: 30, target: 100 },
  ])("solvable only, %j: down to the last four, whatever is passed, and no number ever changes", (deck) => {
    for (let seed = 0; seed < 25; seed++) {
      const random = Random.fromText(seed);
      const board = new Board(random, { ...deck, solvable: true }, 16);
      const [known, done] = [new Map(), new Set()];
      while (board.handsLeft > 0) {
        const { cells, numbers } = board.faceUp;
        expect(referenceSolution(numbers, deck.target), `${numbers}`).not.toBeNull();
        for (const [place, cell] of cells.entries()) {
          expect(done.has(cell)).toBe(false);
          expect(numbers[place]).toBe(known.get(cell) ?? numbers[place]);
          expect(numbers[place] >= deck.min && numbers[place] <= deck.max).toBe(true);
          known.set(cell, numbers[place]);
        }
        if (board.handsLeft > 1 && random.chance(0.5)) board.redraw();
        else {
          for (const cell of cells) done.add(cell);
          board.retire();
        }
      }
      expect(done.size).toBe(16);
    }
  });

  test("clearing it earns a bonus and opens a larger one", () => {
    const scene = new Scene({});
    for (let hand = 0; hand < 3; hand++) scene.answerRightly();
    expect(scene.run).toMatchObject({ level: 2, score: 40, last: { cleared: { level: 1, points: 10 } } });
    expect(scene.run.board).toHaveLength(16);
  });

  test("every level has a larger board or range than the one before, up to 99", () => {
    const options = parse({});
    let level = firstLevel(options);
    for (let next = nextLevel(level, options); next; next = nextLevel(level, options)) {
      expect(next.size > level.size || next.max > level.max).toBe(true);
      level = next;
    }
    expect(level).toEqual({ level: 37, size: 40, max: 99 });
  });

  test("nothing tells of face-down numbers, or of whether the hand can be solved", () => {
    const [solvable, unsolvable] = [runWhere((s) => s.solution), runWhere((s) => !s.solution)];
    const apartFromTheHand = (scene) => {
      scene.act("1+1+");
      const events = scene.told.map(({ event }) =>
        event.type === "dealt" ? { ...event, cells: 4, numbers: 4 } : event,
      );
      expect(scene.numbers).toHaveLength(4);
      return { events, prompt: scene.match.prompt(0) };
    };
    expect(apartFromTheHand(solvable)).toEqual(apartFromTheHand(unsolvable));
  });
});

describe("the end", () => {
  test("each hand has its own clock; a late answer is refused, and the timeout shows the solutions", () => {
    const scene = new Scene({ seconds: 20, solvable: true });
    scene.at = 19_999;
    scene.answerRightly();
    scene.at = 39_999;
    expect(scene.refusalOf(scene.solution)).toBe("stale_prompt");
    expect(scene.wait()).toEqual([
      { type: "ended", reason: "timeout", at: 39_999, solutions: solutionTexts(scene.numbers, 24) },
    ]);
    expect(scene.match.result()).toEqual({ winners: [], reason: "timeout", scores: [10] });
  });

  test("after a hint there is time to read it", () => {
    const scene = new Scene({ seconds: 20 });
    scene.act(HINT);
    expect(scene.match.wakeAt()).toBe(30_000);
  });

  test("a run that is ended keeps its score, on the board of its options", () => {
    const scene = new Scene({ max: 10 });
    scene.answerRightly();
    scene.feed({ type: "resign", seat: 0, reason: "resigned" });
    expect(scene.match.standing(0).record).toMatchObject({ board: "twentyfour:1-10:24:any:0", score: 10 });
  });

  test("every option has its part in the name of a hall of fame", () => {
    const variants = [{}, { min: 2 }, { max: 12 }, { target: 36 }, { solvable: true }, { seconds: 30 }];
    expect(new Set(variants.map((options) => fameBoard(parse(options)))).size).toBe(variants.length);
  });

  test("the daily puzzle is one board, ranked by score and then by time", () => {
    const play = (msEach, passes) => {
      const scene = new Scene({ mode: "daily", target: 10 }, { day: "2030-01-02", hintless: true });
      expect([scene.run.hints, scene.refusalOf(HINT)]).toEqual([0, "illegal_action"]);
      for (let hand = 0; hand < 6; hand++) {
        scene.at += msEach;
        if (hand < passes) scene.act(PASS);
        scene.answerRightly();
      }
      expect(scene.options.target).toBe(24);
      expect(scene.match.result().reason).toBe("finished");
      return scene.match.standing(0).record;
    };
    const [quick, slow, helped] = [play(1000, 0), play(170_000, 0), play(1000, 3)];
    expect(quick.board).toBe("twentyfour:daily:2030-01-02");
    expect(quick.score).toBeGreaterThan(slow.score);
    expect(slow.score).toBeGreaterThan(helped.score);
  });
});

test.each([
  { max: 100 },
  { min: 0 },
  { min: 9, max: 9 },
  { min: 13, max: 1 },
  { target: 1000 },
  { seconds: 3 },
  { max: 3, target: 500 },
  { mode: "first", seconds: 0 },
])("the options %j are refused", (options) => {
  expect(twentyfour.options.safeParse(options).success).toBe(false);
});

test("runs conform, and a spectator's board always adds up", () => {
  for (let seed = 0; seed < 30; seed++) {
    const options = parse({ mode: seed % 5 ? "solo" : "daily", seconds: 10, solvable: seed % 2 === 0 });
    playConforming({
      game: twentyfour,
      config: { options },
      seats: 1,
      seed,
      answer({ n }, { run }, random) {
        if (run.level > 2) return null;
        const right = { type: "answer", text: referenceSolution(run.hand.numbers, 24) ?? "no" };
        const canPass = run.passes > 0 && run.board.includes("unseen");
        const moves = [right, right, NO, { type: "answer", text: "7" }, run.hints > 0 && HINT, canPass && PASS];
        return { n, ...random.pick(moves.filter(Boolean)) };
      },
      inspect(_, [, { run }]) {
        expect(run.board.filter((cell) => typeof cell === "number")).toHaveLength(run.hand ? 4 : 0);
        expect(count(run.board, "done") % 4).toBe(0);
        if (run.hand) expect(Event.parse(run.hand)).toEqual(run.hand);
      },
    });
  }
});
