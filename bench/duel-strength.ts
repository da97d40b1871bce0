// Who beats whom: levels, heroes and seats.
import { configFor, type Observer, playGame, type Simulation, simulate } from "../packages/duel/src/simulate.ts";
import type { BotLevel } from "../packages/protocol/src/basics.ts";
import { MODES, type Mode } from "../packages/protocol/src/duel/terms.ts";

/** A share in percent, with the half-width of its 95% interval. */
function percent(count: number, total: number): string {
  const share = count / total;
  return `${(100 * share).toFixed(1)}% ±${(196 * Math.sqrt((share * (1 - share)) / total)).toFixed(1)}`;
}

/** An offer is in random order, so taking its first hero gives everyone a random one. */
const BLIND_PICKS: Observer = {
  overrule: ({ id, kind }) => (kind === "hero" ? { prompt: id, option: "0" } : undefined),
};

function report(simulation: Simulation, observer: Observer = {}): void {
  const { games, wins, draws, decisions, failures } = simulate(simulation, (config, seated, seed, counter) =>
    playGame(config, seated, seed, { ...counter, ...observer }),
  );
  const { mode, seats, levels } = simulation;
  const [won = 0, lost = 0] = wins;
  const share = percent(won, mode === "identity" ? won + lost : games);
  console.log(
    `${mode}${seats ?? ""} ${levels.join(" v ")}: ${won}-${lost} (${share}) in ${games} games, ${draws} drawn,`,
    `${failures.length} errors, ${decisions} decisions`,
  );
  if (failures.length > 0) {
    console.error(failures[0]);
    process.exitCode = 1;
  }
}

export function levels(games: number, seed: string): void {
  report({ mode: "single", games, levels: ["normal", "random"], seed });
  report({ mode: "single", games, levels: ["normal", "easy"], seed });
  report({ mode: "single", games, levels: ["easy", "random"], seed });
}

export function modes(games: number, seed: string): void {
  for (const mode of MODES.filter((other) => other !== "single")) {
    report({ mode, games, levels: ["normal", "random"], seed });
    report({ mode, games, levels: ["normal", "easy"], seed });
  }
}

export function hard(games: number, seed: string): void {
  report({ mode: "single", games, levels: ["hard", "normal"], seed });
}

/** What the search alone is worth: both levels get random heroes. */
export function search(games: number, seed: string): void {
  report({ mode: "single", games, levels: ["hard", "normal"], seed }, BLIND_PICKS);
}

export function soak(games: number, seed: string): void {
  for (const mode of MODES) {
    const sizes = mode === "identity" ? [4, 5, 6, 7, 8] : [undefined];
    for (const seats of sizes)
      report({ mode, seats, games: Math.ceil(games / sizes.length), levels: ["random", "random"], seed });
  }
}

export function heroes(games: number, seed: string): void {
  heroTable("single", "normal", games, seed);
}

/** The same with no skill in the play, which tells a hero's own strength from the bot's way with it. */
export function unguided(games: number, seed: string): void {
  heroTable("single", "random", games, seed);
}

export function company(games: number, seed: string): void {
  heroTable("team", "normal", games, seed);
}

/** Each hero's wins in the games that it was in, with random heroes and one level at every seat. */
function heroTable(mode: Mode, level: BotLevel, games: number, seed: string): void {
  const config = configFor(mode);
  const records = new Map<string, { won: number; drawn: number; played: number }>();
  for (let game = 0; game < games; game++) {
    const entries: [name: string, seat: number][] = [];
    const { winners } = playGame(config, Array(config.seats).fill(level), `${seed} ${game}`, {
      ...BLIND_PICKS,
      told(told) {
        for (const { event } of told) {
          if (event.type === "started") entries.push(["(first player)", event.first]);
          if (event.type === "hero_entered") entries.push([event.hero, event.seat]);
        }
      },
    });
    for (const [name, seat] of entries) {
      const { won = 0, drawn = 0, played = 0 } = records.get(name) ?? {};
      records.set(name, {
        won: won + Number(winners.includes(seat)),
        drawn: drawn + Number(winners.length === 0),
        played: played + 1,
      });
    }
  }
  const rows = [...records].sort(([, one], [, other]) => other.won / other.played - one.won / one.played);
  for (const [name, { won, drawn, played }] of rows)
    console.log(`${name.padEnd(20)} ${percent(won, played)} of ${played}, ${drawn} drawn`);
}
