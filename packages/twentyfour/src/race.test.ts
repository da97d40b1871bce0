import { eventsFor, Random } from "@taoyuan/game";
import { playConforming } from "@taoyuan/game/conformance";
import { Event, isBlank } from "@taoyuan/protocol/twentyfour";
import { describe, expect, test } from "vitest";
import { twentyfour } from "./game.ts";
import { fillings } from "./puzzles.ts";
import { solutionTexts } from "./solver.ts";
import { Scene, sceneWhere } from "./testing/scene.ts";

const PASS = { type: "pass" };

function race(options, { seed = 1, bots = [null, null] } = {}) {
  const scene = new Scene(options, { seed, bots });
  scene.wait();
  return scene;
}
const raceWhere = (suits, options) => sceneWhere(suits, (seed) => race(options, { seed }));
const scores = (scene) => scene.view(null).race.racers.map(({ score }) => score);
const patternOf = (scene) => scene.view().race.round.pattern;

describe("first correct answer", () => {
  test("nobody sees the hand before the countdown ends, and then all see the same", () => {
    const scene = new Scene({ mode: "first" }, { bots: [null, null] });
    expect(scene.events().map(({ type }) => type)).toEqual(["started", "break"]);
    expect(scene.refusalOf("1+2")).toBe("stale_prompt");
    scene.wait();
    expect(scene.view(1).race.round).toEqual(scene.view(0).race.round);
  });

  test("it takes the point and ends the round, so a later one is stale", () => {
    const scene = race({ mode: "first", rounds: 2 });
    scene.answerRightly(1);
    expect(scene.refusalOf(scene.solution, 0)).toBe("stale_prompt");
    expect(scene.view().race.outcome.solutions).toEqual(solutionTexts(scene.numbers, 24));
    scene.wait();
    scene.wait();
    expect(scene.match.result()).toEqual({ winners: [1], reason: "finished", scores: [0, 1] });
  });

  test("five wrong answers put a racer out of the round, and the next round is fresh", () => {
    const scene = race({ mode: "first" });
    for (let miss = 0; miss < 5; miss++) scene.act("1");
    expect(scene.match.prompt(0)).toBeNull();
    scene.act(PASS, 1);
    expect(scene.view().race.outcome.found).toEqual([[], []]);
    scene.wait();
    scene.act("1");
    expect(scene.match.prompt(0)).not.toBeNull();
  });

  test("a right no wins the round; a wrong one ends the racer's round and looks to others like a pass", () => {
    const options = { mode: "first", solvable: false };
    const right = raceWhere(({ solution }) => !solution, options);
    right.act({ type: "no" });
    expect(scores(right)).toEqual([1, 0]);

    const [wrong, passed] = [0, 1].map(() => raceWhere(({ solution }) => solution, options));
    wrong.act({ type: "no" });
    passed.act(PASS);
    expect(wrong.match.prompt(0)).toBeNull();
    expect(wrong.events(1)).toEqual(passed.events(1));
    expect(wrong.events(null)).toEqual(passed.events(null));
  });

  test("there are no hints", () => {
    expect(race({ mode: "first" }).refusalOf({ type: "hint" })).toBe("illegal_action");
  });
});

describe("most solutions", () => {
  test("each distinct one counts once, and stays secret until the round ends", () => {
    const scene = race({ mode: "most", rounds: 1 });
    const [one, another] = solutionTexts(scene.numbers, 24);
    scene.act(one);
    scene.act(`(${one})`);
    expect(scene.view().missed.miss).toEqual({ verdict: "repeated", same: one });
    scene.act(another);
    for (const viewer of [1, null]) {
      expect(scene.events(viewer).slice(3)).toEqual([0, 0].map((seat) => ({ type: "found", seat })));
    }
    scene.act(one, 1);
    scene.wait();
    expect(scene.view(1).race.outcome.found).toEqual([[one, another], [one]]);
    expect(scene.match.result()).toMatchObject({ winners: [0], scores: [2, 1] });
  });

  test("a rearranged solution is the same one", () => {
    const scene = raceWhere(({ numbers }) => numbers.reduce((a, b) => a + b) === 24, { mode: "most" });
    scene.act(scene.numbers.join("+"));
    scene.act(scene.numbers.toReversed().join("+"));
    expect(scores(scene)).toEqual([1, 0]);
    expect(scene.view().missed.miss.verdict).toBe("repeated");
    scene.wait();
    const { solutions, finders } = scene.view().race.outcome;
    expect(finders).toEqual(solutions.map((solution) => (/^[\d+]+$/.test(solution) ? [0] : [])));
  });

  test("the round ends early once everyone has them all, and level scores are a draw", () => {
    const scene = race({ mode: "most", rounds: 1 });
    const all = solutionTexts(scene.numbers, 24);
    expect(scene.view().race.round.total).toBe(all.length);
    for (const seat of [0, 1]) for (const solution of all) scene.act(solution, seat);
    expect(scene.match.result().winners).toEqual([]);
  });
});

