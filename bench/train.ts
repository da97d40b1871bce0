// Teaches `master` by self-play: npm run bench train [rounds] [seed]
// It goes on from where the last run with that seed stopped, and writes the weights as it goes.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Config } from "../packages/duel/src/index.ts";
import { configFor } from "../packages/duel-bots/src/index.ts";
import { Dojo, DojoProgress } from "../packages/duel-bots/src/training/dojo.ts";
import { Progress, School } from "../packages/duel-bots/src/training/school.ts";
import { learnHabits } from "../packages/duel-bots/src/training/watching.ts";
import { packs as EVERY_PACK, rules } from "./duel-rules.ts";

const WEIGHTS = "packages/duel-bots/src/learnt/weights.json";
const DUELLING = "packages/duel-bots/src/learnt/duelling.json";
const HABITS = "packages/duel-bots/src/learnt/habits.json";
const SAVE_EVERY = 10;
/** New accounts start with heroes of these, so they are met most. */
const EARLY_PACKS = ["standard", "wind", "fire", "forest"];

type Tables = [games: number, mode: string, seats: number | undefined, packs: string[]][];

function gamesAt(tables: Tables): Config[] {
  return tables.flatMap(([games, mode, seats, packs]) => Array(games).fill(configFor(rules, mode, seats, { packs })));
}

/** The games from which habits are learnt, once. */
const WATCHED: Tables = [
  [700, "single", undefined, EVERY_PACK],
  [100, "team", undefined, EVERY_PACK],
  [100, "identity", 4, EVERY_PACK],
  [500, "identity", 5, EVERY_PACK],
  [60, "identity", 6, EVERY_PACK],
  [100, "identity", 8, EVERY_PACK],
];

/** The games of each round of self-play. */
const PLAYED: Tables = [
  [170, "single", undefined, EVERY_PACK],
  [170, "single", undefined, EARLY_PACKS],
  [8, "kof", undefined, EVERY_PACK],
  [30, "team", undefined, EVERY_PACK],
  [30, "team", undefined, EARLY_PACKS],
  [20, "landlord", undefined, EVERY_PACK],
  [4, "identity", 4, EVERY_PACK],
  [20, "identity", 5, EVERY_PACK],
  [2, "identity", 6, EVERY_PACK],
  [2, "identity", 7, EVERY_PACK],
  [4, "identity", 8, EVERY_PACK],
  [7, "squad", undefined, EVERY_PACK],
  [7, "hulao", undefined, EVERY_PACK],
];

/** The games of each round of sparring, which has half as many rounds again. */
const SPARRED: Tables = [
  [140, "single", undefined, EARLY_PACKS],
  [60, "single", undefined, EVERY_PACK],
];

const [count = "300", seed = "1"] = process.argv.slice(2);
const rounds = Number(count);
if (!Number.isInteger(rounds) || rounds < 1 || !/^\w+$/.test(seed)) {
  console.error("usage: npm run bench train [rounds] [seed of letters and digits]");
  process.exit(1);
}

function save(path: string, data: object): void {
  writeFileSync(`${path}.new`, `${JSON.stringify(data, null, 2)}\n`);
  renameSync(`${path}.new`, path);
}

function saved<T>(path: string, schema: { parse(data: unknown): T }): T | undefined {
  return existsSync(path) ? schema.parse(JSON.parse(readFileSync(path, "utf8"))) : undefined;
}

function teach(pupil: School | Dojo, tables: Tables, until: number, checkpoint: string, weights: string): void {
  const games = gamesAt(tables);
  while (pupil.made.rounds < until) {
    const misses = Array.from({ length: Math.min(SAVE_EVERY, until - pupil.made.rounds) }, () => pupil.round(games));
    save(checkpoint, pupil.progress());
    save(weights, pupil.weights());
    const miss = misses.reduce((sum, one) => sum + one) / misses.length;
    const { user, system } = process.cpuUsage();
    const minutes = ((user + system) / 6e7).toFixed(1);
    console.log(`${basename(weights)}, round ${pupil.made.rounds}: miss ${miss.toFixed(4)}, ${minutes} minutes of CPU`);
  }
}

mkdirSync(".cache", { recursive: true });
const training = `.cache/training-${seed}.json`;
const school = new School(rules, saved(training, Progress) ?? seed);
if (school.made.rounds === 0) save(HABITS, learnHabits(rules, gamesAt(WATCHED), seed));
teach(school, PLAYED, rounds, training, WEIGHTS);

// Sparring starts from those weights, so a longer first stage needs a second of its own.
const sparring = `.cache/sparring-${seed}-${school.made.rounds}.json`;
const dojo = new Dojo(rules, saved(sparring, DojoProgress) ?? school.weights());
teach(dojo, SPARRED, Math.ceil(1.5 * rounds), sparring, DUELLING);
