import { eventsFor, Random } from "@taoyuan/game";
import { playConforming } from "@taoyuan/game/conformance";
import { COVERED, emptyView, FLAG, neighboursOf, reduce, STANDARD_SIZES } from "@taoyuan/protocol/minesweeper";
import { describe, expect, test } from "vitest";
import { advise } from "./advise.ts";
import { minesweeper } from "./game.ts";

const BEGINNER = { ...STANDARD_SIZES.beginner, noGuess: true };
const MEDIUM = { ...STANDARD_SIZES.intermediate, noGuess: true };
const DAILY = { settings: MEDIUM, daily: { day: "2026-01-02" } };
const point = ({ width }, cell) => ({ x: cell % width, y: Math.floor(cell / width) });

/** A match in which each input takes a second. */
class Scene {
  told = [];
  at = 0;
  #views = new Map();

  constructor(config, { bots = [null], seed = 1 } = {}) {
    this.match = minesweeper.create(Random.fromText(seed));
    this.feed({ type: "start", config, bots }, 0);
  }

  static race(settings, bots = [null, null], seed = 1) {
    const scene = new Scene({ settings }, { bots, seed });
    scene.feed({ type: "timeout" }, scene.match.wakeAt());
    return scene;
  }

  feed(input, at = this.at + 1000) {
    const stamped = { ...input, at, overdue: this.overdue };
    this.match.vet(stamped);
    const told = this.match.apply(stamped);
    this.at = at;
    this.told.push(...told);
    for (const [seat, view] of this.#views) this.#views.set(seat, eventsFor(told, seat).reduce(reduce, view));
  }

  view(seat = 0) {
    if (!this.#views.has(seat)) this.#views.set(seat, eventsFor(this.told, seat).reduce(reduce, emptyView(seat)));
    return this.#views.get(seat);
  }

  act(type, cell, { seat = 0, ...more } = {}) {
    const action = { type, n: this.match.prompt(seat)?.n ?? 0, ...point(this.view(seat), cell), ...more };
    this.feed({ type: "act", seat, action: minesweeper.action.parse(action) });
  }

  step(seat = 0) {
    this.act("open", advise(this.view(seat), 0).cell, { seat });
  }

  clear(seat = 0) {
    while (!this.match.result()) this.step(seat);
  }

  /** Plays on until a proof names a mine, and returns that proof. */
  proofWithMine(seat = 0) {
    for (;;) {
      const advice = advise(this.view(seat), 0);
      if (advice.mines.length > 0) return advice;
      this.step(seat);
    }
  }

  explode(seat = 0) {
    const [mine] = this.proofWithMine(seat).mines;
    this.act("open", mine, { seat });
    return mine;
  }
}

function begun(config = { settings: MEDIUM }) {
  const scene = new Scene(config);
  scene.act("open", 40);
  return scene;
}

describe("alone", () => {
  test("the default is 9×9 with 10 mines and no guessing; too dense is refused in both languages", () => {
    expect(minesweeper.options.parse({})).toEqual({ ...BEGINNER, daily: false });
    expect(minesweeper.options.parse({ daily: true, mines: 999 })).toEqual({ ...MEDIUM, daily: true });
    const [issue] = minesweeper.options.safeParse({ mines: 21 }).error.issues;
    expect(issue.params.text).toEqual({ zh: expect.stringContaining("20"), en: expect.stringContaining("at most 20") });
  });

  test("the first click starts the clock, and every zero has its neighbours open", () => {
    const { cells, beganAt } = begun().view();
    expect([cells[40], beganAt]).toEqual([0, 1000]);
    const besideZeros = cells.flatMap((value, cell) => (value === 0 ? neighboursOf(MEDIUM, cell) : []));
    expect(besideZeros.filter((cell) => cells[cell] < 0)).toEqual([]);
  });

  test("a board that is cleared in no time at all is unranked", () => {
    const scene = begun();
    for (let n = 1; !scene.match.result(); n++) {
      const action = { type: "open", n, ...point(MEDIUM, advise(scene.view(), 0).cell) };
      scene.feed({ type: "act", seat: 0, action }, scene.at);
    }
    expect([scene.match.result().reason, scene.match.standing(0).record]).toEqual(["cleared", undefined]);
  });

  test("opening every safe cell wins, and enters the time with the board's 3BV", () => {
    const scene = begun({ settings: BEGINNER });
    scene.clear();
    const { solution, ranked } = scene.view();
    const ms = scene.at - 1000;
    expect(scene.match.result()).toEqual({ winners: [0], reason: "cleared", scores: [71] });
    expect(ranked).toBe(true);
    expect(scene.match.standing(0).record).toEqual({
      board: "minesweeper:beginner",
      score: -ms,
      detail: { ms, threeBV: solution.threeBV },
    });
  });

  test("a custom board has no hall of fame, and one click earns nothing", () => {
    const scene = begun({ settings: { width: 50, height: 50, mines: 1, noGuess: true } });
    expect(scene.match.result().reason).toBe("cleared");
    expect(scene.match.standing(0)).toEqual({ played: false });
  });

  test("a standard board that the first click clears sets no record", () => {
    const scene = new Scene({ settings: BEGINNER }, { seed: 70 });
    scene.act("open", 40);
    expect(scene.match.result().reason).toBe("cleared");
    expect(scene.match.standing(0).record).toBeUndefined();
  });

  test("a loss shows every mine, and the safe move that there was", () => {
    const scene = begun();
    const mine = scene.explode();
    const { exploded, solution, advice, cells } = scene.view();
    expect(scene.match.result()).toMatchObject({ winners: [], reason: "mine" });
    expect(exploded).toEqual([mine]);
    expect(solution.mines).toHaveLength(40);
    expect(cells[advice.cell]).toBe(COVERED);
    expect(solution.mines).not.toContain(advice.cell);
    expect(scene.match.standing(0).record).toBeUndefined();
  });

  test("a chord needs its flags; with the right ones it opens the rest, and with a wrong one it explodes", () => {
    for (const right of [true, false]) {
      const scene = begun();
      const proof = scene.proofWithMine();
      const [number] = proof.numbers;
      expect(() => scene.act("chord", number)).toThrow("just that many flags");
      const [first, ...others] = proof.mines.filter((mine) => neighboursOf(MEDIUM, number).includes(mine));
      for (const cell of [right ? first : proof.cell, ...others]) scene.act("flag", cell);
      scene.act("chord", number);
      expect(scene.view().cells[proof.cell] >= 0).toBe(right);
      expect(scene.view().exploded).toEqual(right ? [] : [first]);
    }
  });

  test("a flag guards its cell from a click, but not from a zero", () => {
    const scene = new Scene({ settings: MEDIUM });
    scene.act("flag", 41);
    expect(scene.view().cells[41]).toBe(FLAG);
    expect(() => scene.act("open", 41)).toThrow("has a flag");
    scene.act("open", 40);
    expect(scene.view().cells[41]).toBeGreaterThanOrEqual(0);
  });

  test("flags can't be placed for ever, though the last can be taken off", () => {
    const scene = new Scene({ settings: BEGINNER });
    scene.act("flag", 1);
    for (let move = 1; move < 4 * 81; move++) scene.act("flag", 0, { on: move % 2 === 1 });
    expect(() => scene.act("flag", 2)).toThrow("No more flags");
    scene.act("flag", 1, { on: false });
    expect(scene.view().cells.slice(0, 3)).toEqual([FLAG, COVERED, COVERED]);
  });

  test("a refused move is explained and changes nothing; the counter may skip but not repeat", () => {
    const scene = begun();
    expect(() => scene.act("open", 40)).toThrow("already open");
    expect(() => scene.act("flag", 40)).toThrow("already open");
    for (const off of [{ x: 16 }, { x: -1 }, { y: 16 }])
      expect(() => scene.act("open", 0, off)).toThrow("off the board");
    expect(scene.match.prompt(0).n).toBe(1);
    const { cell } = advise(scene.view(), 0);
    scene.act("flag", cell, { n: 7 });
    expect(() => scene.act("flag", cell, { n: 7, on: false })).toThrow(
      expect.objectContaining({ code: "stale_prompt" }),
    );
    expect(scene.match.prompt(0).n).toBe(8);
  });

  test("a hint stands until its cell is opened, and takes the run out of the standings", () => {
    const scene = new Scene({ settings: MEDIUM });
    expect(() => scene.act("hint", 0)).toThrow("first click is always safe");
    scene.act("open", 40);
    scene.act("hint", 0);
    expect(() => scene.act("hint", 0)).toThrow("since the last hint");
    scene.act("open", scene.view().advice.cell);
    expect(scene.view()).toMatchObject({ advice: null, hints: 1 });
    scene.clear();
    expect(scene.match.result().winners).toEqual([0]);
    expect(scene.match.standing(0)).toEqual({ played: true });
  });
});

describe("the daily puzzle", () => {
  test("is one board wherever the first click is aimed", () => {
    const [one, other] = [0, 255].map((cell) => {
      const scene = new Scene(DAILY);
      scene.act("open", cell);
      expect(scene.view().cells[scene.view().start]).toBe(0);
      scene.clear();
      return scene;
    });
    expect(one.view().cells).toEqual(other.view().cells);
    expect(one.match.standing(0).record.board).toBe("minesweeper:daily:2026-01-02");
  });

  test("tells no mine and no safe move, however it ends", () => {
    const [loser, quitter, winner] = [begun(DAILY), begun(DAILY), begun(DAILY)];
    loser.explode();
    quitter.feed({ type: "resign", seat: 0, reason: "resigned" });
    winner.clear();
    for (const scene of [loser, quitter, winner]) {
      expect(scene.view()).toMatchObject({ solution: null, advice: null, endedAt: scene.at });
    }
  });

  test("refuses a hint, yet replays one that an older hall gave", () => {
    const scene = begun(DAILY);
    expect(() => scene.act("hint", 0)).toThrow("no hints in the daily");
    const told = scene.match.apply({ type: "act", at: 5000, seat: 0, action: { type: "hint", n: 1 } });
    expect(told).toMatchObject([{ event: { type: "hinted" } }]);
  });

  test("doesn't count once its day is over and its seed is open", () => {
    const scene = begun(DAILY);
    scene.overdue = true;
    scene.clear();
    expect(scene.match.standing(0).record).toBeUndefined();
    expect(scene.view()).toMatchObject({ ranked: false, solution: { mines: expect.any(Array) } });
  });
});

describe("a race", () => {
  test("counts down, then gives everyone the same opening; the first to clear wins", () => {
    const scene = new Scene({ settings: MEDIUM }, { bots: [null, null] });
    expect(() => scene.act("open", 0)).toThrow(expect.objectContaining({ code: "stale_prompt" }));
    scene.feed({ type: "timeout" }, scene.match.wakeAt());
    expect(scene.view(0).cells).toContain(0);
    expect(scene.view(1).cells).toEqual(scene.view(0).cells);
    expect(() => scene.act("hint", 0)).toThrow("no hints in a race");
    scene.clear(1);
    expect(scene.match.result()).toEqual({
      winners: [1],
      reason: "cleared",
      scores: [scene.view().seats[0].opened, 216],
    });
    expect(scene.match.standing(1).record).toBeUndefined();
  });

  test("shows others only how far a racer is, and the mines to nobody until it ends", () => {
    const scene = Scene.race(MEDIUM, [null, null, null]);
    const start = scene.told.length;
    scene.act("flag", advise(scene.view(0), 0).cell, { on: true });
    scene.act("flag", advise(scene.view(0), 0).cell, { on: false });
    scene.step(0);
    scene.explode(0);
    for (const viewer of [1, null]) {
      const shapes = eventsFor(scene.told.slice(start), viewer).map((event) => `${event.type}: ${Object.keys(event)}`);
      expect(new Set(shapes)).toEqual(new Set(["advanced: type,seat,count", "finished: type,seat,fate,at"]));
      expect(scene.view(viewer).seats).toEqual(scene.view(0).seats);
    }
    expect(scene.view(0)).toMatchObject({ solution: null, advice: null });
    scene.clear(2);
    expect(scene.view(0).advice.kind).toBe("safe");
    expect(scene.view(null).solution.mines).toHaveLength(40);
  });

  test("goes on after a mine until the last racer has passed the fallen one", () => {
    const scene = Scene.race(MEDIUM);
    for (let steps = 0; steps < 10; steps++) scene.step(0);
    scene.explode(0);
    expect([scene.match.result(), scene.match.prompt(0)]).toEqual([null, null]);
    scene.clear(1);
    const { winners, reason, scores } = scene.match.result();
    expect({ winners, reason }).toEqual({ winners: [1], reason: "outlasted" });
    expect(scores[1]).toBeGreaterThan(scores[0]);
  });

  test("goes to the most cells if all explode, even if that racer has left since", () => {
    const scene = Scene.race(MEDIUM);
    for (let steps = 0; steps < 30; steps++) scene.step(0);
    scene.explode(0);
    scene.feed({ type: "resign", seat: 0, reason: "abandoned" });
    scene.explode(1);
    expect(scene.match.result()).toMatchObject({ winners: [0], reason: "mine" });
  });

  test("is lost by resigning, however far ahead", () => {
    const scene = Scene.race(MEDIUM);
    scene.step(0);
    scene.feed({ type: "resign", seat: 0, reason: "resigned" });
    expect(scene.match.result()).toMatchObject({ winners: [1], reason: "resigned" });
  });

  test("takes no move after its time, and is drawn if all are level", () => {
    const scene = Scene.race(BEGINNER);
    expect(scene.match.wakeAt()).toBe(scene.at + 300_000);
    scene.at = scene.match.wakeAt();
    expect(() => scene.step(0)).toThrow(expect.objectContaining({ code: "stale_prompt" }));
    scene.feed({ type: "timeout" });
    expect(scene.match.result()).toMatchObject({ winners: [], reason: "timeout" });
  });

  test("a bot clears a no-guess board from its own events", () => {
    const scene = Scene.race(MEDIUM, [null, "hard"]);
    const bot = minesweeper.bots.create("hard", 1, Random.fromText("bot"));
    for (let seen = 0; !scene.match.result(); ) {
      for (const event of eventsFor(scene.told.slice(seen), 1)) bot.see(event);
      seen = scene.told.length;
      scene.feed({ type: "act", seat: 1, action: bot.decide(scene.match.prompt(1)).action });
    }
    expect(scene.match.result()).toMatchObject({ winners: [1], reason: "cleared" });
  });
});

test.each([
  ["alone", { settings: BEGINNER }, 1],
  ["by chance", { settings: { width: 6, height: 5, mines: 9, noGuess: false } }, 1],
  ["daily", DAILY, 1],
  ["a race of three", { settings: BEGINNER }, 3],
  ["a race that the opening clears", { settings: { ...BEGINNER, mines: 1 } }, 2],
])("%s keeps the hall's promises, and no view holds a cell that its seat has not opened", (_, config, seats) => {
  for (let seed = 0; seed < 15; seed++) {
    playConforming({
      game: minesweeper,
      config,
      seats,
      seed,
      answer({ n }, view, random) {
        const any = random.pick([...view.cells.keys()].filter((cell) => view.cells[cell] < 0));
        const safe = view.beganAt !== null && random.chance(0.97) ? advise(view, any).cell : undefined;
        const cell = safe ?? any;
        if (view.cells[cell] === FLAG) return { type: "flag", n, ...point(view, cell), on: false };
        if (random.chance(0.1)) return { type: "flag", n, ...point(view, any), on: view.cells[any] !== FLAG };
        return { type: "open", n, ...point(view, cell) };
      },
      inspect(match, views) {
        for (const view of views.slice(0, -1)) {
          expect(view.cells.filter((value) => value >= 0)).toHaveLength(view.seats[view.seat].opened);
          if (!match.result()) expect(view.solution).toBeNull();
        }
      },
    });
  }
});
