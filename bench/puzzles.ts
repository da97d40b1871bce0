// Mines the duel's puzzles from self-play, and writes them: npm run bench puzzles [count] [seed]
import { writeFileSync } from "node:fs";
import { sure } from "../packages/duel/src/pack.ts";
import { LEARNER, RIVAL } from "../packages/duel-lessons/src/index.ts";
import type { MinedPuzzle } from "../packages/duel-lessons/src/mined/puzzle.ts";
import { TooDeep } from "../packages/duel-lessons/src/proof/solver.ts";
import { Random } from "../packages/game/src/index.ts";
import type { Setup } from "../packages/protocol/src/duel/index.ts";
import { proved, solved } from "./puzzles/proving.ts";
import { Quotas, type Trait, traitsOf } from "./puzzles/quotas.ts";
import { HEROES, turnsOf } from "./puzzles/self-play.ts";
import { candidateFrom, shaped, simplified } from "./puzzles/shaping.ts";
import { crossed } from "./puzzles/varying.ts";

const FILE = "packages/duel-lessons/src/mined/puzzles.json";
const [count, seed] = [Number(process.argv[2] ?? 310), process.argv[3] ?? "taoyuan"];
const MOST_GAMES = 20 * count;
const CROSSINGS_A_GAME = 40;

/** A family is a puzzle from one game of self-play, and all that come from it by crossing. */
const found: { puzzle: MinedPuzzle; setup: Setup }[] = [];
const quotas = new Quotas(count);
const random = Random.fromText(seed);

const castOf = ({ seats }: Setup): Trait[] => [
  ["learner", sure(seats[LEARNER]).hero],
  ["rival", sure(seats[RIVAL]).hero],
];

function consider(setup: Setup | null, family: number): boolean {
  if (!setup || !quotas.haveRoom(...castOf(setup), ["family", family])) return false;
  const candidate = candidateFrom(setup, quotas.haveRoom(["short"]) ? 2 : 3);
  const rough = candidate && solved(candidate.setup);
  if (!rough || !quotas.haveRoom(...traitsOf(rough))) return false;
  const simple = simplified(candidate).setup;
  const final = solved(simple);
  const puzzle = final && quotas.haveRoom(...traitsOf(final)) && proved(final, family);
  if (!puzzle) return false;
  quotas.take(...castOf(setup), ["family", family], ...traitsOf(final));
  found.push({ puzzle, setup: simple });
  console.log(found.length, `game ${family}`, puzzle.rating, [...castOf(setup), ...traitsOf(final)].join(" · "));
  return true;
}

function unlessTooDeep(attempt: () => boolean): boolean {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof TooDeep) return false;
    throw error;
  }
}

function write(): void {
  const puzzles = found.map(({ puzzle }) => puzzle).sort((one, other) => one.rating - other.rating);
  writeFileSync(FILE, `[\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(",\n")}\n]\n`);
}

let games = 0;
for (; found.length < count && games < MOST_GAMES; games++) {
  const turns = turnsOf(random.sample(HEROES, 2), `${seed} ${games}`);
  // A game starts one family at most, since its turns are much alike.
  turns.some((turn) => unlessTooDeep(() => consider(shaped(turn, random), games)));
  const parents = found.filter(({ puzzle }) => quotas.haveRoom(["family", puzzle.family]));
  for (let crossing = 0; parents.length > 0 && crossing < CROSSINGS_A_GAME; crossing++) {
    const { setup, puzzle } = random.pick(parents);
    unlessTooDeep(() => consider(crossed(setup, random.pick(turns), random), puzzle.family));
  }
  write();
}
const families = new Set(found.map(({ puzzle }) => puzzle.family)).size;
console.log({ games, puzzles: found.length, families, cpuSeconds: Math.round(process.cpuUsage().user / 1e6) });
