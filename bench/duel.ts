// The duel's figures, as docs/bots.md reports them: npm run bench duel <figure> [games] [seed]
import { length } from "./duel-length.ts";
import { speed } from "./duel-speed.ts";
import { company, hard, heroes, levels, modes, search, soak, unguided } from "./duel-strength.ts";

const FIGURES = new Map([
  ["levels", { run: levels, games: 1000 }],
  ["modes", { run: modes, games: 200 }],
  ["hard", { run: hard, games: 400 }],
  ["search", { run: search, games: 400 }],
  ["heroes", { run: heroes, games: 10_000 }],
  ["unguided", { run: unguided, games: 10_000 }],
  ["company", { run: company, games: 3000 }],
  ["length", { run: length, games: 1000 }],
  ["speed", { run: speed, games: 5000 }],
  ["soak", { run: soak, games: 20_000 }],
]);

const [name = "", count, seed = "report"] = process.argv.slice(2);
const figure = FIGURES.get(name);
const games = Number(count ?? figure?.games);
if (!figure || !Number.isInteger(games) || games < 1) {
  console.error(`usage: npm run bench duel <${[...FIGURES.keys()].join("|")}> [games] [seed]`);
  process.exit(1);
}
figure.run(games, seed);
const { user, system } = process.cpuUsage();
console.log(`${((user + system) / 1e6).toFixed(0)} s of CPU`);
