// How well `master` judges: positions with a plain answer, the review's chances, and the prompts that it can search.

import { forker } from "../../packages/duel-bots/src/fork/fork.ts";
import { configFor, hasRealChoice, playGame, Reviewer } from "../../packages/duel-bots/src/index.ts";
import { Memory } from "../../packages/duel-bots/src/memory.ts";
import { eventsFor, Random } from "../../packages/game/src/index.ts";
import type { BotLevel } from "../../packages/protocol/src/index.ts";
import { packs, percent, rules } from "../duel-rules.ts";
import { atAGlance, type Entrant, winnersOf } from "./contests.ts";

/** The share of decisions that are judged, and of the review's work that each gets. Less work only adds noise. */
const [JUDGED, EFFORT] = [0.1, 0.05];

/** Games of `single` between two masters who don't search. A draw counts a half. */
export function calibration(games: number, seed: string): void {
  const config = configFor(rules, "single");
  const random = Random.fromText(seed);
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, said: 0, won: 0 }));
  for (let game = 0; game < games; game++) {
    const said: [seat: number, chance: number][] = [];
    const entrants = [0, 1].map((seat): Entrant => {
      const [player, reviewer] = [atAGlance(seat, `${seed} ${game}`), new Reviewer(rules, seat, EFFORT)];
      return {
        see(told) {
          player.see(told);
          for (const event of eventsFor(told, seat)) reviewer.see(event);
        },
        answer(prompt) {
          const action = player.answer(prompt);
          if (!action || !hasRealChoice(prompt) || !random.chance(JUDGED)) return action;
          const { searched, chance, loss } = reviewer.judge(prompt, action);
          if (searched) said.push([seat, chance - loss]);
          return action;
        },
      };
    });
    const winners = winnersOf(config, entrants, `${seed} ${game}`, true);
    for (const [seat, chance] of said) {
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
      if (!tenth) throw new Error(`a chance of ${chance}`);
      tenth.count++;
      tenth.said += chance;
      tenth.won += winners.length === 0 ? 0.5 : Number(winners.includes(seat));
    }
  }
  for (const { count, said, won } of tenths)
    console.log(
      `${count} positions given ${((100 * said) / count).toFixed(1)}%: won ${((100 * won) / count).toFixed(1)}%`,
    );
}

/** In games between normal bots with every pack, the share of real choices that a guessed game can be forked at. */
export function forks(games: number, seed: string): void {
  for (const mode of rules.modes.keys()) {
    const config = configFor(rules, mode, undefined, { packs });
    let [asked, forked] = [0, 0];
    for (let game = 0; game < games; game++) {
      const memories = Array.from({ length: config.seats }, (_, seat) => new Memory(rules, seat));
      playGame(rules, config, Array<BotLevel>(config.seats).fill("normal"), `${seed} ${game}`, {
        told(told) {
          for (const [seat, memory] of memories.entries()) for (const event of eventsFor(told, seat)) memory.see(event);
        },
        decided(seat, prompt) {
          const memory = memories[seat];
          if (!memory?.trail.checkpoint || !hasRealChoice(prompt)) return;
          asked++;
          if (forker(memory, seat, prompt, Random.cheap(game))?.()()) forked++;
        },
      });
    }
    console.log(`${mode}: ${percent(forked, asked)} of ${asked}`);
  }
}

/** The CPU time of reviewing one player of `single`, in games between normal bots, and the verdicts that they get. */
export function reviewing(games: number, seed: string): void {
  const config = configFor(rules, "single");
  const seconds: number[] = [];
  const verdicts = new Map<string, number>();
  for (let game = 0; game < games; game++) {
    const reviewer = new Reviewer(rules, 0);
    const before = process.cpuUsage();
    playGame(rules, config, ["normal", "normal"], `${seed} ${game}`, {
      told(told) {
        for (const event of eventsFor(told, 0)) reviewer.see(event);
      },
      decided(seat, prompt, { action }) {
        const verdict = seat === 0 && hasRealChoice(prompt) && reviewer.judge(prompt, action).verdict;
        if (verdict) verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1);
      },
    });
    seconds.push(process.cpuUsage(before).user / 1e6);
  }
  console.log("seconds:", ...seconds.sort((one, other) => one - other).map((each) => each.toFixed(1)), verdicts);
}
