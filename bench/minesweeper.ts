// npm run bench minesweeper
// Times the no-guess generator beside Simon Tatham's Mines, and the slowest steps of a match. All times are CPU time.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Random } from "../packages/game/src/index.ts";
import { generate, minesweeper } from "../packages/minesweeper/src/index.ts";
import {
  type Action,
  type BoardSettings,
  mostMines,
  STANDARD_SIZES,
} from "../packages/protocol/src/minesweeper/index.ts";

const BOARDS = 1000;
const GAMES = 30;
const LONGEST_STEP_MS = 50;

const THREAD_TIMES = "/proc/thread-self/schedstat";
const hasThreadTimes = existsSync(THREAD_TIMES);

/** Includes what the compiler and the collector do on other threads. */
function processClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The event loop's own thread, where the system tells it. Asking for the process's time brings that up to date. */
function loopClock(): number {
  const whole = processClock();
  return hasThreadTimes ? Number.parseInt(readFileSync(THREAD_TIMES, "utf8"), 10) / 1e6 : whole;
}

function cpuTime(clock: () => number, work: () => unknown): number {
  const before = clock();
  work();
  return clock() - before;
}

function summary(times: number[]): { mean: number; median: number; p99: number; max: number } {
  const sorted = times.toSorted((a, b) => a - b);
  const round = (ms = Number.NaN): number => Number(ms.toFixed(2));
  return {
    mean: round(times.reduce((sum, ms) => sum + ms, 0) / times.length),
    median: round(sorted[Math.floor(sorted.length / 2)]),
    p99: round(sorted[Math.floor(sorted.length * 0.99)]),
    max: round(sorted.at(-1)),
  };
}

/** It prints each board's user CPU time in seconds. */
function tathamsTimes(): number[] {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const run = spawnSync("sgt-mines", ["--generate", String(BOARDS), "--time-generation", "30x16n99#1"], { env });
  if (run.status !== 0) throw new Error("sgt-mines did not run; on Debian, apt-get install sgt-puzzles");
  return [...String(run.stdout).matchAll(/: ([\d.]+)$/gm)].map(([, seconds]) => Number(seconds) * 1000);
}

function ourTimes(): number[] {
  const random = Random.fromText(1);
  const expert = { ...STANDARD_SIZES.expert, noGuess: true };
  return Array.from({ length: BOARDS }, () => cpuTime(processClock, () => generate(expert, random.below(480), random)));
}

/** The time of each input of a game in which a player follows some hints and then clicks at random. */
function stepTimes(settings: BoardSettings, seed: number): number[] {
  const match = minesweeper.create(Random.fromText(seed));
  const random = Random.fromText(`player ${seed}`);
  const times: number[] = [];
  let view = minesweeper.emptyView(0);
  const feed = (input: Parameters<typeof match.apply>[0]): void => {
    times.push(
      cpuTime(
        loopClock,
        () => (view = match.apply(input).reduce((sofar, { event }) => minesweeper.reduce(sofar, event), view)),
      ),
    );
  };
  const act = (action: Action): void => feed({ type: "act", at: times.length, seat: 0, action });

  feed({ type: "start", at: 0, config: { settings }, bots: [null] });
  for (let moves = 0; !match.result(); moves++) {
    if (moves > 0) act({ type: "hint", n: times.length });
    const covered = [...view.cells.keys()].filter((cell) => (view.cells[cell] as number) < 0);
    const follows = seed === 0 || moves < 100;
    const cell = follows && view.advice?.kind === "safe" ? view.advice.cell : random.pick(covered);
    act({ type: "open", n: times.length, x: cell % view.width, y: Math.floor(cell / view.width) });
  }
  return times;
}

const densest = (width: number, height: number, noGuess: boolean): BoardSettings => ({
  ...{ width, height, noGuess },
  mines: mostMines({ width, height, noGuess }),
});

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
const [ours, tathams] = [summary(ourTimes()), summary(tathamsTimes())];
console.log(`Generating ${BOARDS} no-guess boards of 30×16/99, in ms:`);
console.table({ Taoyuan: ours, "sgt-mines": tathams });

const extremes = [
  densest(50, 50, true),
  densest(50, 5, true),
  densest(50, 50, false),
  { width: 50, height: 50, mines: 1, noGuess: true },
  { width: 50, height: 50, mines: 550, noGuess: false },
].map((settings) => {
  const times = Array.from({ length: GAMES }, (_, seed) => stepTimes(settings, seed)).flat();
  return { ...settings, inputs: times.length, ...summary(times) };
});
console.log("One input of a match (first click, hint, mine or win), in ms:");
console.table(extremes);

const misses = [
  ours.median > tathams.median && "slower than sgt-mines",
  extremes.some(({ max }) => max > LONGEST_STEP_MS) && `an input took over ${LONGEST_STEP_MS} ms`,
].filter(Boolean);
console.log(misses.length > 0 ? `Missed: ${misses.join("; ")}` : "Both targets are met.");
process.exitCode = misses.length > 0 ? 1 : 0;
