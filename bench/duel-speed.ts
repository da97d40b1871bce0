// Decisions a second of CPU between random bots, with every thread of the process counted.

import { sure } from "../packages/duel/src/engine/flow.ts";
import { openGame } from "../packages/duel/src/opening.ts";
import { randomAction } from "../packages/duel/src/random-action.ts";
import { configFor, simulate } from "../packages/duel-bots/src/index.ts";
import { Random } from "../packages/game/src/random.ts";
import { rules } from "./duel-rules.ts";

/** The rules alone, as a search runs them: no events and no clocks. */
function bare(games: number, seed: string): number {
  const config = configFor(rules, "single");
  const random = Random.fromText(seed).fork();
  let decisions = 0;
  for (let game = 0; game < games; game++) {
    const session = openGame(rules, config, random);
    for (; !session.duel.outcome; decisions++) {
      const seat = sure(session.waiting[0]);
      session.answer(seat, randomAction(sure(session.prompt(seat)), random));
    }
  }
  return decisions;
}

/** Whole matches, as the hall runs them: with events, clocks and the ChaCha20 stream. */
function whole(games: number, seed: string): number {
  return simulate(rules, { mode: "single", games, levels: ["random", "random"], seed }).decisions;
}

export function speed(games: number, seed: string): void {
  for (const play of [bare, whole]) {
    play(Math.ceil(games / 2), "warming up");
    const before = process.cpuUsage();
    const decisions = play(games, seed);
    const { user, system } = process.cpuUsage(before);
    console.log(
      `${play.name}: ${Math.round((decisions * 1e6) / (user + system))} decisions a second, over ${decisions}`,
    );
  }
}
