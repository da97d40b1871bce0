// The duel's figures, as docs/bots.md reports them: npm run bench duel <figure> [games] [seed]

import {
  even,
  evenInTheHall,
  evenTeams,
  picked,
  pickedAtAGlance,
  pickedInTheHall,
  pickedSighted,
  roles,
} from "./duel/contests.ts";
import { calibration, forks, reviewing } from "./duel/judging.ts";
import { tenfold } from "./duel/tenfold.ts";
import { company, draws, heroes, strengths, unguided } from "./duel-heroes.ts";
import { length } from "./duel-length.ts";
import { skills } from "./duel-skills.ts";
import { speed } from "./duel-speed.ts";
import { hard, levels, modes, search, soak } from "./duel-strength.ts";

const FIGURES = new Map<string, { run(games: number, seed: string): unknown; games: number }>([
  ["levels", { run: levels, games: 1000 }],
  ["modes", { run: modes, games: 200 }],
  ["hard", { run: hard, games: 400 }],
  ["search", { run: search, games: 400 }],
  ["master", { run: picked, games: 400 }],
  ["master-hall", { run: pickedInTheHall, games: 200 }],
  ["master-instinct", { run: pickedAtAGlance, games: 400 }],
  ["master-even", { run: even, games: 400 }],
  ["master-even-hall", { run: evenInTheHall, games: 200 }],
  ["master-teams", { run: evenTeams, games: 200 }],
  ["master-sighted", { run: pickedSighted, games: 400 }],
  ["master-tenfold", { run: tenfold, games: 20 }],
  ["master-roles", { run: roles, games: 200 }],
  ["calibration", { run: calibration, games: 1000 }],
  ["reviewing", { run: reviewing, games: 15 }],
  ["forks", { run: forks, games: 10 }],
  ["heroes", { run: heroes, games: 30_000 }],
  ["unguided", { run: unguided, games: 30_000 }],
  ["company", { run: company, games: 15_000 }],
  ["strengths", { run: strengths, games: 30_000 }],
  ["draws", { run: draws, games: 2000 }],
  ["skills", { run: skills, games: 100 }],
  ["length", { run: length, games: 1000 }],
  ["speed", { run: speed, games: 5000 }],
  ["soak", { run: soak, games: 10_000 }],
]);

const [name = "", count, seed = "report"] = process.argv.slice(2);
const figure = FIGURES.get(name);
const games = Number(count ?? figure?.games);
if (!figure || !Number.isInteger(games) || games < 1) {
  console.error(`usage: npm run bench duel <${[...FIGURES.keys()].join("|")}> [games] [seed]`);
  process.exit(1);
}
await figure.run(games, seed);
const { user, system } = process.cpuUsage();
console.log(`${((user + system) / 1e6).toFixed(0)} s of CPU`);
