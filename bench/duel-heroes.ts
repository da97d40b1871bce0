// How each hero fares, dealt at random from every pack.
import { writeFileSync } from "node:fs";
import { brokenHeroes, configFor, playGame } from "../packages/duel-bots/src/index.ts";
import type { BotLevel } from "../packages/protocol/src/basics.ts";
import type { Mode } from "../packages/protocol/src/duel/terms.ts";
import { BLIND_PICKS, packs, percent, rules } from "./duel-rules.ts";

type Rates = Map<string, { won: number; drawn: number }>;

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

/** Writes the rates by which bots pick heroes and judge positions, and by which rated games leave heroes out. */
export function strengths(games: number, seed: string): void {
  const [alone, inCompany] = [heroTable("single", "normal", games, seed), heroTable("team", "normal", games / 2, seed)];
  const rates = [...rules.heroes.values()]
    .filter(({ boss }) => !boss)
    .map(({ id }) => [
      id,
      { alone: alone.get(id)?.won, drawnAlone: alone.get(id)?.drawn, inCompany: inCompany.get(id)?.won },
    ]);
  const file = new URL("../packages/duel-bots/src/strengths.json", import.meta.url);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(rates), null, 2)}\n`);
}

/** Why games of `kof` are drawn, and who was on the field then: with all heroes, and with those of a rated game. */
export function draws(games: number, seed: string): void {
  for (const banned of [[], brokenHeroes()]) {
    const config = configFor(rules, "kof", undefined, { banned });
    const causes = new Map<string, number>();
    for (let game = 0; game < games; game++) {
      const field: string[] = [];
      const { winners, reason } = playGame(rules, config, ["normal", "normal"], `${seed} ${game}`, {
        told(told) {
          for (const { event } of told) if (event.type === "hero_entered") field[event.seat] = event.hero;
        },
      });
      if (winners.length > 0) continue;
      for (const cause of ["drawn", reason, ...field]) causes.set(cause, (causes.get(cause) ?? 0) + 1);
    }
    const commonest = [...causes].sort(([, one], [, other]) => other - one).slice(0, 10);
    console.log(`Without ${banned.join(", ") || "bans"}, of ${games}:`, Object.fromEntries(commonest));
  }
}

/** Each hero's wins and draws in percent of the games that it was in, with one level at every seat. */
function heroTable(mode: Mode, level: BotLevel, games: number, seed: string): Rates {
  const config = configFor(rules, mode, undefined, { packs });
  const records = new Map<string, { won: number; drawn: number; played: number }>();
  for (let game = 0; game < games; game++) {
    const entries: [name: string, seat: number][] = [];
    const { winners } = playGame(rules, config, Array(config.seats).fill(level), `${seed} ${game}`, {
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
  const share = (count: number, played: number): number => Math.round((100 * count) / played);
  return new Map(
    rows.map(([name, { won, drawn, played }]) => [name, { won: share(won, played), drawn: share(drawn, played) }]),
  );
}
