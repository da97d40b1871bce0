// How strong `master` is. Each figure prints as it goes, so a run may be stopped at any time.
import type { Config, DuelTypes } from "../../packages/duel/src/index.ts";
import { configFor, duelBots, playGame } from "../../packages/duel-bots/src/index.ts";
import { type Bot, type Budget, eventsFor, Random, type Told } from "../../packages/game/src/index.ts";
import type { Action, Event, Prompt } from "../../packages/protocol/src/duel/index.ts";
import { rules } from "../duel-rules.ts";
import { firstRelease } from "./first-release.ts";
import { Luck } from "./luck.ts";

export interface Entrant {
  see(told: Told<Event>[]): void;
  answer(prompt: Prompt): Action | undefined;
}

export function entrant(bot: Bot<DuelTypes>, seat: number, budget?: Budget): Entrant {
  return {
    see(told) {
      for (const event of eventsFor(told, seat)) bot.see(event);
    },
    answer: (prompt) => bot.decide(prompt, budget)?.action,
  };
}

/** With no budget it does `simulate`'s fixed work. */
function master(seat: number, seed: string, budget?: Budget): Entrant {
  return entrant(duelBots(rules).create("master", seat, Random.fromText(seed)), seat, budget);
}

/** With time for all the work that it does in the hall. */
const inTheHall = (seat: number, seed: string): Entrant => master(seat, seed, { spent: () => false });

/** With no time to search. */
export const atAGlance = (seat: number, seed: string): Entrant => master(seat, seed, { spent: () => true });

/** As in the hall, and it sees every card that goes into a hand. */
function sighted(seat: number, seed: string): Entrant {
  const { see, answer } = inTheHall(seat, seed);
  return {
    answer,
    see: (told) => see(told.map((each) => (each.event.type === "moved" ? { event: each.event } : each))),
  };
}

/** Seats with no entrant are `normal`. An offer is in random order, so a `blind` pick of its first hero is a random one. */
export function winnersOf(
  config: Config,
  entrants: (Entrant | null)[],
  seed: string,
  blind: boolean,
  luck?: Luck,
): number[] {
  const levels = entrants.map((one) => (one ? "random" : "normal"));
  return playGame(rules, config, levels, seed, {
    told(told) {
      for (const one of [...entrants, luck]) one?.see(told);
    },
    beforeAnswer: (...answer) => luck?.beforeAnswer(...answer),
    overrule: (prompt, seat) =>
      blind && prompt.kind === "hero" ? { prompt: prompt.id, option: "0" } : entrants[seat]?.answer(prompt),
  }).winners;
}

/** The mean in percent, with the half-width of its 95% interval. */
export function meanOf(scores: number[]): string {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const squares = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0);
  return `${(100 * mean).toFixed(1)} ±${(196 * Math.sqrt(squares / (scores.length - 1) / scores.length)).toFixed(1)}`;
}

const EVERY = 10;

export function tableOf(mode: string, heroes: string[]): Config {
  const banned = [...rules.heroes.values()].flatMap(({ id, boss }) => (boss || heroes.includes(id) ? [] : id));
  return configFor(rules, mode, undefined, { banned });
}

/** Against the `hard` of release 0.1.0, with its 40 heroes. Each deal is played from both sides, and a draw counts a half. */
function againstTheFirst(
  mode: string,
  blind: boolean,
  make: typeof master,
): (games: number, seed: string) => Promise<void> {
  return async (games, seed) => {
    const first = await firstRelease();
    const config = tableOf(mode, first.heroes);
    const teamOf = rules.modes.get(mode)?.teamOf ?? ((seat: number) => seat);
    const [scores, earned]: [number[], number[]] = [[], []];
    for (let deal = 1; 2 * deal <= games; deal++) {
      let [score, lucky] = [0, 0];
      for (const side of [0, 1]) {
        const entrants = Array.from({ length: config.seats }, (_, seat) => {
          const own = `${seed} ${deal} ${seat}`;
          return teamOf(seat) === side ? make(seat, own) : entrant(first.hard(seat, own), seat);
        });
        const luck = new Luck(
          entrants.findIndex((_, seat) => teamOf(seat) === side),
          `${seed} ${deal} ${side}`,
        );
        const [winner] = winnersOf(config, entrants, `${seed} ${deal}`, blind, luck);
        score += winner === undefined ? 0.25 : Number(teamOf(winner) === side) / 2;
        lucky += luck.total() / 2;
      }
      scores.push(score);
      earned.push(score - lucky);
      if (deal % EVERY === 0) console.log(`${2 * deal} games: ${meanOf(scores)}, less luck ${meanOf(earned)}`);
    }
  };
}

export const pickedAtAGlance = againstTheFirst("single", false, atAGlance);
export const picked = againstTheFirst("single", false, master);
export const pickedInTheHall = againstTheFirst("single", false, inTheHall);
export const pickedSighted = againstTheFirst("single", false, sighted);
export const even = againstTheFirst("single", true, master);
export const evenInTheHall = againstTheFirst("single", true, inTheHall);
export const evenTeams = againstTheFirst("team", true, master);

/** Five seats, with random heroes. Each deal is played by normals alone, and again with `master` at one seat. */
export function roles(games: number, seed: string): void {
  const names = ["lord", "loyalist", "rebel", "renegade"];
  const tallies = names.map((role) => ({ role, normal: [] as number[], master: [] as number[] }));
  const others = [null, null, null, null];
  for (let deal = 1; deal <= games; deal++) {
    for (const tally of tallies) {
      const config = configFor(rules, "identity", 5, { role: tally.role });
      const own = `${seed} ${tally.role} ${deal}`;
      tally.normal.push(Number(winnersOf(config, [null, ...others], own, true).includes(0)));
      tally.master.push(Number(winnersOf(config, [master(0, own), ...others], own, true).includes(0)));
    }
    if (deal % EVERY !== 0) continue;
    for (const { role, normal, master } of tallies) {
      const gain = meanOf(master.map((won, at) => won - (normal[at] ?? 0)));
      console.log(`${deal} games as ${role}: master ${meanOf(master)}, normal ${meanOf(normal)}, gain ${gain}`);
    }
  }
}