describe("fill in", () => {
  const rightOnes = (scene) => fillings(patternOf(scene), scene.options).filter(({ right }) => right);

  test("any operators that make the target are right", () => {
    const several = (scene) => patternOf(scene).includes("_") && rightOnes(scene).length > 1;
    for (const choice of [0, 1]) {
      const scene = raceWhere(several, { mode: "fill" });
      scene.act({ type: "fill", blanks: rightOnes(scene)[choice].blanks }, 1);
      expect(scores(scene)).toEqual([0, 1]);
    }
  });

  test("the missing number is not sent, a wrong one is told its value, and three tries are all", () => {
    const scene = raceWhere((each) => patternOf(each).includes("?") && rightOnes(each).length === 1, { mode: "fill" });
    const { round } = scene.view().race;
    expect(Object.keys(round)).toEqual(["type", "round", "deadline", "pattern"]);
    expect(round.pattern.filter((piece) => /\d/.test(piece))).toHaveLength(3);
    for (const number of [97, 98, 99]) scene.act({ type: "fill", blanks: [number] });
    expect(scene.view().missed.miss.verdict).toBe("wrong_value");
    expect(scene.match.prompt(0)).toBeNull();
    scene.act({ type: "fill", blanks: rightOnes(scene)[0].blanks }, 1);
    expect(scores(scene)).toEqual([0, 1]);
  });

  test("what doesn't fit the blanks is refused", () => {
    const scene = raceWhere((each) => patternOf(each).filter(isBlank).length === 3, { mode: "fill" });
    for (const blanks of [[], ["+"], ["+", 1, "+"], ["+", "+", "+", "+"]]) {
      expect(scene.refusalOf({ type: "fill", blanks })).toBe("illegal_action");
    }
    expect(scene.refusalOf("4*6")).toBe("illegal_action");
  });
});

describe("leaving", () => {
  const resign = (scene, seat) => scene.feed({ type: "resign", seat, reason: "resigned" });

  test("the others race on, and the last one left wins whatever the score", () => {
    const scene = race({ mode: "first" }, { bots: [null, null, null] });
    scene.answerRightly(0);
    resign(scene, 0);
    scene.wait();
    expect([0, 1, 2].map((seat) => scene.match.prompt(seat) !== null)).toEqual([false, true, true]);
    resign(scene, 2);
    expect(scene.match.result()).toEqual({ winners: [1], reason: "resigned", scores: [1, 0, 0] });
  });

  test("bots don't race on alone", () => {
    const scene = race({ mode: "most" }, { bots: [null, "easy", "hard"] });
    resign(scene, 0);
    expect(scene.match.result().winners).toEqual([1, 2]);
  });
});

/** Plays bots against each other at their own pace, and returns their scores. */
function botRace(mode, bots, seed) {
  const scene = new Scene({ mode }, { seed, bots });
  const players = bots.map((level, seat) => twentyfour.bots.create(level, seat, Random.fromText(`${seed} ${seat}`)));
  const plans = [];
  for (let seen = 0; !scene.match.result(); ) {
    for (const [seat, bot] of players.entries()) {
      for (const event of eventsFor(scene.told.slice(seen), seat)) bot.see(Event.parse(event));
      const prompt = scene.match.prompt(seat);
      if (prompt?.id === plans[seat]?.id) continue;
      const decision = prompt && bot.decide(prompt);
      plans[seat] = decision && { seat, id: prompt.id, action: decision.action, at: scene.at + decision.pauseMs };
    }
    seen = scene.told.length;
    const [next] = plans.filter(Boolean).sort((a, b) => a.at - b.at);
    if (next) scene.feed({ type: "act", at: next.at, seat: next.seat, action: next.action });
    else scene.wait();
    scene.at = next?.at ?? scene.at;
  }
  expect(scene.told.filter(({ event }) => event.type === "missed")).toEqual([]);
  return scene.match.result().scores;
}

describe.each(["first", "most", "fill"])("%s", (mode) => {
  test("bots answer rightly and in time, and the harder ones score more", () => {
    const races = Array.from({ length: 12 }, (_, seed) => botRace(mode, ["easy", "normal", "hard"], seed));
    const [easy, normal, hard] = [0, 1, 2].map((seat) => races.reduce((sum, scores) => sum + scores[seat], 0));
    expect(easy).toBeLessThan(normal);
    expect(normal).toBeLessThan(hard);
  });

  test("races of 2 to 8 conform, and every viewer's scores are the result's", () => {
    for (let seats = 2; seats <= 8; seats++) {
      const options = twentyfour.options.parse({ mode, rounds: 4, seconds: 10, solvable: seats % 2 === 0 });
      playConforming({
        game: twentyfour,
        config: { options },
        seats,
        seed: seats,
        answer({ n }, { race: { round } }, random) {
          if (random.chance(0.1)) return { n, ...PASS };
          if (round.pattern) return { n, type: "fill", blanks: random.pick(fillings(round.pattern, options)).blanks };
          return { n, type: "answer", text: random.pick([...solutionTexts(round.numbers, 24), "no", "1+1"]) };
        },
        inspect(match, views) {
          if (!match.result()) return;
          for (const view of views) expect(view.race.racers.map(({ score }) => score)).toEqual(match.result().scores);
        },
      });
    }
  });
});
