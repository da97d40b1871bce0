// Who beats whom among the levels of bot.
import { type Observer, playGame, type Simulation, simulate } from "../packages/duel-bots/src/index.ts";
import { BLIND_PICKS, packs, percent, rules } from "./duel-rules.ts";

function report(simulation: Simulation, observer: Observer = {}): void {
  const { games, wins, draws, decisions, failures } = simulate(rules, simulation, (_, config, seated, seed, counter) =>
    playGame(rules, config, seated, seed, { ...counter, ...observer }),
  );
  const { mode, seats, levels } = simulation;
  const [won = 0, lost = 0] = wins;
  const share = percent(won, rules.modes.get(mode)?.roles ? won + lost : games);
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
  for (const mode of [...rules.modes.keys()].filter((other) => other !== "single")) {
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

/** Every pack, at each size of each mode. */
export function soak(games: number, seed: string): void {
  for (const [mode, { seats, commanders }] of rules.modes) {
    const sizes = Array.from({ length: seats.max - seats.min + 1 }, (_, more) => ({ seats: seats.min + more }));
    const tables = [...sizes, ...(commanders ? [{ commanders: true }] : [])];
    for (const [place, table] of tables.entries())
      report({
        mode,
        ...table,
        packs,
        games: Math.ceil(games / tables.length),
        levels: ["random", "random"],
        seed: `${seed} ${place}`,
      });
  }
}
